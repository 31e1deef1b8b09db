import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits';
import { createProject } from '../support/cli';

const TICKETS = 'store/login/TICKETS.md';
const PLAN = { 'store/login/PLANS.md': '## Goal\n\nShip the login.\n' };
const nested = (depth) => Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- [ ] Step\n`).join('');
const lineOf = (length) => `${'- [ ] T-001 '.padEnd(length, 'x')}\n`;

test.each([
  ['its size', '\n'.repeat(LIMITS.fileBytes + 1), 1, 'limit of 16 MiB'],
  ['a line', `# T\n${lineOf(LIMITS.lineLength + 1)}`, 2, 'limit of 20,000 characters'],
  ['nesting', nested(LIMITS.nesting + 1), 65, 'limit of 64 levels'],
])('a file past the limit on %s is refused by name, and the rest of the session works', (_, text, line, limit) => {
  const project = createProject({ ...PLAN, [TICKETS]: text });
  expect(project.json('show').problems).toEqual([{ file: TICKETS, line, message: expect.stringContaining(limit) }]);
  expect(project.run('ticket', 'add', 'Job')).toMatchObject({ code: 1, stderr: expect.stringContaining(limit) });
  expect(project.read(TICKETS) === text).toBe(true);

  project.ok('decision', 'add', 'Use JWT');
  expect(project.ok('brief')).toMatch(/Ship the login.*Could not be read.*tickets.*Use JWT/s);
});

test('a file right at the limits is read', () => {
  const project = createProject({ [TICKETS]: lineOf(LIMITS.lineLength) + nested(LIMITS.nesting) });
  expect(project.json('show')).toMatchObject({ tickets: [{ id: 'T-001' }, { title: 'Step' }], problems: [] });
});

test('front matter past its limit is a problem, and the records below it are read', () => {
  const project = createProject({ [TICKETS]: `---\n${'key: value\n'.repeat(7000)}---\n- [ ] T-001 Login\n` });
  expect(project.json('show')).toMatchObject({
    tickets: [{ id: 'T-001' }],
    problems: [{ message: expect.stringContaining('limit of 65,536 characters') }],
  });
});

test.each([
  ['ticket', 'add', 'x'.repeat(LIMITS.lineLength)],
  ['ticket', 'add', 'Job', '--body', 'x'.repeat(LIMITS.lineLength + 1)],
  ['decision', 'add', 'Rule', '--why', 'x'.repeat(LIMITS.lineLength + 1)],
  ['plan', 'set', '--goal', 'x'.repeat(LIMITS.lineLength + 1)],
])('%s %s refuses text that would take a file past a limit (case %#)', (...words) => {
  const project = createProject(PLAN);
  expect(project.run(...words)).toMatchObject({ code: 1, stderr: expect.stringContaining('limit of 20,000') });
  project.ok('check');
});

test('a named pipe in place of a document is reported, not waited on', () => {
  const project = createProject(PLAN);
  execFileSync('mkfifo', [project.path(TICKETS)]);
  expect(project.run('check').stdout).toContain('TICKETS.md:1: This is not an ordinary file.');
});

test('a hook payload past its limit is logged, and the hook exits 0 in silence', () => {
  const project = createProject({ ...PLAN, payload: Buffer.alloc(LIMITS.payloadBytes + 1, ' ') });
  const input = fs.openSync(project.path('payload'));
  expect(project.run('hook', 'claude', { stdio: [input, 'pipe', 'pipe'] })).toMatchObject({ code: 0, stdout: '' });
  fs.closeSync(input);
  expect(project.read(`${project.home}/.carryover/faults.jsonl`)).toContain('limit of 32 MiB');
});
