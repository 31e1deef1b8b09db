import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { PACKAGES } from '../../../scripts/tools/packages.mjs';
import { projectRoot } from '../../../scripts/tools/programs.mjs';
import { briefingIn, createAgentHome, recording, runAgent } from '../../support/agents/index.js';
import { createProject } from '../../support/cli.js';

const output = (program, words, options) =>
  execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe', ...options });

/** A repository outside the checkout with the files as they are now, committed or not. */
function gitUrl() {
  const copy = createProject({}, { name: 'carryover', git: true });
  const listed = output('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: projectRoot });
  for (const file of listed.split('\0').filter((name) => name && fs.existsSync(path.join(projectRoot, name))))
    fs.cpSync(path.join(projectRoot, file), copy.path(file));
  copy.git('add', '--all');
  copy.git('commit', '-qm', 'Release');
  return `git+${pathToFileURL(copy.root)}`;
}

async function installAndCompact(agent, source) {
  const project = createProject({}, { git: true });
  const prefix = path.join(project.scratch, 'npm');
  // With the contributor's own npm settings, which name the registry, but none of the running npm script's.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_config_.*prefix$/.test(name)));
  const flags = ['--global', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund'];
  output('npm', ['install', ...flags, ...source()], { cwd: project.scratch, env });
  const carryover = (...words) =>
    output(path.join(prefix, 'bin/carryover'), words, { cwd: project.root, env: project.env });

  createAgentHome({ agent, home: project.home, trustedFolders: [project.root] });
  carryover('setup', agent);
  carryover('session', 'new', 'login', '--goal', 'Move login to JWT');
  const launch = JSON.parse(carryover('start', 'login', '--agent', agent, '--print', '--json'));
  const { code, stderr, requests, firstAfterCompaction } = await runAgent({
    agent,
    home: project.home,
    cwd: launch.cwd,
    command: launch.command,
    env: { CARRYOVER_SESSION: launch.env.CARRYOVER_SESSION },
    compactAfter: 3,
    script: [
      recording('ticket add "Rotate tokens" --start'),
      recording('decision add "Sign with RS256" --why "keys rotate"'),
      recording('failure add "Cache in memory" --why "lost at restart"'),
    ],
  });
  expect(code, stderr).toBe(0);
  const briefing = briefingIn(requests[firstAfterCompaction]);
  for (const text of ['Move login to JWT', 'T-001 Rotate tokens', 'D-001 Sign with RS256', 'F-001 Cache in memory'])
    expect(briefing).toContain(text);
}

test('installed from the tarball, the CLI carries Codex through a compaction', () =>
  installAndCompact('codex', () => [PACKAGES.tarball]));

test(
  'installed from a git URL, the CLI carries Claude Code through a compaction',
  { tags: ['slow'], timeout: 400_000 },
  () => installAndCompact('claude', () => ['--install-links', gitUrl()]),
);
