import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { boardWith, done } from './project.js';

const BOARD = 'store/login/TICKETS.md';
const edit = (file, change) => `sed -i.bak '${change}' ${file} && rm ${file}.bak`;

test('in a worktree, an adopted parent follows its sub-tasks, and boxes that the agent ticks for others are cleared', async () => {
  const tasks = '.kiro/specs/login/tasks.md';
  const plan = '# Implementation Plan\n\n- [ ] 1. Tokens\n  - [ ] 1.1 Sign\n  - [ ] 1.2 Verify\n';
  const project = boardWith([], { files: { [tasks]: plan } });
  project.ok('adopt', tasks, '--as', 'tickets');
  const cwd = path.join(project.scratch, 'tree');
  project.git('worktree', 'add', '-q', cwd);
  const script = [['touch a', edit(tasks, 's/\\[[ -]\\]/[x]/')], ['touch b', done('1.2')], [done('1')]];
  const { code, stdout } = await project.play(script, '--commit', { cwd });

  const [first, , last] = project.conversations().map(({ prompt }) => prompt);
  expect(first).toContain('Ticket 1.1: Sign\nIt is one sub-task of: 1 Tokens');
  expect(last).toMatch(/Ticket 1: Tokens\n.*1.1 Sign; 1.2 Verify/);
  expect([code, stdout]).toEqual([0, expect.stringContaining('3 of 3 tickets done')]);
  expect(project.git('log', '--format=%s', '--name-only', 'main..tree')).toBe('Verify\n\nb\nSign\n\na\n');
});

test('a ticket with no id is followed to its new title, and checked there', async () => {
  const project = boardWith(['로그인 고치기'], { gate: 'test -f b' });
  const finish = (change) => edit(BOARD, `s/^- .*로그인.*/- [x] ${change}/`);
  const script = [
    ['touch a', finish('로그인 고침'), { compact: true }],
    ['touch b', { compact: true }, finish('로그인 고침')],
  ];
  const { code, stdout } = await project.play(script, '--commit');

  expect([code, stdout]).toEqual([0, expect.stringContaining('done on try 2')]);
  expect(project.git('show', '--format=', '--name-only')).toBe('a\nb\n');
  expect(project.compacted()).toMatch(/nobody will answer.*did not count: the gate test failed.*ticket done t\.\w+/);
});

test('a blocked ticket that the agent finishes or reopens is blocked again, and one that it drops is taken', async () => {
  const project = boardWith(['T-1 A', 'T-2 B (Blocked: no key yet)', 'T-3 C'], { gate: false });
  const first = [done('T-2'), 'carryover ticket drop T-3 "not needed"', done('T-1')];
  await project.play([first, ['carryover ticket reopen T-2', done('T-3')]]);

  expect(project.statuses()).toEqual({ 'T-1': 'done', 'T-2': 'blocked', 'T-3': 'done' });
  expect(project.reason('T-2')).toBe('no key yet');
});

test('a board that the agent makes unreadable ends the run with a summary, and the next run carries on', async () => {
  const project = boardWith(['T-1 A'], { gate: false });
  const { code, stdout } = await project.play([[`mv ${BOARD} ../board; mkdir ${BOARD}`]]);
  expect([code, stdout]).toEqual([1, expect.stringContaining('The board cannot be read')]);

  expect((await project.play([])).stderr).toContain('The board cannot be read');
  fs.rmdirSync(project.path(BOARD));
  fs.renameSync(project.path('../board'), project.path(BOARD));
  expect((await project.play([[done('T-1')]])).stdout).toContain('T-1 A: done');
});
