import { describe, expect, test } from 'vitest';
import { TICKETS } from '../../../src/core/documents/tickets';
import { lines, operationsOn } from './operations.js';

const { open, read, problems, add, change, move, remove } = operationsOn(TICKETS);

/** `⏎` is a line break. */
const file = (text) => `${text.replaceAll('⏎', '\n')}\n`;
const summary = (text) =>
  read(text)
    .map(({ id, title, status }) => [id, title, status].filter(Boolean).join(' '))
    .join('; ');

const FORMS = [
  [
    'plain headings by state',
    '# Plan⏎## To do⏎### Export⏎Text.⏎- a note⏎### Print⏎More.⏎## Done⏎### Import⏎Text.',
    'Export todo; Print todo; Import done',
  ],
  [
    'a bold Status field',
    '## Epic 1⏎⏎### B1. Import⏎**Status**: ✅ Complete (beta)⏎⏎### B2. Export⏎**Status**: 🔄 In Progress',
    'B1 Import done; B2 Export doing',
  ],
  [
    'a field that is all bold',
    '## K1 · Import⏎**Status: DONE** (abc123)⏎⏎## K2 · Export⏎**Status: TODO**',
    'K1 Import done; K2 Export todo',
  ],
  [
    'a field among others',
    '### K-1 Import⏎**Size:** S · **Status:** Done · **Owner:** web⏎### K-2 Export⏎Size: M | Status: open',
    'K-1 Import done; K-2 Export todo',
  ],
  [
    'a Status sub-heading',
    '## K-1 Import⏎⏎### Status⏎⏎Done⏎⏎## K-2 Export⏎⏎### Status⏎⏎Not started',
    'K-1 Import done; K-2 Export todo',
  ],
  [
    'a two-column table of fields',
    '## K-1 Import⏎⏎| Field | Value |⏎|---|---|⏎| Status | Done |⏎⏎## K-2 Export⏎⏎| Field | Value |⏎|---|---|⏎| **Status** | Open |',
    'K-1 Import done; K-2 Export todo',
  ],
  [
    'Korean fields',
    '## 작업 1: 가져오기⏎- 상태: 완료⏎⏎## 작업 2: 내보내기⏎- 상태: 미완료',
    '1 가져오기 done; 2 내보내기 todo',
  ],
  [
    'fields and no ids',
    '# Tasks⏎## Import⏎Status: done⏎## Export⏎Status: not done⏎## Notes⏎Go slowly.',
    'Import done; Export todo',
  ],
  [
    'an icon before the id',
    '## 🔴 Urgent⏎### ✅ K-1 · Import⏎### K-2 · Export⏎### 🔴 K-3 · Print',
    'K-1 Import done; K-2 Export todo; K-3 Print todo',
  ],
  [
    'a mark after the title',
    '### K-1 · Import — ✅ Fixed (v2)⏎### K-2 · Export — Review the layout⏎### K-3 Print [WIP]',
    'K-1 Import done; K-2 Export — Review the layout todo; K-3 Print doing',
  ],
  [
    'a box in the heading',
    '### [x] K-1: Import⏎- [ ] left over⏎### [ ] K-2: Export',
    'K-1 Import done; K-2 Export todo',
  ],
  ['a tag after the id', '### K-1 [DONE] Import⏎### K-2 [TODO] Export', 'K-1 Import done; K-2 Export todo'],
  ['a struck title', '### ~~K-1: Import~~⏎### K-2: Export', 'K-1 Import done; K-2 Export unknown'],
  [
    'sections by state',
    '# Backlog⏎⏎## To do⏎⏎### K-2 Export⏎⏎Text.⏎⏎## Completed tasks⏎⏎### K-1 Import',
    'K-2 Export todo; K-1 Import done',
  ],
  [
    'a finished phase',
    '## M1: Start ✅ COMPLETE⏎### M1-001: Import⏎- [x] a⏎## M2: Next⏎### M2-001: Export⏎- [ ] b',
    'M1-001 Import done; M2-001 Export unknown',
  ],
  [
    'no status',
    '## Milestones⏎### M1: Start⏎## E0 — Base⏎### E0-T1 Import⏎- [x] a⏎- [ ] b⏎- [ ] c⏎### E0-T2 Export⏎#### 1. First step',
    'E0-T1 Import unknown; E0-T2 Export unknown',
  ],
  [
    'a word before the number',
    '## Phase 1⏎### Ticket 1.1 — Import⏎- [ ] a⏎### Ticket #2: Export⏎- [ ] b',
    '1.1 Import unknown; #2 Export unknown',
  ],
  [
    'numbers and ticket fields',
    '## 1. Import⏎**Priority:** high⏎## 2. Export⏎Text.',
    '1 Import unknown; 2 Export unknown',
  ],
  [
    'levels that drift',
    '# Epic A⏎## A1. Import⏎# A2. Export⏎## A3. Print',
    'A1 Import unknown; A2 Export unknown; A3 Print unknown',
  ],
  [
    'a template and a summary',
    '## Template⏎### K-XXX: [title]⏎Status: Todo⏎## List⏎### K-1: Import⏎Status: Done⏎## Summary⏎- K-1 is next',
    'K-1 Import done',
  ],
  [
    'bold paragraphs',
    '## M0 — Base⏎⏎**1. Import**⏎Text.⏎⏎**2. Export** [dep: 1]⏎More.',
    '1 Import unknown; 2 Export unknown',
  ],
  [
    'tables',
    '## P1 — Now⏎| id | title | status | note |⏎|-|-|-|-|⏎| K1 | Import | done | c \\| d |⏎| K2 | Export | open | |⏎⏎| Theme | Ids |⏎|-|-|⏎| Files | K1, K2 |',
    'K1 Import done; K2 Export todo',
  ],
  [
    'a Korean table with no ids',
    '| 우선순위 | 작업명 | 상태 |⏎|---|---|---|⏎| P1 | 가져오기 | ✅ 완료 |⏎| P2 | 내보내기 | 대기 |',
    '가져오기 done; 내보내기 todo',
  ],
  [
    'a table of boxes',
    '| Task # | Status | What is needed |⏎|---|---|---|⏎| K-1 | `[x]` | Import |⏎| K-2 | `[ ]` | Export |',
    'K-1 Import done; K-2 Export todo',
  ],
  [
    'a table of icons',
    '| # | Task | Status |⏎|---|---|---|⏎| 1 | Import | ✅ |⏎| 2 | Export | ⬜ |',
    '1 Import done; 2 Export todo',
  ],
  [
    'a status table above headings with none',
    '| ID | Title | Status |⏎|-|-|-|⏎| K-1 | Import | Done |⏎| K-2 | Export | Open |⏎⏎## K-1 Import⏎## K-2 Export',
    'K-1 Import done; K-2 Export todo',
  ],
  ['plain bullets by state', '## Doing⏎- Export⏎⏎## Done⏎- Import', 'Export doing; Import done'],
  ['plain bullets with icons', '## Files⏎- ✅ Import⏎- ⬜ Export', 'Import done; Export todo'],
  ['plain bullets with ids', '- K-1: Import (done)⏎- K-2: Export', 'K-1 Import done; K-2 Export todo'],
  [
    'boxes under phases',
    '## 1. Goal⏎Text.⏎### Phase 1. Start⏎**Status:** done⏎- [x] Import⏎### 2.1 Later⏎- [ ] Export⏎## Success criteria⏎- [ ] Fast',
    'Import done; Export todo',
  ],
  ['boxes with outline numbers', '- [x] 1.1 Import⏎- [ ] 1.2 Export', '1.1 Import done; 1.2 Export todo'],
  [
    'boxes with bold titles',
    '- [x] **K-1: Import** from disk⏎- [ ] **K-2: Export**',
    'K-1 Import done; K-2 Export todo',
  ],
  [
    'boxes with a Status below',
    '- [ ] K-1 Import⏎  - Status: In progress⏎- [ ] K-2 Export',
    'K-1 Import doing; K-2 Export todo',
  ],
  ['boxes with other marks', '- [!] K-1 Import⏎- [ ]* K-2 Export', 'K-1 Import blocked; K-2 Export todo'],
  [
    'a legend for the boxes',
    'Key: `[-]` in progress, `[~]` = skipped for now.⏎⏎- [-] K-1 Import⏎- [~] K-2 Export⏎- [/] K-3 Print',
    'K-1 Import doing; K-2 Export dropped; K-3 Print doing',
  ],
  [
    'a title that opens like a legend',
    '- [-] Review the import⏎- [ ] Export',
    'Review the import dropped; Export todo',
  ],
  ['a wide separator', '- [x] **K-1｜Import**⏎- [ ] **K-2｜Export**', 'K-1 Import done; K-2 Export todo'],
  [
    'conventions above',
    '# A⏎## Ticket conventions⏎- Status: `Done` or `Open`⏎## K-1 Import⏎Status: Open',
    'K-1 Import todo',
  ],
  ['other boxes in headings', '### [~] K1 · Import⏎### [x] K2 · Export', 'K1 Import doing; K2 Export done'],
  [
    'statuses that run on',
    '## K-1 A⏎Status: Done ✅ every test passes⏎## K-2 B⏎Size: S, Status: built per the sketch⏎## K-3 C⏎Status — ~~Done~~ Not yet started',
    'K-1 A done; K-2 B done; K-3 C todo',
  ],
  [
    'tags before the id',
    '## [P0] K-1: Import ✅⏎## DONE: K-2 Export⏎## [P1] K-3: Print',
    'K-1 Import done; K-2 Export done; K-3 Print todo',
  ],
  [
    'an ID field',
    '### Import⏎- **ID:** `K-1`⏎- **Status:** Done⏎### Export⏎- **ID:** `K-2`⏎- **Status:** Open',
    'K-1 Import done; K-2 Export todo',
  ],
  [
    'ids with no digits',
    '### FILE-IN: Import⏎Status: done⏎### FILE-OUT: Export⏎Status: open',
    'FILE-IN Import done; FILE-OUT Export todo',
  ],
  ['lettered headings', '## Ticket A: Import (done)⏎## Ticket B: Export', 'A Import done; B Export todo'],
  [
    'statuses in a closing list',
    '## K1 Import⏎Status: done⏎## K2 Export⏎## K3 Print⏎## K4 Scan⏎## Where we are⏎- K1: TODO⏎- K2: IN PROGRESS⏎- [x] K3',
    'K1 Import done; K2 Export doing; K3 Print done; K4 Scan unknown',
  ],
  [
    'a table with no status column',
    '| ID | Task |⏎|-|-|⏎| K-1 | Import |⏎| K-2 | ✅ Export |',
    'K-1 Import unknown; K-2 Export done',
  ],
  [
    'a table per state',
    '## Backlog⏎| ID | Task |⏎|-|-|⏎| K-2 | Export |⏎## 끝난 일⏎| | 무엇 |⏎|-|-|⏎| K-1 | Import |',
    'K-2 Export todo; K-1 Import done',
  ],
  [
    'a status column with no header',
    '| | # | Task |⏎|-|-|-|⏎| | | **Files** |⏎| [x] | 1 | Import |⏎| [ ] | 2 | Export |⏎| [ ] | 3 | Print |',
    '1 Import done; 2 Export todo; 3 Print todo',
  ],
  [
    'ids in the title column',
    '| Task | Status |⏎|-|-|⏎| K-1 Import | Done |⏎| **K-2** — Export | Todo |',
    'K-1 Import done; K-2 Export todo',
  ],
  [
    'open headings and finished bullets',
    '# A⏎## Open⏎### K-3 Print⏎Status: todo⏎### K-4 Scan⏎Status: todo⏎## Done⏎- K-1 Import⏎- K-2 Export',
    'K-3 Print todo; K-4 Scan todo; K-1 Import done; K-2 Export done',
  ],
  [
    'open boxes and a finished table',
    '## Next⏎- [ ] K-2 Export⏎- [ ] K-3 Print⏎## Shipped⏎| ID | Task |⏎|-|-|⏎| K-1 | Import |',
    'K-2 Export todo; K-3 Print todo; K-1 Import done',
  ],
  [
    'boxes numbered below their heading',
    '### K1.1 Files⏎- [x] K1.1.1: Import⏎- [ ] K1.1.2: Export',
    'K1.1.1 Import done; K1.1.2 Export todo',
  ],
  [
    'a list with one tick',
    '## Files⏎- ✅ Import⏎- Export⏎- Print⏎- Scan',
    'Import done; Export todo; Print todo; Scan todo',
  ],
];

