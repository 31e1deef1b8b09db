import { describe, expect, test } from 'vitest';
import { DECISIONS } from '../../../src/core/documents/decisions';
import { findRecord, readDocument } from '../../../src/core/documents/document';
import { FAILURES } from '../../../src/core/documents/failures';
import { derivedHandle } from '../../../src/core/documents/ids';
import { TICKETS } from '../../../src/core/documents/tickets';
import { readyTickets } from '../../../src/core/documents/tickets/ready';
import { adoptedType } from '../../../src/core/documents/tools';
import { readEveryKind } from '../../../src/core/documents/tools/kinds';
import { readOutline } from '../../../src/core/documents/tools/outline';
import { TOOLS } from '../../../src/core/documents/tools/tools';
import { scan } from '../../../src/core/markdown/page';
import { operationsOn } from './operations';

const file = (text) => `${text.replaceAll('⏎', '\n')}\n`;
const at = (type, path) => operationsOn(adoptedType(type, path));
const gist = (records) => records.map(({ id, title, status }) => [id, title, status].filter(Boolean).join(' | '));
const kinds = (path, text) => readEveryKind(path, text).map(({ type }) => type.kind);

describe('Kiro', () => {
  const { read, change, add } = at(TICKETS, '.kiro/specs/loom/tasks.md');
  const tasks = file(
    '# Plan⏎⏎- [x] 1. Frame⏎- [-] 2. Warp⏎  - [~] 2.1 Wind⏎  - [ ]* 2.2 Test⏎⏎## Notes⏎⏎- [ ] Ask Mina',
  );

  test('a dash is in progress, a tilde queued, and an optional task open', () => {
    expect(gist(read(tasks))).toEqual([
      '1 | Frame | done',
      '2 | Warp | doing',
      '2.1 | Wind | todo',
      '2.2 | Test | todo',
    ]);
  });

  test.each([
    ['2.2', { status: 'doing' }, '[ ]* 2.2 Test', '[-]* 2.2 Test'],
    ['2.1', { status: 'doing' }, '[~] 2.1', '[-] 2.1'],
    ['2', { status: 'done' }, '[-] 2.', '[x] 2.'],
    ['2', { status: 'dropped', reason: 'no yarn' }, '[-] 2. Warp', '[ ] 2. Warp (Dropped: no yarn)'],
  ])('%s to %o is written in its marks', (id, patch, from, to) => {
    expect(change(tasks, id, patch)).toBe(tasks.replace(from, to));
  });

  test('a new task follows the last one and its sub-tasks', () => {
    expect(add(tasks, { title: 'Weave', status: 'todo' })).toBe(tasks.replace('Test\n', 'Test\n- [ ] 3. Weave\n'));
  });

  test('its file is known elsewhere by its text, and in other files a dash is still dropped', () => {
    const elsewhere = at(TICKETS, 'tasks.md');
    expect(elsewhere.read(file('# Implementation Plan⏎- [-] 1. Warp⏎  - _Requirements: 1.1_'))[0].status).toBe('doing');
    expect(elsewhere.read(file('- [-] Warp'))[0].status).toBe('dropped');
  });
});

describe('numbered sub-tasks', () => {
  const { read, open, change, add, move, remove } = operationsOn(TICKETS);
  const tasks = file(
    '## 1. Loom⏎⏎- [x] 1.1 Frame⏎  - [x] Level⏎  - [ ] 1.1.1 Sand⏎  - [ ] Oil⏎- [x] 1.2 Reed⏎  - [ ] 0.5 s a pass',
  );

  test('are tickets under their parent and phase, also when it is ticked', () => {
    expect(read(tasks)).toEqual([
      { id: '1.1', title: 'Frame', status: 'done', phase: '1. Loom' },
      { id: '1.1.1', title: 'Sand', status: 'todo', parent: '1.1', phase: '1. Loom' },
      { title: 'Oil', status: 'todo', parent: '1.1', phase: '1. Loom' },
      { id: '1.2', title: 'Reed', status: 'done', phase: '1. Loom' },
    ]);
    expect(change(tasks, '1.1.1', { status: 'done' })).toBe(tasks.replace('[ ] 1.1.1', '[x] 1.1.1'));
  });

  test('move with their parent, and are not left without one', () => {
    expect(gist(read(move(tasks, '1.1', 'after', '1.2'))).map((row) => row.split(' ')[0])).toEqual([
      '1.2',
      '1.1',
      '1.1.1',
      'Oil',
    ]);
    expect(() => move(tasks, '1.1.1', 'after', '1.2')).toThrow('cannot be written safely');
    expect(() => remove(tasks, '1.1')).toThrow('no parent');
  });

  test('a new ticket continues the last phase', () => {
    expect(add(file('## 1. A⏎- [ ] 1.1 A⏎- [ ] 1.2 B⏎## 2. B⏎- [ ] 2.1 C'), { title: 'D', status: 'todo' })).toContain(
      '- [ ] 2.2 D',
    );
  });

  test('wait for what their parent waits for', () => {
    const { records } = open(file('- [ ] 1. Frame⏎- [ ] 2. Warp (depends on 1)⏎  - [ ] 2.1 Wind'));
    expect(readyTickets(records).map(({ id }) => id)).toEqual(['1']);
  });

  test('a lone parent keeps the handle that it had', () => {
    const { records } = open(file('- [ ] 1. Frame⏎  - [ ] 1.1 Sand'));
    expect(findRecord(TICKETS, records, derivedHandle('T', '1. Frame')).id).toBe('1');
  });
});

