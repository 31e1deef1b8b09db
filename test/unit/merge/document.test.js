import { describe, expect, test } from 'vitest';
import { DECISIONS } from '../../../src/core/documents/decisions';
import { FAILURES } from '../../../src/core/documents/failures';
import { PROGRESS } from '../../../src/core/documents/progress';
import { TICKETS } from '../../../src/core/documents/tickets';
import { mergeDocument } from '../../../src/core/merge/document';

const renumber = { canMove: () => true, isTaken: () => false };
const merge = (type, base, ours, theirs) => mergeDocument(type, { base, ours, theirs }, { renumber }).text;
const list = (lines) => lines.map((line) => `${line}\n`).join('');
const tickets = (active, done = [], dropped = []) =>
  `# TICKETS.md\n\n## Active\n\n${list(active)}\n## Done\n\n${list(done)}\n## Dropped\n\n${list(dropped)}`;
const marked = (ours, theirs) => ['<<<<<<< ours', ...ours, '=======', ...theirs, '>>>>>>> theirs'];

const [A, B, C] = ['- [ ] T-001 Login', '- [ ] T-002 Logout', '- [ ] T-003 로그'];
const done = (line) => line.replace('[ ]', '[x]');

describe('tickets', () => {
  test.each([
    ['two additions at one place', [[A]], [[A, B]], [[A, C]], [[A, B, C]]],
    ['the same addition twice', [[A]], [[A, B]], [[A, B, C]], [[A, B, C]]],
    ['the first ticket of each side', [[]], [[B]], [[C]], [[B, C]]],
    ['neighbours finished', [[A, B]], [[B], [done(A)]], [[A], [done(B)]], [[], [done(A), done(B)]]],
    ['all finished, and one added', [[A, B]], [[], [done(A), done(B)]], [[A, B, C]], [[C], [done(A), done(B)]]],
    ['a move and a new title', [[A, B]], [[B], [done(A)]], [[`${A} page`, B]], [[B], [`${done(A)} page`]]],
    ['a removal beside an addition', [[A, B]], [[A]], [[A, B, C]], [[A, C]]],
    ['a new order and a new note', [[A, B, C]], [[C, A, B]], [[A, B, `${C} (WIP)`]], [[`${C} (WIP)`, A, B]]],
    [
      'criteria of one ticket',
      [[A, '  - [ ] one', '  - [ ] two']],
      [[A, '  - [x] one', '  - [ ] two', '  - [ ] three']],
      [[A, '  - [ ] one', '  - [x] two', '  - [ ] four']],
      [[A, '  - [x] one', '  - [x] two', '  - [ ] three', '  - [ ] four']],
    ],
    [
      'a clash of new ids, with a reference to each',
      [[A]],
      [[A, '  - After: T-002', B]],
      [[A, '- [ ] T-002 Audit', C, '  - After: T-002']],
      [[A, '  - After: T-002', B, '- [ ] T-004 Audit', C, '  - After: T-004']],
    ],
    [
      'a later change to a ticket that was renumbered',
      [['- [ ] T-002 Audit']],
      [[B, '- [ ] T-004 Audit']],
      [[C, '  - After: T-002'], ['- [x] T-002 Audit']],
      [[B, C, '  - After: T-004'], ['- [x] T-004 Audit']],
    ],
    [
      'a clash that the other side has already renumbered',
      [['- [ ] T-002 Audit']],
      [[], ['- [x] T-002 Audit']],
      [[B, '- [ ] T-004 Audit']],
      [[B], ['- [x] T-004 Audit']],
    ],
    [
      'two titles for one ticket, marking nothing else',
      [[A, B]],
      [[`${A} a`, B, C]],
      [[`${A} b`, `${B} (WIP)`]],
      [[...marked([`${A} a`], [`${A} b`]), `${B} (WIP)`, C]],
    ],
    ['a removal against a change', [[A, B]], [[B]], [[`${A} b`, B]], [[...marked([], [`${A} b`]), B]]],
    [
      'finished against dropped, each marked in its own section',
      [[A, B]],
      [[B], [done(A)]],
      [[B], [], [A]],
      [[B], marked([done(A)], []), marked([], [A])],
    ],
  ])('%s', (_, ...versions) => {
    const [base, ours, theirs, expected] = versions.map((sections) => tickets(...sections));
    expect(merge(TICKETS, base, ours, theirs)).toBe(expected);
  });

  test('CRLF, a comment and a missing final newline stay', () => {
    const file = (...lines) => ['<!-- 메모 -->  ', ...lines].join('\r\n');
    expect(merge(TICKETS, file(A), file(A, B), file(done(A), C))).toBe(file(done(A), B, C));
  });

  test('one side changing the line ends is no conflict', () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    expect(merge(TICKETS, list([A]), crlf(list([A, B])), list([A, C]))).toBe(crlf(list([A, B, C])));
  });

  test('both sides making the file', () => {
    expect(merge(TICKETS, '', tickets([A]), tickets(['- [ ] T-001 Audit']))).toBe(tickets([A, '- [ ] T-002 Audit']));
  });

  test('a placeholder that both sides replace goes', () => {
    expect(merge(TICKETS, tickets(['- 없음']), tickets([A]), tickets([B]))).toBe(tickets([A, B]));
  });

  test('a clash that cannot be renumbered keeps both', () => {
    const versions = { base: list([A]), ours: list([A, B]), theirs: list([A, '- [ ] T-002 Audit']) };
    expect(mergeDocument(TICKETS, versions).text).toBe(list([A, B, '- [ ] T-002 Audit']));
  });
});

