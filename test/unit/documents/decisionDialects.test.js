import { describe, expect, test } from 'vitest';
import { DECISIONS } from '../../../src/core/documents/decisions';
import { operationsOn } from './operations.js';

const { open, read, problems, add, change } = operationsOn(DECISIONS);

/** `⏎` is a line break. */
const file = (text) => `${text.replaceAll('⏎', '\n')}\n`;
const summary = (text) =>
  read(text)
    .map(({ id, title, status, date, why }) => [id, title, status, date, why].filter(Boolean).join(' '))
    .join('; ');

const NEW = { title: 'Cache it', status: 'active', date: '2026-05-06 10:00', by: 'agent', why: 'it is slow' };

describe.each([
  [
    'ids and bullet fields',
    '# Log⏎⏎## ADR-01: SQLite⏎- Date: 2026-01-09⏎- Rationale: one file⏎⏎## ADR-02: Cron⏎- Status: Superseded by ADR-01⏎⏎## Summary⏎Two.',
    'ADR-01 SQLite active 2026-01-09 one file; ADR-02 Cron superseded',
  ],
  [
    'sub-headings as fields',
    '## JD-1 — SQLite⏎⏎**Status:** Locked for now — see below⏎⏎### Context⏎⏎Small.⏎⏎### Rationale⏎⏎one file⏎⏎---⏎⏎## JD-2 — Cron⏎⏎**Status:** 🟡 Proposed',
    'JD-1 SQLite active one file; JD-2 Cron proposed',
  ],
  [
    'dated headings',
    '## [2026-01-09] — SQLite⏎**Why**: one file⏎⏎## [2026-01-10] — Cron⏎Simple.',
    'SQLite active 2026-01-09 one file; Cron active 2026-01-10',
  ],
  [
    'headings under dates',
    '## 기록 방식⏎- 날짜⏎⏎## 2026-01-09⏎⏎### 저장소⏎- 선택 이유: 파일 하나⏎⏎### 예약⏎본문',
    '저장소 active 2026-01-09 파일 하나; 예약 active 2026-01-09',
  ],
  [
    'counted headings',
    '### Decision 1: SQLite⏎**Chosen**: A⏎### Decision 2: Cron (superseded)',
    '1 SQLite active; 2 Cron superseded',
  ],
  [
    'the newest on top',
    '# Log⏎⏎## D2: Cron (2026-01-10)⏎- **Why**: simple⏎⏎## D1: SQLite⏎- **Why**: one file',
    'D2 Cron (2026-01-10) active 2026-01-10 simple; D1 SQLite active one file',
  ],
  [
    'a table',
    '| ID | Date | Decision | Rationale | Status |⏎|-|-|-|-|-|⏎| D-1 | 2026-01-09 | SQLite | one file | accepted |⏎| D-2 | | Cron | | open |',
    'D-1 SQLite active 2026-01-09 one file; D-2 Cron proposed',
  ],
  [
    'statuses in an index',
    '| ID | Title | Status |⏎|-|-|-|⏎| D-1 | Cron | Superseded |⏎⏎## D-1: Cron⏎Why: simple⏎⏎## D-2: SQLite⏎Why: one file',
    'D-1 Cron superseded simple; D-2 SQLite active one file',
  ],
  [
    'statuses that run on',
    '## D-1: Cron⏎Status: Superseded after the move⏎## D-2: Queue⏎Status: ❓ Not yet decided',
    'D-1 Cron superseded; D-2 Queue proposed',
  ],
  ['bold paragraphs', '**D1 — SQLite** since it is small.⏎⏎**D2 — Cron**', 'D1 SQLite active; D2 Cron active'],
  [
    'labelled headings',
    '# Log⏎## Decision: SQLite⏎- small⏎- quick⏎## Decision: Cron⏎- simple',
    'Decision: SQLite active; Decision: Cron active',
  ],
  ['a date after the title', '# Log⏎## SQLite — 2026-01-09⏎Small.', 'SQLite — 2026-01-09 active 2026-01-09'],
  [
    'dated bullets',
    '# Decisions⏎⏎- 2026-01-09: SQLite⏎  - Why: one file⏎- 2026-01-10: Cron',
    'SQLite active 2026-01-09 one file; Cron active 2026-01-10',
  ],
  [
    'wrapped bullets',
    '- 2026-01-09: Keep it all⏎  in one file⏎- 2026-01-10: Cron',
    'Keep it all in one file active 2026-01-09; Cron active 2026-01-10',
  ],
  ['bullets under dates', '## 2026-01-09⏎- SQLite⏎- Cron', 'SQLite active 2026-01-09; Cron active 2026-01-09'],
  ['a section of a handoff', '# Handoff⏎## Done⏎- Login⏎## Key decisions⏎- SQLite⏎## Next⏎- Logout', 'SQLite active'],
])('decisions with %s', (_, source, expected) => {
  const text = file(source);

  test('are read, also with CRLF and decomposed Hangul', () => {
    expect(summary(text)).toBe(expected);
    expect(summary(text.replaceAll('\n', '\r\n').normalize('NFD'))).toBe(expected);
    expect(problems(text)).toEqual([]);
  });

  test('take every status in turn, a rationale and a title', () => {
    for (const { id, title, derived } of open(text).records) {
      let edited = text;
      for (const patch of [
        { status: 'proposed' },
        { status: 'superseded' },
        { status: 'active' },
        { why: 'cheap' },
        { title: 'Other' },
      ]) {
        edited = change(edited, derived ? title : id, patch);
        expect(
          read(edited).find((one) => one.title === (patch.title ?? title)),
          edited,
        ).toMatchObject(patch);
      }
    }
  });

  test('take a new decision', () => {
    const added = read(add(text, NEW)).filter(({ title }) => title === NEW.title);
    expect(added).toMatchObject([{ status: 'active', why: NEW.why, date: expect.stringContaining('2026-05-06') }]);
  });
});