describe('a task whose steps are its only status', () => {
  const { read, change } = at(TICKETS, 'docs/plans/loom.md');
  const plan = (one, two, note = '') =>
    file(
      `# Loom⏎⏎### Task 1: Frame${note}⏎⏎- [${one}] **Step 1: Saw**⏎- [${two}] **Step 2: Glue**⏎⏎### Task 2: Reed⏎⏎Buy one.⏎⏎## Checks⏎- [ ] a⏎- [ ] b⏎- [ ] c`,
    );

  test.each([
    [plan('x', 'x'), 'done'],
    [plan('x', ' '), 'doing'],
    [plan(' ', ' '), 'todo'],
    [plan('x', 'x', ' (In progress)'), 'done'],
    [plan('x', 'x', '⏎⏎**Status:** In review'), 'doing'],
  ])('follows them (%#)', (text, status) => {
    expect(gist(read(text))).toEqual([`1 | Frame | ${status}`, '2 | Reed | todo']);
  });

  test.each([
    [plan('x', ' '), { status: 'done' }, plan('x', 'x')],
    [plan(' ', ' '), { status: 'doing' }, plan(' ', ' ', ' (In progress)')],
    [plan(' ', ' ', ' (In progress)'), { status: 'done' }, plan('x', 'x')],
    [plan('x', 'x'), { status: 'todo' }, plan(' ', ' ')],
    [plan('x', ' '), { status: 'blocked', reason: 'no glue' }, plan('x', ' ', ' (Blocked: no glue)')],
  ])('is changed through them, with no Status line (%#)', (before, patch, after) => {
    expect(change(before, '1', patch)).toBe(after);
  });

  test('criteria are no steps', () => {
    const text = file('### Task 1: Frame⏎**Acceptance criteria:**⏎- [x] Level⏎### Task 2: Reed');
    expect(operationsOn(TICKETS).read(text)[0].status).toBe('unknown');
  });
});

describe('spec-kit', () => {
  test('tasks have their phase and what they depend on, and a closing checklist is none', () => {
    const tasks = file(
      '# Tasks: Loom⏎## Phase 1: Setup⏎### Models⏎- [X] T001 [P] Frame⏎- [ ] T002 Reed⏎## Phase 2: Use⏎- [ ] T003 Weave (depends on T001-T002)⏎## Validation Checklist⏎- [ ] Every model has a test',
    );
    expect(at(TICKETS, 'specs/001-loom/tasks.md').read(tasks)).toEqual([
      { id: 'T001', title: '[P] Frame', status: 'done', phase: 'Phase 1: Setup' },
      { id: 'T002', title: 'Reed', status: 'todo', phase: 'Phase 1: Setup' },
      {
        id: 'T003',
        title: 'Weave (depends on T001-T002)',
        status: 'todo',
        phase: 'Phase 2: Use',
        after: ['T001', 'T002'],
      },
    ]);
  });

  test('of its research, only a topic that says what was decided is a decision', () => {
    const { read, add } = at(DECISIONS, 'specs/001-loom/research.md');
    const research = file(
      '# Research⏎⏎## Wood⏎⏎**Decision**: Ash⏎⏎**Rationale**: It bends⏎⏎## Prior art⏎⏎Many.⏎⏎## Yarn⏎⏎### Decision⏎⏎Wool⏎⏎## Open points⏎⏎Dye.',
    );
    expect(read(research)).toEqual([
      { title: 'Wood', status: 'active', decision: 'Ash', why: 'It bends' },
      { title: 'Yarn', status: 'active', decision: 'Wool' },
    ]);
    expect(read(add(research, { title: 'No nails', status: 'active', why: 'They rust' })).at(-1)).toMatchObject({
      title: 'No nails',
      why: 'They rust',
    });
  });
});