describe.each(FORMS)('tickets with %s', (_, source, expected) => {
  const text = file(source);

  test('are read, also with CRLF and decomposed Hangul', () => {
    expect(summary(text)).toBe(expected);
    expect(summary(text.replaceAll('\n', '\r\n').normalize('NFD'))).toBe(expected);
    expect(problems(text)).toEqual([]);
  });

  test('take every status in turn, and a new title', () => {
    const patches = [
      { status: 'doing' },
      { status: 'blocked', reason: 'no key (yet)' },
      { status: 'done' },
      { status: 'dropped', reason: 'a | b' },
      { status: 'todo' },
      { title: 'New — Done' },
    ];
    for (const { id, title, derived } of open(text).records) {
      let edited = text;
      for (const patch of patches) {
        edited = change(edited, derived ? title : id, patch);
        expect(
          read(edited).find((ticket) => ticket.title === (patch.title ?? title)),
          edited,
        ).toMatchObject(patch);
      }
      expect(edited).not.toMatch(/no key|a \\?\| b/);
    }
  });

  test('take a new ticket', () => {
    for (const status of ['todo', 'doing']) {
      const after = add(text, { title: 'Share: a | b (Done)', status });
      expect(read(after).filter(({ title }) => title === 'Share: a | b (Done)')).toMatchObject([{ status }]);
      expect(problems(after)).toEqual([]);
    }
  });
});

