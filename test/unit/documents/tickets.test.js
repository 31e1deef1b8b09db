import { describe, expect, test } from 'vitest';
import { TICKETS } from '../../../src/core/documents/tickets';
import { changeDetailBody, readTicketDetail, ticketDetailText } from '../../../src/core/documents/tickets/detail';
import { applyEdits } from '../../../src/core/markdown/edits';
import { scan } from '../../../src/core/markdown/page';
import { lines, operationsOn } from './operations.js';

const { read, problems, add, change, move, remove } = operationsOn(TICKETS);

const ROTATE = ['- [ ] T-002 Rotate keys (In progress)', '  - tickets/T-002-rotate-keys.md'];
const ERRORS = '- [ ] T-003 Error module (⛔ Blocked: codes not agreed)';
const LOGOUT = ['- [ ] T-004 Logout', '  - After: T-002, T-003'];
const LOGIN = '- [x] T-001 Login';
const SOCIAL = '- [ ] T-005 Social login (Dropped: not this quarter)';
const index = (active, done, dropped) =>
  lines('# TICKETS.md', '', '## Active', '', ...active, '', '## Done', '', ...done, '', '## Dropped', '', ...dropped);
const INDEX = index([...ROTATE, ERRORS, ...LOGOUT], [LOGIN], [SOCIAL]);