describe('OpenSpec', () => {
  const { read } = at(DECISIONS, 'openspec/changes/add-loom/design.md');
  test.each([
    ['headings', '### 1. Use ash⏎⏎It bends.⏎⏎#### Detail⏎⏎### 2. Use wool⏎⏎Warm.'],
    ['bullets', '- Decision: Use ash⏎- Alternatives considered: oak⏎- Decision: Use wool'],
    ['numbers', '1. Use ash⏎   - Why: it bends⏎2. Use wool'],
    ['bold lines', '**Decision 1: Use ash**⏎⏎**Note**: dry it⏎- oak splits⏎⏎**Decision 2: Use wool**'],
    ['a table', '| Decision | Why |⏎|---|---|⏎| Use ash | It bends |⏎| Use wool | Warm |'],
  ])('decisions as %s are read from their section alone', (_, section) => {
    const design = file(`## Context⏎⏎- A shed⏎⏎## Decisions⏎⏎${section}⏎⏎## Risks / Trade-offs⏎⏎### Moths⏎⏎- Many`);
    expect(read(design).map(({ title }) => title)).toEqual(['Use ash', 'Use wool']);
  });

  test('every box is a task, also in an archived change', () => {
    const tasks = file('## 1. Frame⏎- [x] 1.1 Saw⏎## Definition of done⏎- [ ] It weaves');
    expect(at(TICKETS, 'openspec/changes/archive/2026-03-01-add-loom/tasks.md').read(tasks)).toHaveLength(2);
  });
});

describe('an ExecPlan', () => {
  const path = 'plans/002-loom.md';
  const plan = file(
    '# A loom⏎⏎## Purpose⏎⏎Cloth.⏎⏎## Progress⏎⏎- [x] (2026-04-02 09:00Z) Saw the frame.⏎- [ ] Fit the reed.⏎⏎## Surprises & Discoveries⏎⏎- Observation: Oak splits.⏎  Evidence: It split.⏎⏎## Decision Log⏎⏎- Decision: Use ash.⏎  Rationale: It bends.⏎⏎- Decision: Use wool.⏎  Rationale: Warm.⏎⏎## Validation and Acceptance⏎⏎- [ ] It weaves⏎⏎## Artifacts and Notes⏎⏎- 2026-04-01: Reworded.⏎- 2026-04-02: Reworded.⏎- 2026-04-03: Reworded.',
  );
  const [tickets, decisions] = [at(TICKETS, path), at(DECISIONS, path)];

  test('holds tickets and decisions, each in its section, and is no progress log', () => {
    expect(kinds(path, plan)).toEqual(['tickets', 'decisions']);
    expect(gist(tickets.read(plan))).toEqual(['Saw the frame. | done', 'Fit the reed. | todo']);
    expect(decisions.read(plan)).toEqual([
      { title: 'Use ash.', status: 'active', why: 'It bends.' },
      { title: 'Use wool.', status: 'active', why: 'Warm.' },
    ]);
  });

  test('a handle from when the time was part of the title still resolves', () => {
    const handle = derivedHandle('T', '(2026-04-02 09:00Z) Saw the frame.');
    expect(findRecord(TICKETS, tickets.open(plan).records, handle).title).toBe('Saw the frame.');
  });

  test('new records go into their sections, in its form', () => {
    expect(tickets.add(plan, { title: 'Weave.', status: 'todo' })).toBe(
      plan.replace('reed.\n', 'reed.\n- [ ] Weave.\n'),
    );
    expect(decisions.add(plan, { title: 'No nails.', status: 'active', why: 'Rust.' })).toBe(
      plan.replace('Warm.\n', 'Warm.\n- Decision: No nails.\n  Rationale: Rust.\n'),
    );
    expect(decisions.change(plan, 'Use ash.', { title: 'Use elm.' })).toBe(plan.replace('Use ash.', 'Use elm.'));
  });

  test.each([
    ['is empty', 'None yet.', 0],
    ['has dated paragraphs', '2026-04-02: Use ash, since it\nbends.\n\n2026-04-03: Use wool.', 2],
  ])('a log that %s takes a decision', (_, log, count) => {
    const text = plan.replace(/- Decision: Use ash.*Warm\./s, log);
    const added = decisions.read(decisions.add(text, { title: 'No nails.', status: 'active', why: 'Rust.' }));
    expect(added).toHaveLength(count + 1);
  });

  test('a log of plain prose is a problem', () => {
    const text = plan.replace(/- Decision: Use ash.*Warm\./s, 'We talked about the wood for a long time. '.repeat(4));
    expect(decisions.open(text)).toMatchObject({
      records: [],
      problems: [{ message: expect.stringContaining('No decision') }],
    });
  });

  test('its rule book holds no ticket', () => {
    const rules = file('# ExecPlans⏎An ExecPlan is a plan. Each ExecPlan has:⏎## Progress⏎- [x] A sample step');
    expect(at(TICKETS, 'PLANS.md').open(rules)).toMatchObject({ records: [], unrecognised: true });
  });
});