describe("an edit follows the file's own words", () => {
  test.each([
    [
      '### A-1 X⏎**Status**: ✅ Shipped⏎### A-2 Y⏎**Status**: Open (since May)  ',
      '### A-1 X⏎**Status**: ✅ Shipped⏎### A-2 Y⏎**Status**: ✅ Shipped (since May)  ',
    ],
    ['### A-2 Y⏎- 상태: `진행중`', '### A-2 Y⏎- 상태: `완료`'],
    ['### ✅ A-1 X⏎### A-2 Y', '### ✅ A-1 X⏎### ✅ A-2 Y'],
    ['### A-1 X — ✅ Fixed⏎### A-2 Y', '### A-1 X — ✅ Fixed⏎### A-2 Y — ✅ Fixed'],
    ['### A-2 Y⏎⏎Text.', '### A-2 Y⏎⏎**Status:** Done⏎⏎Text.'],
    ['### A-2 Y⏎- **Size:** S', '### A-2 Y⏎- **Status:** Done⏎- **Size:** S'],
    ['|ID|Task|⏎|-|-|⏎|A-1|X|⏎|A-2|Y|', '|ID|Task|⏎|-|-|⏎|A-1|X|⏎|A-2|Y (Done)|'],
    ['- A-1 X⏎- A-2 Y', '- A-1 X⏎- A-2 Y⏎  - Status: Done'],
    ['|ID|Task|Status|⏎|-|-|-|⏎|A-2|Y|  OPEN |', '|ID|Task|Status|⏎|-|-|-|⏎|A-2|Y|  DONE |'],
    ['# A⏎⏎## Open⏎⏎### A-2 Y⏎Text.⏎⏎## Done⏎⏎### A-1 X', '# A⏎⏎## Open⏎⏎## Done⏎⏎### A-1 X⏎⏎### A-2 Y⏎Text.'],
  ])('finishing A-2 in %s', (before, after) => {
    expect(change(file(before), 'A-2', { status: 'done' })).toBe(file(after));
  });

  test.each([
    ['### JOB-09 — X⏎**Status**: Open⏎⏎---⏎⏎### JOB-10 — Y⏎**Status**: Open', '⏎---⏎⏎### JOB-11 — Z⏎**Status**: Open'],
    ['### ✅ Ticket 1: X', '⏎### Ticket 2: Z'],
    ['| # | Task | Status | Note |⏎|-|-|-|-|⏎| 7 | X | pending | a |', '| 8 | Z | pending |  |'],
    ['* [x] **K-1**: X', '* [ ] **K-2**: Z'],
    ['- [x] X', '- [ ] Z'],
    ['### X⏎- ID: K-1⏎- Status: Open', '⏎### Z⏎- ID: K-2⏎- Status: Open'],
    ['| Task | Status |⏎|-|-|⏎| K-1: X | open |', '| K-2: Z | open |'],
  ])('adding to %s', (before, added) => {
    expect(add(file(before), { title: 'Z', status: 'todo' })).toBe(file(before) + file(added));
  });
});