describe('the ticket index', () => {
  test('gives each status, reason, dependency and detail file', () => {
    expect(read(INDEX)).toEqual([
      { id: 'T-002', title: 'Rotate keys', status: 'doing', detail: 'tickets/T-002-rotate-keys.md' },
      { id: 'T-003', title: 'Error module', status: 'blocked', reason: 'codes not agreed' },
      { id: 'T-004', title: 'Logout', status: 'todo', after: ['T-002', 'T-003'] },
      { id: 'T-001', title: 'Login', status: 'done' },
      { id: 'T-005', title: 'Social login', status: 'dropped', reason: 'not this quarter' },
    ]);
    expect(problems(INDEX)).toEqual([]);
  });

  test.each(['en', 'ko'])('starts empty and takes a first ticket (%s)', (language) => {
    const empty = TICKETS.template(language);
    expect([read(empty), problems(empty)]).toEqual([[], []]);
    expect(add(empty, { title: 'First', status: 'todo' }).replace('- [ ] T-001 First\n', '')).toBe(empty);
  });

  test('reads no-break spaces as spaces, and reports a line that colour codes hide', () => {
    expect(read(INDEX.replaceAll(' ', '\u00a0'))).toEqual(read(INDEX));
    expect(problems(`- [ ] T-1 A\n\x1b[32m- [ ] T-2 B\x1b[0m\n`)).toMatchObject([{ line: 2 }]);
  });

  test('adds under Active with the next id', () => {
    expect(add(INDEX, { title: 'Audit', status: 'todo', after: ['T-004'] })).toBe(
      index([...ROTATE, ERRORS, ...LOGOUT, '- [ ] T-006 Audit', '  - After: T-004'], [LOGIN], [SOCIAL]),
    );
  });

  test('moves a finished ticket to Done with the lines below it', () => {
    expect(change(INDEX, 'T-002', { status: 'done' })).toBe(
      index([ERRORS, ...LOGOUT], [LOGIN, '- [x] T-002 Rotate keys', ROTATE[1]], [SOCIAL]),
    );
  });

  test('reopens a dropped ticket without its reason', () => {
    expect(read(change(INDEX, 'T-005', { status: 'todo' }))[3]).toEqual({
      id: 'T-005',
      title: 'Social login',
      status: 'todo',
    });
  });

  test('blocks, renames, reorders and removes', () => {
    expect(change(INDEX, 'T-004', { status: 'blocked', reason: 'no API (yet' })).toBe(
      INDEX.replace('Logout', 'Logout (⛔ Blocked: no API \\(yet)'),
    );
    expect(change(INDEX, 'T-003', { title: 'Errors' })).toBe(INDEX.replace('Error module', 'Errors'));
    expect(move(INDEX, 'T-004', 'before', 'T-002')).toBe(index([...LOGOUT, ...ROTATE, ERRORS], [LOGIN], [SOCIAL]));
    expect(remove(INDEX, 'T-002')).toBe(index([ERRORS, ...LOGOUT], [LOGIN], [SOCIAL]));
  });

  test.each([
    ['Export — In progress', { title: 'Export', status: 'doing' }],
    ['내보내기 - 진행중', { title: '내보내기', status: 'doing' }],
    ['CSV - export – Blocked: no keys - yet', { title: 'CSV - export', status: 'blocked', reason: 'no keys - yet' }],
    ['Fix - api: crash — In progress', { title: 'Fix - api: crash', status: 'doing' }],
    ['Export — 🚧 In progress', { title: 'Export', status: 'doing' }],
    ['Export — Dropped: budget (again)', { title: 'Export', status: 'dropped', reason: 'budget (again)' }],
  ])('reads the status that ends "%s", and changes it', (line, ticket) => {
    const text = `- [ ] T-1 ${line}\n`;
    expect(read(text)).toEqual([{ id: 'T-1', ...ticket }]);
    expect(change(text, 'T-1', { status: 'done' })).toBe(`- [x] T-1 ${ticket.title}\n`);
    for (const title of [line, `S3 ${line.slice(ticket.title.length + 1)}`])
      expect(read(add(text, { title, status: 'todo' }))[1]).toEqual({ id: 'T-2', title, status: 'todo' });
  });

  test.each([
    'API - Testing',
    'Replace ❌ with ✅',
    'Export ✅ 2026-01-09',
    'Export — Done: the button',
    'Export — Blocked users',
    'Export — Done (mostly)',
    'Show ⛔ Done',
    'Export — done?',
    'Export (CSV — Blocked: keys)',
    '**Export — Blocked: keys**',
    'Print `a — Done`',
  ])('leaves all of "%s" as the title', (title) => {
    expect(read(`- [ ] T-1 ${title}\n`)).toEqual([{ id: 'T-1', title, status: 'todo' }]);
  });

  test('reads a status after a dash in decomposed Hangul', () => {
    expect(read('- [ ] T-1 결제 — 진행 중\n'.normalize('NFD'))).toEqual([
      { id: 'T-1', title: '결제', status: 'doing' },
    ]);
  });

  test.each([
    ['Export — Blocked (In progress)', 'Export \\— Blocked'],
    ['Export - To do - In progress', 'Export \\- To do'],
    ['Export (Blocked) (In progress)', 'Export \\(Blocked)'],
    ['Export — Blocked: keys (WIP) (In progress)', 'Export \\— Blocked: keys \\(WIP)'],
  ])('keeps the title of "%s" when its note goes', (line, title) => {
    expect(change(`- [ ] T-1 ${line}\n`, 'T-1', { status: 'done' })).toBe(`- [x] T-1 ${title}\n`);
  });

  test('takes a status word for the title where there is no other', () => {
    expect(read('- [ ] T-1 — Blocked\n')).toEqual([{ id: 'T-1', title: 'Blocked', status: 'todo' }]);
  });

  test.each([
    ['keeps CRLF and trailing spaces', '- [ ] T-1 Pay  \r\n', '- [x] T-1 Pay  \r\n'],
    ['keeps the bullet and the comment', '* [ ] T-1 결제 <!-- 먼저 -->\n', '* [x] T-1 결제 <!-- 먼저 -->\n'],
    ['leaves a longer id alone', '- [ ] T-10 A\n- [ ] T-1 B', '- [ ] T-10 A\n- [x] T-1 B'],
  ])('finishing a ticket %s', (_, before, after) => {
    expect(change(before, 'T-1', { status: 'done' })).toBe(after);
  });

  test.each([
    '$& a | b # c: d',
    '- dash',
    'Ends (Blocked: x)',
    '[x] boxed',
    'a <!-- b',
    'C:\\temp\\',
    '✅ Tick',
    '없음',
  ])('the title %s reads back as typed', (title) => {
    expect(read(add(INDEX, { title, status: 'todo' }))[3]).toEqual({ id: 'T-006', title, status: 'todo' });
  });
});

test('a ticket detail file holds the body, criteria and paths', () => {
  const text = ticketDetailText(
    { id: 'T-001', title: 'Login', date: '2026-03-04 09:00', body: 'See `src/a.ts`.', criteria: ['401 on a bad key'] },
    'en',
  );
  expect(readTicketDetail(scan(text))).toMatchObject({
    date: '2026-03-04 09:00',
    criteria: [{ text: '401 on a bad key', checked: false }],
    paths: ['src/a.ts'],
  });
  expect(applyEdits(text, changeDetailBody(scan(text), { field: 'body', text: 'New.' }, 'en'))).toBe(
    text.replace(/(?<=# Login\n\n).*/, 'New.'),
  );
});