describe('planning-with-files', () => {
  const path = 'task_plan.md';
  const [tickets, decisions, failures] = [TICKETS, DECISIONS, FAILURES].map((type) => at(type, path));
  const plan = file(
    '# Task Plan: Loom⏎⏎## Goal⏎Cloth.⏎⏎## Phases⏎⏎### Phase 1: Frame⏎- [x] Saw⏎- **Status:** complete⏎⏎### Phase 2: Reed⏎- Ask the smith⏎- **Status:** pending⏎⏎## Decisions Made⏎| Decision | Rationale |⏎|---|---|⏎| Use ash | It bends |⏎| Use wool | Warm |⏎⏎## Errors Encountered⏎| Error | Attempt | Resolution |⏎|---|---|---|⏎| Oak split | 1 | Ash |⏎|  | 1 |  |',
  );

  test('phases are no decisions, and one with no box is a ticket in the words of the tool', () => {
    expect(kinds(path, plan)).toEqual(['tickets', 'decisions', 'failures']);
    expect(gist(decisions.read(plan))).toEqual(['Use ash | active', 'Use wool | active']);
    expect(gist(tickets.read(plan))).toEqual(['Saw | done', 'Phase 2: Reed | todo']);
    expect(tickets.change(plan, 'Phase 2: Reed', { status: 'doing' })).toBe(plan.replace('pending', 'in_progress'));
    expect(failures.read(plan)).toEqual([{ title: 'Oak split', instead: 'Ash' }]);
  });

  test('decisions and constraints are no work to do', () => {
    const text = file(
      '# Task Plan⏎## Decisions⏎- Use ash.⏎## Phases⏎- [completed] Saw.⏎- [completed] Glue.⏎## Constraints⏎- Never use nails.',
    );
    expect(gist(tickets.read(text))).toEqual(['Saw. | done', 'Glue. | done']);
  });

  test('a value that has no column follows the last cell', () => {
    const added = decisions.add(plan, { title: 'No nails', status: 'active', why: 'Rust', by: 'user', avoid: ['a|b'] });
    expect(added).toContain('| No nails | Rust<br>By: user<br>Avoid: `a\\|b` |');
    expect(decisions.change(added, 'No nails', { why: 'They rust', avoid: [] })).toContain(
      '| No nails | They rust<br>By: user |',
    );
    expect(gist(decisions.read(decisions.change(added, 'No nails', { status: 'superseded' }))).at(-1)).toBe(
      'No nails | superseded',
    );
    expect(failures.read(failures.add(plan, { title: 'Hot glue', why: 'It melts' })).at(-1)).toEqual({
      title: 'Hot glue',
      why: 'It melts',
    });
  });
});

describe('GSD', () => {
  const { read, open, change, add } = at(TICKETS, '.planning/ROADMAP.md');
  const roadmap = file(
    '# Roadmap⏎## Phases⏎- [ ] **Phase 1: Frame** - the wood⏎- [ ] **Phase 2: Reed** - the comb⏎## Phase Details⏎### Phase 1: Frame⏎- [x] 01-01-PLAN.md — Saw⏎### Phase 3: Dye⏎**Depends on**: Phases 1 and 2⏎### Phase 2: Reed⏎**Depends on**: Phase 1 (not Phase 3)⏎- [ ] 02-01: Bend⏎## Progress⏎| Phase | Status |⏎|---|---|⏎| 1. Frame | In progress |⏎| 2. Reed | Not started |',
  );

  test('phases and plans have the ids that are written', () => {
    expect(read(roadmap).map(({ id, title, parent, after }) => [id, title, parent, after])).toEqual([
      ['Phase 1', 'Frame', undefined, undefined],
      ['Phase 2', 'Reed', undefined, ['Phase 1']],
      ['01-01', 'Saw', 'Phase 1', undefined],
      ['Phase 3', 'Dye', undefined, ['Phase 1', 'Phase 2']],
      ['02-01', 'Bend', 'Phase 2', undefined],
    ]);
  });

  test.each([['phase 2'], ['2'], [derivedHandle('T', '**Phase 2: Reed** - the comb')]])('%s names Phase 2', (name) => {
    expect(findRecord(TICKETS, open(roadmap).records, name).id).toBe('Phase 2');
  });

  test('edits keep its form', () => {
    expect(change(roadmap, 'Phase 1', { status: 'done', title: 'Base' })).toBe(
      roadmap.replace('[ ] **Phase 1: Frame', '[x] **Phase 1: Base'),
    );
    expect(add(roadmap, { title: 'Oil', status: 'todo' })).toBe(roadmap.replace('Bend\n', 'Bend\n- [ ] 02-02: Oil\n'));
  });

  test('the decisions of its state file are those in their section', () => {
    const state = file(
      '# State⏎## Position⏎Status: Waiting⏎## Context⏎### Decisions⏎Lately:⏎⏎- [Init]: Use ash⏎- [Phase 01]: Use wool⏎### Blockers⏎- No smith⏎## Next⏎The reed.',
    );
    expect(gist(at(DECISIONS, '.planning/STATE.md').read(state))).toEqual([
      '[Init]: Use ash | active',
      '[Phase 01]: Use wool | active',
    ]);
  });
});

