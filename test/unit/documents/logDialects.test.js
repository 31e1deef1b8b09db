import { describe, expect, test } from 'vitest';
import { FAILURES } from '../../../src/core/documents/failures';
import { readAsLikeliest } from '../../../src/core/documents/kindOfFile';
import { PROGRESS } from '../../../src/core/documents/progress';
import { findDate } from '../../../src/core/time';
import { operationsOn } from './operations.js';

/** `⏎` is a line break. */
const file = (text) => `${text.replaceAll('⏎', '\n')}\n`;

describe('failed attempts', () => {
  const { read, problems, add, change } = operationsOn(FAILURES);
  const summary = (text) => read(text).map(({ title, why }) => [title, why].filter(Boolean).join(' = '));
  const NEW = { title: 'Retry: twice', why: 'still fails', seen: ['2026-05-06 10:00'] };

  describe.each([
    [
      'counted headings',
      '# Dead ends⏎## Attempt 1: Polling⏎### Why It Failed⏎Slow.⏎## Lessons⏎- Measure⏎## Attempt 2: Events⏎**Result**: ✅ Success',
      ['Attempt 1: Polling = Slow.'],
    ],
    ['counted bullets', '# Failed Attempts⏎- **Attempt 1**: polling missed renames', ['polling missed renames']],
    ['pipe lines', '# Failed⏎2026-01-09 | stale list | polling | slow', ['polling = slow']],
    ['a table', '| Approach | Why it failed |⏎|-|-|⏎| Polling | slow |', ['Polling = slow']],
    [
      'a section of a handoff',
      '# Handoff⏎## Done⏎- Login⏎## What Didn’t Work (avoid)⏎- **Polling**: slow⏎- Locks — they⏎  went stale⏎## Next⏎- Logout',
      ['Polling = slow', 'Locks = they went stale'],
    ],
    ['a Korean section', '# 인계⏎## 폐기한 가설⏎- 폴링: 느리다⏎⏎## 다음 행동⏎1. 확인', ['폴링 = 느리다']],
    [
      'headings in a section',
      '# Handoff⏎## Failed approaches⏎### Polling⏎- Why: slow⏎## Decisions⏎### SQLite⏎- Reason: small',
      ['Polling = slow'],
    ],
    [
      'a label in each entry of a log',
      '## 2026-01-09⏎**Failed attempts:**⏎- Polling: slow⏎⏎**Next:**⏎- Events',
      ['Polling = slow'],
    ],
    [
      'paragraphs that open in bold',
      "# Notes⏎## What didn't work, and why⏎⏎**Polling.** It was⏎slow.",
      ['Polling. = It was slow.'],
    ],
    [
      'a section in other words',
      '# H⏎## State⏎- Fine⏎## Ideas we tried and rolled back⏎- Polling: slow',
      ['Polling = slow'],
    ],
    [
      'a Korean section in other words',
      '# 인계⏎## 상태⏎- 좋음⏎## 해 본 뒤 포기한 것⏎- 폴링: 느리다',
      ['폴링 = 느리다'],
    ],
    [
      'a heading worded like a section',
      '# Log⏎## Tried polling, and it failed⏎- Why: slow',
      ['Tried polling, and it failed = slow'],
    ],
    ['an empty section', '# Handoff⏎## Done⏎- Login⏎## Failed attempts⏎- None', []],
  ])('in %s', (_, source, expected) => {
    const text = file(source);

    test('are read', () => {
      expect(summary(text)).toEqual(expected);
      expect(summary(text.replaceAll('\n', '\r\n').normalize('NFD'))).toEqual(expected);
      expect(problems(text)).toEqual([]);
    });

    test('take another, whose reason can be changed', () => {
      const after = add(text, NEW);
      const { title } = read(after).find(({ why }) => why === NEW.why);
      expect(title).toContain(NEW.title);
      expect(summary(change(after, title, { why: 'no' }))).toEqual([...expected, `${title} = no`]);
    });
  });

  test('bullets that nothing marks as failed are reported', () => {
    expect(problems(file('# H⏎## State⏎- Fine⏎## Misses⏎- Polling'))).toMatchObject([{ line: 3 }]);
  });

  test('a section of prose is reported', () => {
    expect(problems(file('# H⏎## Dead ends⏎We tried polling.'))).toMatchObject([{ line: 3 }]);
  });

  test.each([
    ['## Attempt 4: A⏎**Why it failed**: b', '⏎## Attempt 5: C⏎**Why it failed**: d'],
    ['# H⏎## Dead ends⏎* **A** — b', '* **C** — d'],
  ])('a new one follows %s', (before, added) => {
    expect(add(file(before), { title: 'C', why: 'd', id: undefined })).toBe(file(before) + file(added));
  });
});

