import fs from 'node:fs';
import path from 'node:path';
import { createProject } from '../../support/cli.js';

const STAND_IN = path.join(import.meta.dirname, 'stand-in.mjs');
const GATE = 'sh check.sh';

/** A committed project whose gate fails while a file named `broken` is there, with Claude Code's stand-in set up. */
export function boardWith(tickets, { gate = GATE, files } = {}) {
  const check = 'if [ -f broken ]; then echo "Error: it is broken"; exit 1; fi\n';
  const project = createProject({ 'check.sh': check, 'app.js': 'one\n', ...files }, { git: true });
  const bin = path.join(project.scratch, 'bin');
  fs.mkdirSync(bin);
  fs.writeFileSync(path.join(bin, 'claude'), `#!/bin/sh\nexec node '${STAND_IN}' "$@"\n`, { mode: 0o755 });
  project.env.PATH = `${bin}:${project.env.PATH}`;
  project.ok('session', 'new', 'login', '--goal', 'Move login to JWT');
  project.write(
    'store/login/TICKETS.md',
    `# TICKETS.md\n\n## Active\n\n${tickets.map((line) => `- [ ] ${line}\n`).join('')}`,
  );
  if (gate) project.ok('plan', 'set', '--gate', `test=${gate}`);
  project.ok('setup', 'claude');
  for (const setting of [
    ['user.name', 'Test'],
    ['user.email', 'test@example.com'],
  ])
    project.git('config', ...setting);
  project.git('add', '.');
  project.git('commit', '-qm', 'Begin');

  const inHome = (name) => path.join(project.home, name);
  /** One list of steps for each conversation. */
  function play(conversations, ...flags) {
    fs.writeFileSync(inHome('script.json'), JSON.stringify(conversations));
    return project.start('run', '--agent', 'claude', ...flags);
  }
  const seen = () => (fs.existsSync(inHome('seen.jsonl')) ? project.read(inHome('seen.jsonl')) : '');
  return {
    ...project,
    play,
    compacted: () => project.read(inHome('compacted.json')),
    conversations: () => seen().split('\n').filter(Boolean).map(JSON.parse),
    statuses: () => Object.fromEntries(project.json('ticket', 'list').tickets.map(({ id, status }) => [id, status])),
    reason: (id) => project.json('ticket', 'show', id).reason,
  };
}

export const done = (id) => `carryover ticket done ${id}`;