test("Cline's progress file gives the open work, and a problem", () => {
  const text = file(
    "# Progress⏎## What Works⏎* The frame.⏎## What's Left to Build⏎* A reed.⏎* A pedal.⏎## Ongoing Work⏎* The warp.",
  );
  const { read, problems } = at(TICKETS, 'memory-bank/progress.md');
  expect(gist(read(text))).toEqual(['A reed. | todo', 'A pedal. | todo', 'The warp. | doing']);
  expect(problems(text)).toHaveLength(1);
});

describe('what is not surely settled', () => {
  const statusOf = (text) => readDocument(DECISIONS, file(text)).records[0].status;
  const adr = (status) => `# 1. Use oak⏎⏎## Status⏎⏎${status}⏎⏎## Context⏎⏎Wood.⏎⏎## Decision⏎⏎Oak.`;

  test.each([
    ['Accepted⏎⏎* Superseded by [ADR 2](0002-ash.md)', 'superseded'],
    ['Accepted⏎⏎Superceded by [2. Use ash](0002-ash.md)', 'superseded'],
    ['Accepted⏎⏎Supersedes [ADR 0](0000-pine.md)', 'active'],
    ['Accepted⏎⏎Superseded by: none', 'active'],
    ['Accepted⏎⏎Partly superseded by ADR 2', 'active'],
    ['Mulling', 'proposed'],
  ])('an ADR whose status is %s is %s', (status, expected) => {
    expect(statusOf(adr(status))).toBe(expected);
  });

  test('topics of a file that is no decision log are only proposed, with a problem', () => {
    const notes = at(DECISIONS, 'notes.md').open(file('# Notes⏎## Wood⏎Ash is nice.⏎## Yarn⏎Wool, perhaps.'));
    expect(notes.records.map(({ status }) => status)).toEqual(['proposed', 'proposed']);
    expect(notes.problems[0].message).toContain('Nothing marks these as decisions');
  });
});

test.each([
  [
    'spec-kit',
    [
      '# Plan⏎## Summary⏎Weave⏎cloth.⏎⏎More.⏎## Context⏎**Constraints**: No nails⏎**Scale**: One',
      '## Success Criteria *(mandatory)*⏎### Outcomes⏎- It weaves⏎## Out of Scope⏎- Dye',
    ],
    { goal: 'Weave cloth.', constraints: ['No nails'], nonGoals: ['Dye'], doneWhen: ['It weaves'] },
  ],
  [
    'OpenSpec',
    ['## Why⏎We need:⏎- cloth', '## Goals / Non-Goals⏎**Goals:**⏎- Weave⏎⏎**Non-Goals:**⏎- Dye⏎- Spin⏎## Decisions'],
    { goal: 'We need:\ncloth', nonGoals: ['Dye', 'Spin'] },
  ],
  [
    'superpowers',
    ['# Loom⏎**Goal:** Weave.⏎⏎## Global Constraints⏎- No nails⏎### Task 1: A⏎**Constraints:** Slowly'],
    { goal: 'Weave.', constraints: ['No nails'] },
  ],
  [
    'ExecPlan',
    ['# A loom⏎## Surprises & Discoveries⏎- Observation: Oak splits.'],
    { goal: 'A loom', discoveries: ['Oak splits.'] },
  ],
])('the goal and bounds of a %s plan', (name, texts, outline) => {
  const pages = texts.map((text) => scan(file(text)));
  expect(readOutline(pages, TOOLS.find((tool) => tool.name === name).outline)).toMatchObject(outline);
});
