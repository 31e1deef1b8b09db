import { describe, expect, test } from 'vitest';
import { FAILURES } from '../../../src/core/documents/failures';
import { PROGRESS } from '../../../src/core/documents/progress';
import { TICKETS } from '../../../src/core/documents/tickets';
import { lostRecords, planChanges, recordChanges } from '../../../src/core/history/recordChanges';
import { missingFrom, reversed, withEditsBack, withRecordsBack } from '../../../src/core/history/reverse';

const list = (lines) => lines.map((line) => `${line}\n`).join('');
const tickets = (active, done = []) => `# TICKETS.md\n\n## Active\n\n${list(active)}\n## Done\n\n${list(done)}`;
const failures = (...records) =>
  `# FAILURES.md\n${records.map(([id, title, why = 'slow']) => `\n## ${id} ${title}\n- Why: ${why}\n`).join('')}`;
const [A, B, C] = ['- [ ] T-001 Login', '- [ ] T-002 Logout', '- [ ] T-003 로그'];
const done = (line) => line.replace('[ ]', '[x]');

describe('the changes between two versions', () => {
  test.each([
    ['an addition', [[A]], [[A, B]], [{ id: 'T-002', title: 'Logout', change: 'added' }]],
    ['a removal', [[A, B]], [[B]], [{ id: 'T-001', title: 'Login', change: 'removed' }]],
    ['a new status', [[A]], [[], [done(A)]], [{ id: 'T-001', status: { from: 'todo', to: 'done' } }]],
    ['a new title', [[A]], [[`${A} page`]], [{ title: 'Login page', change: 'changed', fields: ['title'] }]],
    ['a new title with no id', [['- [ ] Login']], [['- [ ] Sign in']], [{ title: 'Sign in', change: 'changed' }]],
    ['a note below a ticket', [[A]], [[A, '  - ask first']], [{ id: 'T-001', change: 'changed' }]],
    ['nothing for a new order', [[A, B]], [[B, A]], []],
    ['nothing for other bullets', [[A]], [[A.replace('-', '*')]], []],
  ])('name %s', (_, before, after, changes) => {
    expect(recordChanges(TICKETS, tickets(...before), tickets(...after))).toMatchObject(changes);
  });

  test("name the plan's parts", () => {
    expect(planChanges('## Goal\n\nA\n\n## Scope\n- `a/**`\n', '## Goal\n\nB\n\n## Scope\n* `a/**`\n')).toEqual([
      'goal',
    ]);
  });

  test.each([
    ['a removed ticket', tickets([A, B]), tickets([A]), ['T-002']],
    ['one of two that read alike', '- [ ] Test\n- [ ] Test\n', '- [ ] Test\n', [expect.any(String)]],
    ['all of an emptied file', tickets([A, B]), '', ['T-001', 'T-002']],
    ['no finished ticket', tickets([A, B]), tickets([B], [done(A)]), []],
    ['no renumbered ticket', tickets([A]), tickets([A.replace('001', '009')]), []],
  ])('count as lost %s', (_, before, after, ids) => {
    expect(lostRecords(TICKETS, before, after).map(({ id }) => id)).toEqual(ids);
  });
});

describe('reversing a change', () => {
  test.each([
    ['that was the last', [[A, B]], [[A]], [[A]], [[A, B]]],
    ['keeps a later addition', [[A, B]], [[A]], [[A, C]], [[A, C, B]]],
    ['keeps a later change to another record', [[A, B]], [[B], [done(A)]], [[`${B}!`], [done(A)]], [[A, `${B}!`]]],
    ['keeps a later change to another field', [[A]], [[], [done(A)]], [[], [`${done(A)} page`]], [[`${A} page`]]],
    ['removes what it added', [[A]], [[A, B]], [[A, B, C]], [[A, C]]],
    [
      'gives a new id where the old one is taken',
      [[A, B]],
      [[A]],
      [[A, '- [ ] T-002 Other']],
      [[A, '- [ ] T-002 Other', '- [ ] T-003 Logout']],
    ],
  ])('%s', (_, ...versions) => {
    const [before, after, now, result] = versions.map((sections) => tickets(...sections));
    expect(reversed(TICKETS, { before, after, now })).toBe(result);
  });

  test.each([
    ['the same field was changed again', [[A]], [[`${A} page`]], [[`${A} form`]]],
    ['what it added has been changed', [[A]], [[A, B]], [[A], [done(B)]]],
  ])('is refused where %s', (_, ...versions) => {
    const [before, after, now] = versions.map((sections) => tickets(...sections));
    expect(reversed(TICKETS, { before, after, now })).toBeUndefined();
  });

  test('works on a file that is no list', () => {
    const plan = (goal, scope) => `## Goal\n\n${goal}\n\n## Scope\n\n- ${scope}\n`;
    const timeline = { before: plan('Old', 'a'), after: plan('New', 'a'), now: plan('New', 'b') };
    expect(reversed(undefined, timeline)).toBe(plan('Old', 'b'));
  });
});

describe('bringing records back', () => {
  const back = (type, before, after, now) => withRecordsBack(type, { before, now }, lostRecords(type, before, after));

  test('leaves the rest of that change, and all since', () => {
    const [before, after] = [tickets([A, B]), tickets([], [done(A)])];
    expect(back(TICKETS, before, after, tickets([C], [done(A)]))).toBe(tickets([C, B], [done(A)]));
  });

  test('keeps their notes, and the line ends of the file as it is now', () => {
    const before = tickets([A, B, '  - [x] one  ', '  <!-- why -->']);
    const now = tickets([A]).replaceAll('\n', '\r\n');
    expect(back(TICKETS, before, tickets([A]), now)).toBe(before.replaceAll('\n', '\r\n'));
  });

  test('sets headings apart', () => {
    const [one, two, three] = [
      ['F-001', 'Polling'],
      ['F-002', 'Cookies'],
      ['F-003', 'Retry'],
    ];
    expect(back(FAILURES, failures(one, two), failures(two), failures(two, three))).toBe(failures(one, two, three));
  });

  test('puts entries of a log in the order of their dates', () => {
    const log = (...days) =>
      `# PROGRESS.md\n${days.map((day) => `\n## 2026-03-0${day} 10:00\n- Done: ${day}\n`).join('')}`;
    expect(back(PROGRESS, log(1, 2), log(1), log(1, 3))).toBe(log(1, 2, 3));
  });

  test('writes them in the form that the file has taken since', () => {
    const table = '| ID | Title | Status |\n|---|---|---|\n| T-001 | Login | To do |\n| T-003 | Third | Done |\n';
    const result = back(TICKETS, tickets([A, B]), table, table);
    expect(recordChanges(TICKETS, table, result)).toEqual([{ id: 'T-002', title: 'Logout', change: 'added' }]);
  });

  test('after a rollback takes its edits back too, but no later one, and removes nothing', () => {
    const [before, after] = [tickets([`${B} all`], [done(A)]), tickets([A, B, C])];
    const now = tickets([A, `${B} now`, C]);
    expect(withEditsBack(TICKETS, { before, after, now })).toBe(tickets([`${B} now`, C], [done(A)]));
  });

  test('passes over one that is back under another id, but not over its namesake', () => {
    const [first, second, moved] = ['T-1', 'T-2', 'T-9'].map((id) => ({ id, title: 'Test' }));
    expect(missingFrom([moved], [first])).toEqual([]);
    expect(missingFrom([first], [first, second])).toEqual([second]);
  });
});
