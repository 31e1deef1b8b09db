import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createProject, snapshot } from '../support/cli';

const TICKETS = 'store/login/TICKETS.md';
const refusal = (cause) => ({ code: 1, stderr: expect.stringMatching(cause) });

test("finishing a ticket changes only that ticket's line", () => {
  const text =
    '\uFEFF---\nowner: 민수  # why\n---\n<!-- keep -->\n* [ ] T-1 One  \n  - Size: L\n* [ ] T-10 Ten  \n\n\n* [X] T-2 Two';
  const project = createProject({ [TICKETS]: text.replaceAll('\n', '\r\n') });
  project.ok('ticket', 'done', 'T-1');
  expect(project.read(TICKETS)).toBe(text.replace('[ ] T-1 ', '[x] T-1 ').replaceAll('\n', '\r\n'));
});

test('awkward titles read back as typed, and get distinct file names that every system allows', async () => {
  const titles = [
    ...['Cost $& more', 'a | b', '# not a heading #', 'key: value', '-rf is ignored', '- dash', 'two\nlines'],
    ...['Wait (Blocked: x)', '로그인', '🙂', '🙃', '긴'.repeat(300), 'CON', 'a/b'],
  ];
  const project = createProject({ [TICKETS]: '' });
  await Promise.all(titles.map((title) => project.start('ticket', 'add', title)));
  const { tickets, problems } = project.json('show');
  expect(tickets.map(({ title, status }) => `${status} ${title}`).sort()).toEqual(
    titles.map((title) => `todo ${title.replace('\n', ' ')}`).sort(),
  );
  expect(problems).toEqual([]);
  const names = fs.readdirSync(project.path('store/login/tickets'));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(titles.length);
  for (const name of names) {
    expect(name).toMatch(/^T-\d{3}[\p{L}\p{N}-]*\.md$/u);
    expect(Buffer.byteLength(name.normalize('NFD'))).toBeLessThanOrEqual(255);
  }
});

test.each([
  ['../x', /slash/],
  ['a/b', /slash/],
  ['..', /"\.\."/],
  ['', /empty|missing/],
  ['-rf', /starts with "-"/],
])('the session id %j is refused with the reason', (id, cause) => {
  const project = createProject();
  const before = snapshot(project.scratch);
  const { code, stderr } = project.run('session', 'new', id);
  expect([code > 0, stderr]).toEqual([true, expect.stringMatching(cause)]);
  expect(snapshot(project.scratch)).toEqual(before);
});

test('a detail link to ../../.env is neither read nor written', () => {
  const project = createProject({ '.env': 'PRIVATE=1\n', [TICKETS]: '- [ ] T-001 Login\n  - ../../.env\n' });
  expect(project.run('check').stdout).toMatch(/TICKETS\.md:1: The link \.\.\/\.\.\/\.env leads out/);
  expect(project.ok('ticket', 'show', 'T-001')).not.toContain('PRIVATE');
  expect(project.run('ticket', 'edit', 'T-001', '--body', 'x')).toMatchObject(refusal(/leads out/));
  expect(project.read('.env')).toBe('PRIVATE=1\n');
});

test.each([
  ['TICKETS.md', 'list.md'],
  ['tickets', ''],
])('%s as a link out of the workspace is neither read nor written', (name, target) => {
  const project = createProject({ 'store/login/PLANS.md': '', '../outside/list.md': '- [ ] T-001 Private\n' });
  const outside = path.join(project.scratch, 'outside');
  fs.symlinkSync(path.join(outside, target), project.path(`store/login/${name}`));
  const before = snapshot(outside);
  expect(project.ok('show')).not.toContain('Private');
  expect(project.run('ticket', 'add', 'Job')).toMatchObject(refusal(/outside the workspace/));
  expect(snapshot(outside)).toEqual(before);
});

test("a removed ticket's id is not used again while anything refers to it", () => {
  const project = createProject({
    [TICKETS]: '- [ ] T-001 Login\n- [ ] T-002 Logout\n',
    'store/login/PROGRESS.md': '## 2026-03-04 10:00\n\n### Notes\n- Tried T-002\n',
  });
  project.ok('ticket', 'remove', 'T-002');
  expect(project.ok('ticket', 'add', 'Audit')).toBe('T-003 Audit\n');
});

test('a new id passes over those that are used or mentioned in the middle of a list, or in a detail file', () => {
  const linked = (id, title) => `- [ ] ${id} ${title}\n  - tickets/${id}.md\n`;
  const list = `## Active\n\n${linked('T-007', 'Login')}${linked('T-001', 'Undo T-008 first')}${linked('T-002', 'Logout')}`;
  const project = createProject({ [TICKETS]: list, 'store/login/tickets/T-001.md': '# Undo\n\nAnd T-009.\n' });
  expect(project.json('ticket', 'add', 'Audit')).toMatchObject({ id: 'T-010', line: 9 });
  expect(project.read(TICKETS)).toBe(`${list}- [ ] T-010 Audit\n  - tickets/T-010-audit.md\n`);
});

test('a session made from another keeps no link to a ticket that stays behind', () => {
  const project = createProject({
    [TICKETS]: '- [x] T-1 A\n- [ ] T-2 B\n- [ ] T-3 C\n  - After: T-1, T-2\n',
    'store/login/FAILURES.md': '## F-1 Cache it\n- Why: stale\n- Tickets: T-1\n',
  });
  project.ok('session', 'new', 'next', '--from', 'login');
  expect(project.json('show', '--session', 'next').tickets.map(({ after }) => after)).toEqual([undefined, ['T-2']]);
  expect(project.json('check').problems).toEqual([]);
});
