// Backlog.md, the closest peer, on the same tickets.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findProgram, run, toolsFolder } from '../../scripts/tools/programs.mjs';
import { generateTickets } from '../generate.mjs';
import { environmentOf, measure } from './measure.mjs';

export const BACKLOG_VERSION = '1.52.0';

const FOLDER = path.join(toolsFolder, 'backlog');
const EXECUTABLE = path.join(FOLDER, 'node_modules', '.bin', 'backlog');
const STATUSES = { todo: 'To Do', blocked: 'To Do', doing: 'In Progress', done: 'Done' };

/** Its look-ups in other branches and remotes are off, which is its fastest setting. */
const INIT = ['init', 'catalogue', '--defaults', '--integration-mode', 'none'];
const OFFLINE = ['--check-branches', 'false', '--include-remote', 'false'];

export function installBacklog() {
  const manifest = path.join(FOLDER, 'node_modules', 'backlog.md', 'package.json');
  if (fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8')).version === BACKLOG_VERSION) return;
  console.error('Installing Backlog.md into .tools/backlog');
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(path.join(FOLDER, 'package.json'), '{ "private": true }\n');
  const flags = ['--prefix', FOLDER, '--ignore-scripts', '--no-audit', '--no-fund'];
  run(['npm', 'install', ...flags, `backlog.md@${BACKLOG_VERSION}`], {
    advice: 'Check that npm can reach its registry, or pass --no-peer.',
  });
}

/** A namespace with no network at all, where the system can make one. */
function withoutNetwork() {
  const unshare = findProgram('unshare');
  return unshare && spawnSync(unshare, ['-rn', 'true']).status === 0 ? [unshare, '-rn'] : [];
}

const taskText = ({ number, title, status, reason, criteria }) => `---
id: TASK-${number}
title: ${title}
status: ${STATUSES[status]}
assignee: []
created_date: '2026-01-05 09:00'
labels: []
dependencies: []
ordinal: ${number * 1000}
---

## Description

<!-- SECTION:DESCRIPTION:BEGIN -->
${reason}.
<!-- SECTION:DESCRIPTION:END -->

## Acceptance Criteria
<!-- AC:BEGIN -->
${criteria.map((text, index) => `- [${status === 'done' ? 'x' : ' '}] #${index + 1} ${text}`).join('\n')}
<!-- AC:END -->
`;

/** Makes a project of `count` tasks in `folder`, and gives the function that times a command in it. */
export function createBacklog(folder, count) {
  const [cwd, home] = ['project', 'home'].map((name) => path.join(folder, name));
  for (const made of [cwd, home]) fs.mkdirSync(made, { recursive: true });
  const where = { cwd, env: environmentOf(home), within: withoutNetwork() };
  // It exits before a pipe has taken all of a long list.
  const outputFile = path.join(folder, 'output.txt');
  const backlog = (...words) => measure({ ...where, argv: [EXECUTABLE, ...words], outputFile });
  measure({ ...where, argv: ['git', 'init', '-q'] });
  backlog(...INIT, ...OFFLINE);
  for (const ticket of generateTickets(count)) {
    const name = `task-${ticket.number} - ${ticket.title.replaceAll(' ', '-')}.md`;
    fs.writeFileSync(path.join(cwd, 'backlog', 'tasks', name), taskText(ticket));
  }
  return backlog;
}