test('dependencies are ids, wherever they are given', () => {
  const text = file(
    '### K-1 A⏎- **Depends on:** —⏎### K-2 B⏎- **Blocked by:** K-1, the new API⏎### K-3 C⏎Small (depends: K-1, K-2).',
  );
  expect(read(text).map(({ after }) => after)).toEqual([undefined, ['K-1'], ['K-1', 'K-2']]);
  expect(read(change(text, 'K-1', { after: ['K-9'] }))[0].after).toEqual(['K-9']);
});

test('rows and headings move and go', () => {
  const table = (...rows) => lines('| ID | Task | Status |', '|-|-|-|', ...rows.map((id) => `| ${id} | X | open |`));
  expect(move(table('K-1', 'K-2'), 'K-2', 'before', 'K-1')).toBe(table('K-2', 'K-1'));
  expect(remove(table('K-1'), 'K-1')).toBe(table());
  expect(problems(table())).toEqual([]);
  expect(remove(file('# A⏎⏎## K-1 X⏎a⏎⏎## K-2 Y'), 'K-1')).toBe(file('# A⏎⏎## K-2 Y'));
});

test.each([
  ['a status that is not understood', '## K-1 A⏎Status: sketched', 2, 'not understood'],
  [
    'headings that are only numbered',
    '# Guide⏎## 1. Write⏎Text.⏎## 2. Close⏎Text.',
    2,
    'only because they are numbered',
  ],
  ['a ticket in another form than the rest', '- [ ] T-1 A⏎- [ ] T-2 B⏎- T-3 C', 3, 'T-3 is not read as a ticket'],
  ['many unnumbered ones in another form', '## Todo⏎- [ ] A⏎- [ ] B⏎## Done⏎- C⏎- D', 5, 'like 1 more'],
  ['a list that nothing marks as tickets', '1. Import⏎2. Export⏎3. Print', 1, 'only because they are listed'],
])('%s is reported', (_, text, line, message) => {
  const doubt = message.startsWith('only because') || undefined;
  expect(problems(file(text))).toEqual([{ line, message: expect.stringContaining(message), doubt }]);
});

test('a preamble with a goal and a pointer holds no ticket', () => {
  const index = (active) =>
    file(
      `# TICKETS.md⏎> One list.  ⏎⏎## Original Goal⏎- Ship search⏎⏎## Current Best Next Ticket⏎- T-0001 (the index)⏎⏎## Deferred But Important⏎- Tidy the logs⏎⏎## Active⏎${active}⏎⏎## Done⏎- 없음`,
    );
  expect([summary(index('- [ ] T-0001 Index')), problems(index('- [ ] T-0001 Index'))]).toEqual([
    'T-0001 Index todo',
    [],
  ]);
  expect([summary(index('- 없음')), problems(index('- 없음'))]).toEqual(['', []]);
});
