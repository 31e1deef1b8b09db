import { projectInProcess } from '../../support/inProcess.js';

export const text = (...lines) => `${lines.join('\n')}\n`;

export const SPEC_KIT = {
  'specs/001-frame/tasks.md': text('# Tasks: Frame', '', '## Phase 1: Setup', '', '- [x] T001 Plane the beams'),
  'specs/002-loom/spec.md': text(
    ...['# Feature Specification: Table loom', '', '## Success Criteria', '', '- A scarf takes one evening', ''],
    ...['## Out of Scope', '', '- Treadles'],
  ),
  'specs/002-loom/plan.md': text(
    ...['# Implementation Plan: Table loom', '', '## Summary', '', 'Weave cloth at the kitchen table.', ''],
    ...['## Technical Context', '', '**Constraints**: Folds flat'],
  ),
  'specs/002-loom/research.md': text(
    ...['# Research', '', '## Wood', '', '**Decision**: Use beech', '', '**Rationale**: It does not splinter', ''],
    ...['## Further reading', '', 'Two library books.'],
  ),
  'specs/002-loom/tasks.md': text(
    ...['# Tasks: Table loom', '', '## Phase 1: Setup', '', '- [X] T001 Buy the wood', '- [ ] T002 [P] Cut the sides'],
    ...['', '## Phase 2: Weaving', '', '- [ ] T003 [US1] Thread the reed (depends on T002)'],
    ...['  - [ ] T003a Count the ends', '  - [ ] T003b Tie the warp'],
  ),
  '.specify/feature.json': '{ "feature_directory": "specs/002-loom" }\n',
};

export const OPEN_SPEC = {
  'openspec/changes/add-shuttle/proposal.md': text('## Why', '', 'Passing the weft by hand is slow.'),
  'openspec/changes/add-shuttle/design.md': text(
    ...[
      '## Goals / Non-Goals',
      '',
      '**Goals:**',
      '- One throw for a row',
      '',
      '**Non-Goals:**',
      '- A flying shuttle',
      '',
    ],
    ...['## Decisions', '', '### Use a boat shuttle', '', 'It holds a bobbin.'],
  ),
  'openspec/changes/add-shuttle/tasks.md': text(
    ...['## 1. Shuttle', '', '- [x] 1.1 Body', '  - [ ] 1.1.1 Carve the hull', '  - [ ] 1.1.2 Drill the eye'],
    '- [x] 1.2 Bobbin',
  ),
};

export const KIRO = {
  '.kiro/specs/heddles/requirements.md': text(
    '# Requirements Document',
    '',
    '## Introduction',
    '',
    'Lift every other thread.',
  ),
  '.kiro/specs/heddles/tasks.md': text(
    ...['# Implementation Plan', '', '- [x] 1. Bend the wire', '  - _Requirements: 1.1_', ''],
    ...['- [-] 2. Hang the heddles', '  - _Requirements: 1.2_', '', '- [ ] 3. Try a shed', '  - _Requirements: 2.1_'],
  ),
};

export const SUPERPOWERS = {
  'docs/superpowers/plans/2026-02-03-ratchet.md': text(
    ...['# Ratchet Implementation Plan', '', '**Goal:** Keep the warp taut.', ''],
    ...['## Global Constraints', '', '- No plastic', ''],
    ...['### Task 1: Wheel', '', '- [x] **Step 1: Saw it**', '- [x] **Step 2: Notch it**', ''],
    ...['### Task 2: Pawl', '', '- [ ] **Step 1: Shape it**', '- [ ] **Step 2: Pin it**'],
  ),
};

export const EXEC_PLAN = {
  '.agent/dye.md': text(
    ...['# Dye the yarn', '', '## Purpose / Big Picture', '', 'Blue that does not run.', ''],
    ...['## Progress', '', '- [x] (2026-02-01 09:00Z) Scour the wool.', '- [ ] Start the vat.', ''],
    ...['## Surprises & Discoveries', '', '- Observation: Hard water dulls it.', '  Evidence: Two samples.', ''],
    ...['## Decision Log', '', '- Decision: Use indigo.', '  Rationale: It needs no mordant.', ''],
    ...['- Decision: Dye in skeins.', '  Rationale: They dry evenly.', ''],
    ...['## Outcomes & Retrospective', '', 'Nothing so far.', '', '## Artifacts and Notes', ''],
    ...[2, 3, 4, 5].map((day) => `- 2026-02-0${day}: Revised the recipe.`),
  ),
};