describe('progress', () => {
  const { read, add } = operationsOn(PROGRESS);
  const NEW = { title: '2026-05-06 10:00', done: ['c'] };

  test.each([
    [
      'sessions whose level drifts',
      '# 일지⏎### 세션 1 (2026-01-09) - 시작⏎- 색인⏎## 세션 2 (2026-01-10)⏎## 누적 결과 (2026-01-10 기준)',
      [{ date: '2026-01-09', notes: ['색인'] }, { date: '2026-01-10' }],
    ],
    [
      'a dated title above dated entries',
      '# Log 2026-01-01⏎## Jan 9, 2026⏎- **Completed**: a⏎- **Blocked**: None',
      [{ date: '2026-01-09', done: ['a'] }],
    ],
    [
      'phases with a date each',
      '# Log⏎## Phase 0 — Start⏎⏎Date: 2026-01-09⏎- a',
      [{ date: '2026-01-09', notes: ['a'] }],
    ],
    [
      'a date below the heading',
      '## Session 3⏎**Date:** 2026-01-09⏎### What I did⏎- a',
      [{ date: '2026-01-09', done: ['a'] }],
    ],
    [
      'a snapshot',
      '# State — 9 Jan 2026⏎## Completed⏎- a⏎## Next steps⏎1. b',
      [{ date: '2026-01-09', done: ['a'], next: ['b'] }],
    ],
    [
      'a table',
      '| Date | Work | Next |⏎|-|-|-|⏎| Jan 9, 2026 | Index | Search |',
      [{ date: '2026-01-09', title: 'Index', next: ['Search'] }],
    ],
    ['bold dates', '**2026-01-09** a⏎⏎**2026-01-10** b', [{ date: '2026-01-09' }, { title: '2026-01-10 b' }]],
    [
      'step lines',
      '## 20260109-search⏎- 2026-01-09 14:00 /plan 완료 (plan.md)⏎- 2026-01-09 /specify DONE⏎## Usage⏎- Read it',
      [{ date: '2026-01-09 14:00' }, { date: '2026-01-09' }],
    ],
  ])('is read from %s', (_, text, expected) => {
    expect(read(file(text))).toMatchObject(expected);
  });

  test('goes on top of a log that has its newest there', () => {
    expect(add(file('# Log⏎⏎## 2026-01-10⏎- Done: b⏎⏎## 2026-01-09⏎- Done: a'), NEW)).toBe(
      file('# Log⏎⏎## 2026-05-06 10:00⏎- Done: c⏎⏎## 2026-01-10⏎- Done: b⏎⏎## 2026-01-09⏎- Done: a'),
    );
  });

  test('is a bullet in a log of bullets', () => {
    expect(add(file('* 2026-01-09: a'), NEW)).toBe(file('* 2026-01-09: a⏎* 2026-05-06 10:00⏎  * Done: c'));
  });

  test('is a paragraph in a log of paragraphs', () => {
    expect(add(file('**2026-01-09** a'), NEW)).toBe(file('**2026-01-09** a⏎⏎**2026-05-06 10:00**⏎- Done: c'));
  });

  test.each([
    ['- 2026-01-09 14:00 /verify PASS', "another tool's gate"],
    ['# State 2026-01-09⏎## Done⏎- a', 'one snapshot'],
  ])('is not added to %s', (text, reason) => {
    expect(() => add(file(text), NEW)).toThrow(reason);
  });
});

test.each([
  ['2026년 3월 4일', '2026-03-04'],
  ['2026.3.4 9:05', '2026-03-04 09:05'],
  ['Wed, Mar 4th, 2026 02:30:00 PM', '2026-03-04 14:30'],
  ['4 March 2026', '2026-03-04'],
  ['03/04/2026', undefined],
  ['2026-13-01', undefined],
])('the date in %s is %s', (text, date) => {
  expect(findDate(text)).toBe(date);
});

test.each([
  ['DECISION_LOG.md', '- a', 'decisions'],
  ['작업목록.md', '- [ ] a', 'tickets'],
  ['a.md', '# Dead ends⏎- a: b', 'failures'],
  ['a.md', '## K-1 A⏎Status: done', 'tickets'],
  ['a.md', '## 2026-01-09⏎Built it.⏎## 2026-01-10⏎Shipped it.', 'progress'],
  ['0001-a.md', '# A⏎## Context⏎b⏎## Decision⏎c', 'decisions'],
  ['HANDOFF.md', '# Handoff⏎## Failed approaches⏎- a: b', 'failures'],
  ['HANDOFF.md', '# Handoff 2026-01-09⏎## Next steps⏎- a', 'progress'],
  ['PROGRESS.md', '# Build⏎## Checklist⏎- [x] a⏎- [ ] b', 'tickets'],
  ['README.md', '# Shelf⏎A library.⏎- small', undefined],
])('%s with %s holds %s', (name, text, kind) => {
  expect(readAsLikeliest(name, file(text))?.type.kind).toBe(kind);
});
