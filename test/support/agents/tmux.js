import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { findProgram } from '../../../scripts/tools/programs.mjs';
import { endProcessTree } from './processes.js';
import { makeScratchFolder, removeScratchFolder } from './scratch.js';

/** Runs `argv` with exactly `env` in a pseudo-terminal, on a tmux server of its own. */
export function openPane(argv, { cwd, env }) {
  const program = findProgram('tmux');
  if (!program) throw new Error('tmux is not on PATH. Run "npm run test:agents" to install it.');
  const scratch = makeScratchFolder('tmux');
  const config = path.join(scratch, 'tmux.conf');
  const launch = path.join(scratch, 'launch.sh');
  const variables = Object.entries({ TERM: 'xterm-256color', ...env }).map(([name, value]) => `${name}=${value}`);
  // Keeps the last screen readable after the agent exits.
  fs.writeFileSync(config, 'set -g remain-on-exit on\n');
  fs.writeFileSync(launch, `exec ${quote(['/usr/bin/env', '-i', ...variables, ...argv])}\n`);

  const tmux = (words, input) =>
    execFileSync(program, ['-u', '-S', path.join(scratch, 'socket'), '-f', config, ...words], {
      cwd,
      env,
      input,
      encoding: 'utf8',
    });
  const pid = Number(
    tmux(['new-session', '-d', '-x', '160', '-y', '50', '-P', '-F', '#{pane_pid}', '/bin/sh', launch]),
  );
  const hasExited = () => tmux(['display-message', '-p', '#{pane_dead}']).trim() === '1';

  function close() {
    if (!fs.existsSync(scratch)) return;
    process.off('exit', close);
    if (!hasExited()) endProcessTree(pid);
    tmux(['kill-server']);
    removeScratchFolder(scratch);
  }
  process.on('exit', close);

  return {
    screen: () => tmux(['capture-pane', '-p']).trimEnd(),
    press: (...keys) => void tmux(['send-keys', ...keys]),
    paste(text) {
      tmux(['load-buffer', '-'], text);
      tmux(['paste-buffer', '-p', '-d']);
    },
    hasExited,
    close,
  };
}