test.each([
  [
    '## ADR-09: A⏎- Date: 2026-01-09⏎- Reason: b',
    '⏎## ADR-10: Cache it⏎- Date: 2026-05-06 10:00⏎- By: agent⏎- Reason: it is slow',
  ],
  ['## 2026-01-09⏎⏎### 저장소⏎- 선택 이유: b', '⏎## 2026-05-06⏎⏎### Cache it⏎- 결정자: agent⏎- 선택 이유: it is slow'],
  ['| ID | 결정 | 이유 |⏎|-|-|-|⏎| D-001 | 가 | 나 |', '| D-002 | Cache it | it is slow |'],
])('a new decision follows %s', (before, added) => {
  expect(add(file(before), NEW)).toBe(file(before) + file(added));
});

test('a value for which a table has no column is refused', () => {
  expect(() => add(file('| ID | Decision |⏎|-|-|⏎| D-1 | A |'), NEW)).toThrow('no column for "why"');
});

test('topics are read as decisions, with a warning', () => {
  const text = file('# Design⏎## Storage⏎One file.⏎- small⏎## Jobs⏎Cron.');
  expect(summary(text)).toBe('Storage active; Jobs active');
  expect(problems(text)).toEqual([{ line: 2, message: expect.stringContaining('Each topic'), doubt: true }]);
});

describe('a file that is one decision', () => {
  const nygard = (status) =>
    file(`# 7. Use SQLite⏎⏎Date: 2026-01-09⏎⏎## Status⏎⏎${status}⏎⏎## Context⏎⏎Small.⏎⏎## Decision⏎⏎SQLite.`);
  const madr = (status) =>
    file(
      `---⏎status: ${status} # ours⏎---⏎# Use SQLite⏎⏎## Context and Problem Statement⏎⏎Small.⏎⏎## Decision Outcome⏎⏎SQLite.`,
    );

  test('gives its status in a section or in the front matter', () => {
    expect(summary(nygard('Superseded by [9. Postgres](0009-postgres.md)'))).toBe('7 Use SQLite superseded 2026-01-09');
    expect(read(madr('on hold'))).toEqual([
      { title: 'Use SQLite', status: 'proposed', context: 'Small.', decision: 'SQLite.' },
    ]);
  });

  test('has it changed there', () => {
    expect(change(nygard('Proposed'), '7', { status: 'active' })).toBe(nygard('Accepted'));
    expect(change(madr('accepted'), 'Use SQLite', { status: 'superseded' })).toBe(madr('superseded'));
  });

  test('refuses a second', () => {
    expect(() => add(nygard('Accepted'), NEW)).toThrow('one decision');
  });
});

test.each([
  ['**Superseded by:** D-2', 'superseded'],
  ['> Replaced by D-2 in May.', 'superseded'],
  ['- Superseded by: none', 'active'],
  ['The old queue is superseded by this.', 'active'],
])('a decision with the line %s is %s', (line, status) => {
  expect(read(file(`## D-1: Cron⏎${line}`))).toMatchObject([{ status }]);
});

test('several decisions under one heading are reported', () => {
  expect(problems(file('## 2026-01-09⏎- Decision: SQLite⏎- Decision: Cron'))).toMatchObject([
    { line: 1, message: expect.stringContaining('several decisions') },
  ]);
});
