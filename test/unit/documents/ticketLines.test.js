import { describe, expect, test } from 'vitest';
import { DECISIONS } from '../../../src/core/documents/decisions';
import { PROGRESS } from '../../../src/core/documents/progress';
import { TICKETS } from '../../../src/core/documents/tickets';
import { lines, operationsOn } from './operations.js';

const { read, problems, add, change } = operationsOn(TICKETS);

describe('what follows a status', () => {
  test.each([
    ['#auth', 'Login #auth'],
    ['^a1b2c3', 'Login'],
    ['📅 2027-01-01', 'Login 📅 2027-01-01'],
    ['#로그인 @mina due:2027-01-01 ⏫ ^0f9e8d', 'Login #로그인 @mina due:2027-01-01 ⏫'],
  ])('%s hides neither status nor title, and stays', (tags, title) => {
    for (const lead of ['- [ ] ', '### ', '- ']) {
      const text = lines(`${lead}T-1 Login (In progress) ${tags}`, `${lead}T-2 Logout (Blocked: no key)`);
      expect(read(text)[0]).toEqual({ id: 'T-1', title, status: 'doing' });
      const done = change(text, 'T-1', { status: 'done' });
      expect(read(done)[0]).toEqual({ id: 'T-1', title, status: 'done' });
      expect(done).toContain(` ${tags}\n`);
      expect(change(text, 'T-1', { title: title.replace('Login', 'Sign in') })).toBe(text.replace('Login', 'Sign in'));
    }
  });

  test('a new status goes before a due date and a block id', () => {
    expect(change('- [ ] T-1 Login 📅 2027-01-01 ^a1b2c3\n', 'T-1', { status: 'doing' })).toBe(
      '- [ ] T-1 Login (In progress) 📅 2027-01-01 ^a1b2c3\n',
    );
  });

  test.each(['Explain (Done) #docs', 'Pin react ^18', 'Find ^a1b2c3', 'Close #12'])(
    'the title %s reads back',
    (title) => {
      expect(read(add('- [ ] T-1 A\n', { title, status: 'todo' }))[1]).toEqual({ id: 'T-2', title, status: 'todo' });
    },
  );
});

describe('a wrapped title', () => {
  const LONG = 'Move every call of the payment provider behind one small adapter so that';
  const WRAPPED = lines(
    `- [ ] T-1 ${LONG.slice(0, 67)}`,
    '      that tests can replace it (⛔',
    '      Blocked: no test',
    '      account)',
  );

  test('is read whole, with its status', () => {
    expect(read(WRAPPED)).toEqual([
      { id: 'T-1', title: `${LONG} tests can replace it`, status: 'blocked', reason: 'no test account' },
    ]);
    expect(
      read(lines('- [x] Ran the import on a copy and saw that it stops', '      at the first empty row.')),
    ).toEqual([{ title: 'Ran the import on a copy and saw that it stops at the first empty row.', status: 'done' }]);
  });

  test('keeps its lines when the status changes, and loses them all to a new title', () => {
    expect(change(WRAPPED, 'T-1', { status: 'done' })).toBe(
      lines(`- [x] T-1 ${LONG.slice(0, 67)}`, '      that tests can replace it'),
    );
    expect(read(change(WRAPPED, 'T-1', { title: 'Adapter' }))).toEqual([
      { id: 'T-1', title: 'Adapter', status: 'blocked', reason: 'no test account' },
    ]);
  });

  test('is read whole in a plain list and in the decisions', () => {
    expect(read(lines(`- K-1 ${LONG}`, '  tests can replace it (Done)', '- K-2 Other'))[0]).toMatchObject({
      title: `${LONG} tests can replace it`,
      status: 'done',
    });
    const decisions = lines('## Active', '', `- D-1 ${LONG}`, '  Stripe can be replaced');
    expect(operationsOn(DECISIONS).read(decisions)[0].title).toBe(`${LONG} Stripe can be replaced`);
  });

  test.each([
    ['a short title', 'Login', '  needs the key first'],
    ['a status', `${LONG} (In progress)`, '      needs the key first'],
    ['a long title, as a sentence', LONG, '  Needs the key first.'],
  ])('is not what stands below %s', (_, first, note) => {
    expect(read(lines(`- [ ] T-1 ${first}`, note))[0].title).toBe(first.replace(' (In progress)', ''));
  });
});

describe('an unusual mark in the box', () => {
  const LIST = lines(
    '- [x] 1.1 Frame',
    '- [?] 1.2 Bell',
    '- [ x] 1.3 Chain',
    '- [WIP] 1.4 Brake',
    '- [✅] 1.5 Seat',
    '- [  ] 1.6 Lamp',
    '- [asked] 1.7 Rack',
  );

  test('gives a ticket, or a problem', () => {
    expect(read(LIST).map(({ id, status }) => `${id} ${status}`)).toEqual([
      '1.1 done',
      '1.2 unknown',
      '1.3 done',
      '1.4 doing',
      '1.5 done',
      '1.6 todo',
    ]);
    expect(problems(LIST).map(({ line }) => line)).toEqual([2, 7]);
  });

  test.each([
    ['1.2', '[?]'],
    ['1.4', '[WIP]'],
  ])('is replaced when %s is finished', (id, mark) => {
    expect(change(LIST, id, { status: 'done' })).toBe(LIST.replace(mark, '[x]'));
  });
});

test('a dated line of progress that is wrapped is read whole', () => {
  const [start, end] = [
    '2026-01-09 Moved every call of the payment provider behind one small adapter so',
    'tests can replace it',
  ];
  expect(operationsOn(PROGRESS).read(lines(`- ${start}`, `  ${end}`))).toMatchObject([{ title: `${start} ${end}` }]);
});