export const TASK_PLAN = {
  'task_plan.md': text(
    ...['# Task Plan: Warp', '', '## Goal', 'A warp of even tension.', '', '## Phases', ''],
    ...['### Phase 1: Measure', '- [x] Wind it', '- **Status:** complete', ''],
    ...['### Phase 2: Beam', '- [ ] Roll it on', '- **Status:** pending', ''],
    ...['## Decisions Made', '| Decision | Rationale |', '|---|---|', '| Use cotton | It is strong |'],
    ...['| Warp from the back | Fewer tangles |', ''],
    ...[
      '## Errors Encountered',
      '| Error | Attempt | Resolution |',
      '|---|---|---|',
      '| Silk snapped | 1 | Use cotton |',
    ],
  ),
};

export const GSD = {
  '.planning/PROJECT.md': text('# Loom', '', '## Core Value', '', 'Cloth from local wool.'),
  '.planning/ROADMAP.md': text(
    ...[
      '# Roadmap: Loom',
      '',
      '## Phases',
      '',
      '- [ ] **Phase 1: Spin** - the yarn',
      '- [ ] **Phase 2: Weave** - the cloth',
      '',
    ],
    ...['## Phase Details', '', '### Phase 1: Spin', '', 'Plans:', '- [x] 01-01: Card', '- [ ] 01-02: Ply', ''],
    ...['### Phase 2: Weave', '**Depends on**: Phase 1', '', 'Plans:', '- [ ] 02-01: Sample'],
  ),
  '.planning/STATE.md': text(
    ...['# Project State', '', '## Current Position', '', 'Phase: 1 of 2', '', '## Accumulated Context', ''],
    ...['### Decisions', '', '- [Init]: Spin by hand', '- [Phase 01]: Two plies', ''],
    ...['### Blockers/Concerns', '', '- Shearing is in May', '', '## Session Continuity', '', 'Stopped at: plying'],
  ),
};

const backlogTask = (number, title, status, ...more) =>
  text(
    ...['---', `id: task-${number}`, `title: ${title}`, `status: ${status}`, 'labels: []', ...more, '---', ''],
    ...[
      '## Description',
      '',
      '<!-- SECTION:DESCRIPTION:BEGIN -->',
      `About: ${title}.`,
      '<!-- SECTION:DESCRIPTION:END -->',
      '',
    ],
    ...['## Acceptance Criteria', '<!-- AC:BEGIN -->', '- [ ] #1 It is smooth', '<!-- AC:END -->'],
  );

export const BACKLOG = {
  'backlog/completed/task-1 - Frame.md': backlogTask(1, 'Frame', 'Done'),
  'backlog/tasks/task-2 - Reed.md': backlogTask(2, 'Reed', 'To Do', 'dependencies: [task-1]'),
  'backlog/tasks/task-10 - Beater.md': backlogTask(10, 'Beater', 'To Do', 'dependencies:', '  - task-2'),
};

export const KANBAN = {
  '.devtool/features/done/oil-2026-02-01.md': text('---', 'id: "oil-2026-02-01"', 'status: "done"', '---', '', '# Oil'),
  '.devtool/features/wax-2026-02-02.md': text('---', 'id: "wax-2026-02-02"', 'status: "backlog"', '---', '', '# Wax'),
};

export const CLINE = {
  'memory-bank/progress.md': text(
    ...['# Progress', '', '## What Works', '', '* The frame stands.', '', '## Completed', '', '* Sanding, mostly.', ''],
    ...["## What's Left to Build", '', '* A bench.', '* A lamp.'],
  ),
};

const waitsFor = (id, type = 'blocks') => [{ depends_on_id: id, type }];

export const BEADS = {
  '.beads/issues.jsonl': text(
    ...[
      { id: 'lm-c3', title: 'Hem', status: 'open', dependencies: waitsFor('lm-b2') },
      { id: 'lm-a1', title: 'Warp', status: 'closed', description: 'Sixty ends.' },
      { id: 'lm-b2', title: 'Weave', status: 'in_progress', dependencies: waitsFor('lm-a1') },
      { id: 'lm-b2.1', title: 'Border', status: 'deferred', dependencies: waitsFor('lm-b2', 'parent-child') },
    ].map((issue) => JSON.stringify(issue)),
  ),
};

export const TASK_MASTER = {
  '.taskmaster/tasks/tasks.json': JSON.stringify({
    master: {
      tasks: [
        { id: 1, title: 'Warp', status: 'done' },
        {
          id: 2,
          title: 'Weave',
          status: 'pending',
          dependencies: [1],
          subtasks: [{ id: 1, title: 'Border', status: 'done' }],
        },
      ],
    },
  }),
};

/** A project whose new session `loom` has adopted `path`. */
export async function adopted(files, path, input = {}, options = undefined) {
  const project = await projectInProcess(files, options);
  const act = (name, given) => project.act(name, given, { sessionId: 'loom' });
  const outcome = await act('adopt', { path, ...input });
  const briefing = async () => (await act('brief')).text;
  return { ...project, act, outcome, briefing, show: () => act('show') };
}

export const statuses = (records) => records.map(({ id, status }) => `${id} ${status}`);
export const titles = (records) => records.map(({ title }) => title);