test('a decision that each side moves to another state is a conflict, though its line is the same', () => {
  const file = (...states) =>
    ['Active', 'Proposed', 'Superseded'].map((state, index) => `## ${state}\n\n${list(states[index])}`).join('\n');
  const D = ['- D-001 Use JWT'];
  expect(merge(DECISIONS, file([], D, []), file(D, [], []), file([], [], D))).toBe(
    file(marked(D, []), [], marked([], D)),
  );
});

describe('failed attempts', () => {
  const file = (...records) => `# FAILURES.md\n${records.map((lines) => `\n${list(lines)}`).join('')}`;
  const F = (...fields) => ['## F-001 Cache it', ...fields];
  test.each([
    [
      'seen again on both sides',
      [F('- Seen: 2026-03-01 10:00')],
      [F('- Seen: 2026-03-01 10:00, 2026-03-02 10:00')],
      [F('- Seen: 2026-03-01 10:00, 2026-03-03 10:00', '- Instead: ask')],
      [F('- Seen: 2026-03-01 10:00, 2026-03-02 10:00, 2026-03-03 10:00', '- Instead: ask')],
    ],
    [
      'two new ones that end alike',
      [],
      [F('- Why: slow')],
      [['## F-001 Poll', '- Why: slow']],
      [F('- Why: slow'), ['## F-002 Poll', '- Why: slow']],
    ],
    [
      'two reasons',
      [F('- Why: a')],
      [F('- Why: b, c')],
      [F('- Why: d, e')],
      [F(...marked(['- Why: b, c'], ['- Why: d, e']))],
    ],
  ])('%s', (_, ...versions) => {
    const [base, ours, theirs, expected] = versions.map((records) => file(...records));
    expect(merge(FAILURES, base, ours, theirs)).toBe(expected);
  });
});

test('progress entries interleave by date, and two of one minute both stay', () => {
  const file = (...entries) =>
    `# PROGRESS.md\n${entries.map(([day, did]) => `\n## 2026-03-0${day} 10:00\n\n### Done\n- ${did}\n`).join('')}`;
  const [a, b, c, d] = ['1a', '2b', '3c', '3d'];
  expect(merge(PROGRESS, file(a), file(a, c), file(a, b, d))).toBe(file(a, b, c, d));
});
