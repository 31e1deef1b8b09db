/** A small file in each dialect, by kind of document and the dialect's name. `⏎` is a line break. */
const SOURCES = {
  tickets: [
    [
      'checkbox list',
      '# Tickets⏎⏎## Active⏎⏎- [ ] T-1 Import (In progress) #data⏎⏎  Read the file.⏎  - After: T-3⏎  - [x] It opens⏎  - Note: asked⏎- [ ] T-2 Export (Blocked: no key)⏎⏎## Done⏎⏎- [x] T-3 Print',
    ],
    [
      'checkbox list',
      '# 작업⏎⏎## 화면⏎⏎* [ ] 목록을 그린다⏎    * [ ] 빈 목록⏎* [x] 검색을 넣는다 <!-- 급함 -->⏎⏎## 서버⏎⏎* [~] 색인을 만든다',
    ],
    [
      'headings',
      '# Backlog⏎⏎## Data⏎⏎### K-1 Import⏎⏎**Status:** In progress⏎**Depends on:** K-2⏎⏎Read the file.⏎⏎#### Acceptance criteria⏎⏎- [ ] It opens⏎⏎#### Notes⏎⏎- asked⏎⏎---⏎⏎### K-2 Export⏎⏎**Status:** Blocked (no key)',
    ],
    [
      'headings',
      '# Backlog⏎⏎## Data⏎⏎### ✅ K-1 · Import⏎Read the file.⏎⏎---⏎⏎### K-2 · Export⏎- [ ] It saves⏎⏎## Looks⏎⏎### 🔄 K-3 · Print',
    ],
    [
      'table',
      '| ID | Title | Status | Depends on |⏎|---|---|---|---|⏎| K-1 | Import | done | |⏎| K-2 | Export | blocked (no key) | K-1 |',
    ],
    [
      'bold paragraphs',
      '# Work⏎⏎**K-1: Import**⏎Status: done⏎⏎Read the file.⏎⏎**K-2: Export**⏎Status: open⏎Depends on: K-1',
    ],
    [
      'plain list',
      '# Work⏎⏎- K-1: Import (Done)⏎  - Read the file.⏎- K-2: Export (In progress)⏎  - After: K-1⏎- K-3: Print (To do)',
    ],
  ],
  decisions: [
    [
      'list',
      '# Decisions⏎⏎## Active⏎⏎- D-1 Use SQLite⏎  - Why: one file⏎  - Paths: `db/**`⏎- D-2 Use cron⏎⏎## Superseded⏎⏎- D-3 Use files',
    ],
    [
      'headings',
      '# Log⏎⏎## ADR-1: SQLite⏎⏎- Date: 2026-01-09⏎- Status: Accepted⏎⏎### Context⏎⏎Small.⏎⏎### Rationale⏎⏎One file.⏎⏎## ADR-2: Cron⏎⏎- Status: Proposed',
    ],
    ['headings', '# 결정⏎⏎## [2026-01-09] 저장소⏎⏎**이유**: 파일 하나⏎⏎## [2026-01-10] 예약⏎⏎본문이 있다.'],
    [
      'table',
      '| ID | Date | Decision | Rationale | Status |⏎|-|-|-|-|-|⏎| D-1 | 2026-01-09 | SQLite | one file | accepted |⏎| D-2 | | Cron | | open |',
    ],
    ['plain list', '# Decisions⏎⏎- 2026-01-09: SQLite⏎  - Why: one file⏎- 2026-01-10: Cron'],
    ['bold paragraphs', '**D1 — SQLite** since it is small.⏎⏎**D2 — Cron**⏎Why: simple'],
    [
      'one per file',
      '# 1. Use SQLite⏎⏎Date: 2026-01-09⏎⏎## Status⏎⏎Accepted⏎⏎## Context⏎⏎Small.⏎⏎## Decision⏎⏎We use it.⏎⏎## Consequences⏎⏎One file.',
    ],
  ],
  failures: [
    [
      'headings',
      '# Failures⏎⏎## F-1 Polling⏎- Seen: 2026-01-09 10:00⏎- Why: slow⏎- Instead: events⏎- Avoid: `setInterval`⏎⏎## F-2 Locks⏎- Why: they went stale',
    ],
    ['list', '# Handoff⏎⏎## Failed approaches⏎⏎- **Polling**: slow⏎  - Instead: events⏎- Locks — they⏎  went stale'],
    ['table', '| Approach | Why it failed | Instead |⏎|-|-|-|⏎| Polling | slow | events |⏎| Locks | stale | |'],
    ['pipe lines', '# Failed⏎⏎2026-01-09 | stale list | polling | slow⏎2026-01-10 | a hang | locks | stale'],
  ],
  progress: [
    [
      'dated headings',
      '# Progress⏎⏎## 2026-01-09 10:00⏎⏎### Done⏎⏎- Import⏎⏎### Next⏎⏎- Export⏎- Print⏎⏎## 2026-01-10 10:00⏎⏎### Notes⏎⏎- Slow',
    ],
    ['dated lines', '# Progress⏎⏎- 2026-01-09 10:00 Built the import⏎- 2026-01-10 10:00 Built the export'],
    ['table', '| Date | Summary | Next |⏎|-|-|-|⏎| 2026-01-09 | Import | Export |⏎| 2026-01-10 | Export | Print |'],
    ['snapshot', '# State⏎⏎## Done⏎⏎- Import⏎⏎## Next⏎⏎- Export'],
  ],
  references: [
    [
      'headings',
      '# References⏎⏎## R-1 The manual⏎⏎- Source: https://example.com/manual⏎- Takeaways:⏎  - Short⏎  - Clear⏎- How we use it: daily',
    ],
  ],
  evidence: [
    ['headings', '# Evidence⏎⏎## E-1 Fees are whole cents⏎⏎- Kind: fact⏎- Source: `src/fees.js`⏎- Scope: fees'],
  ],
};

export const DIALECT_SAMPLES = Object.entries(SOURCES).flatMap(([kind, samples]) =>
  samples.map(([dialect, source]) => ({ kind, dialect, text: `${source.replaceAll('⏎', '\n')}\n` })),
);
