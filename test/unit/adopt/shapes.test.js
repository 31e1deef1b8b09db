import { expect, test } from 'vitest';
import { adopted, statuses, text } from './fixtures.js';

// Ways in which people's plans stray from their tool's template.

test('GSD: plans indented below criteria, shipped phases folded away, and phases with no plan yet', async () => {
  const roadmap = text(
    ...['# Roadmap: Loom', '', '## Milestones', '', '- Shipped **v1.0** - Phase 1', '', '## Phases', ''],
    ...['<details>', '<summary>v1.0</summary>', '', '- [x] **Phase 1: Spin** — yarn', '', '</details>', ''],
    ...['### v1.1 Cloth', '', '- [ ] **Phase 2: Weave** — cloth', '- [ ] **Phase 3: Full** — finish', ''],
    ...['## Phase Details', '', '### Phase 2: Weave', '**Goal**: Cloth', '**Depends on**: Phase 1 (yarn exists)'],
    ...['**Success Criteria** (what must be TRUE):', '  1. It is flat', '  2. It is even', '**Plans:** 2 plans'],
    ...['  - [x] 02-01-PLAN.md — Warp', '  - [ ] 02-02-PLAN.md -- Weft', '**UI hint**: no', ''],
    ...['### Phase 3: Full', '**Depends on**: Phase 1, Phase 2 (see there)', '**Plans**: TBD'],
  );
  const { tickets, plan, problems } = await (await adopted({ '.planning/ROADMAP.md': roadmap }, '.planning')).show();
  expect(statuses(tickets)).toEqual(['Phase 1 done', 'Phase 2 todo', 'Phase 3 todo', '02-01 done', '02-02 todo']);
  expect(tickets.at(-1)).toMatchObject({ title: 'Weft', parent: 'Phase 2' });
  expect([tickets[2].after, plan.other, problems]).toEqual([['Phase 1', 'Phase 2'], [], []]);
});

test.each([
  ['specs/1-a/research.md', ['## 1. Wood', '', '**Decision**: Use beech', '', '**Rationale**:', '- It is smooth']],
  [
    'specs/1-a/research.md',
    ['## R-01: Wood', '', '- **Decision**: Use beech', '- **Rationale**: It is smooth', '', '---'],
  ],
  ['specs/1-a/research.md', ['## Wood', '', '### Decision', '', 'Use beech', '', '### Rationale', '', 'It is smooth']],
  ['specs/1-a/research.md', ['## Wood', '', '### Decision: Use beech', '', '**Rationale**: It is smooth']],
  ['specs/1-a/research.md', ['## 1. 나무', '', '**결정**: Use beech', '', '**근거**: It is smooth']],
  [
    'openspec/changes/a/design.md',
    ['## Decisions', '', '### D1 — Wood', '', '**Choice:** Use beech', '', '**Rationale:** It is smooth'],
  ],
  [
    'openspec/changes/a/design.md',
    [
      '## Decisions',
      '',
      '### Decision 1: Wood',
      '',
      '**What:** Use beech',
      '',
      '**Why:**',
      '- It is smooth',
      '',
      '## Risks',
      '',
      '### Risk: Worms',
    ],
  ],
])('the briefing says what was decided under a topic, and why: %s %#', async (file, lines) => {
  const project = await adopted({ [file]: text('# Notes', '', ...lines) }, file);
  expect(await project.show()).toMatchObject({ decisions: [{ status: 'active' }], problems: [] });
  expect(await project.briefing()).toMatch(/Use beech.*It is smooth/);
});

test('spec-kit: dependencies in Korean, and tasks below a checkpoint', async () => {
  const tasks = text(
    ...[
      '---',
      'description: "베틀"',
      '---',
      '# Tasks: 베틀',
      '',
      '## Format: `[ID] [P?] Description`',
      '',
      '- **[P]**: 병렬',
      '',
    ],
    ...['## Phase 1: 준비', '', '- [X] T001 나무', '- [ ] T002 톱질', '- [ ] T003 사포질 (T001, T002 필요)', ''],
    ...['**Checkpoint**:', '- [ ] T004 조립 (T001~T003 완료 후)'],
  );
  const { tickets } = await (await adopted({ 'specs/1-a/tasks.md': tasks }, 'specs/1-a')).show();
  expect(tickets.map(({ after }) => after?.join())).toEqual([undefined, undefined, 'T001,T002', 'T001,T002,T003']);
});

test.each([
  [
    'comments and an empty row',
    ['### Phase 1: Warp', '<!--', '  Say what to do.', '-->', '- [x] Wind', '- [ ] Beam', '- **Status:** in_progress'],
    ['| Error | Attempt | Resolution |', '|---|---|---|', '|  | 1 |  |'],
    ['done', 'todo'],
  ],
  [
    'no space before the box',
    ['### 第 1 阶段：经纱', '-[x] 绕线', '-[ ] 上轴', '-**状态：**进行中'],
    ['- None yet'],
    ['done', 'todo'],
  ],
  ['words in the box', ['- [in_progress] Wind', '- [pending] Beam'], ['- None yet'], ['doing', 'todo']],
])('planning-with-files: %s', async (_, phases, errors, expected) => {
  const plan = text(
    '# Task Plan',
    '',
    '## Goal',
    '<!-- One sentence. -->',
    'Cloth.',
    '',
    '## Phases',
    ...phases,
    '',
    '## Errors Encountered',
    ...errors,
  );
  const project = await adopted({ 'task_plan.md': plan }, 'task_plan.md');
  const shown = await project.show();
  expect(shown).toMatchObject({ plan: { goal: 'Cloth.' }, failures: [], problems: [] });
  expect(shown.tickets.map(({ status }) => status)).toEqual(expected);
  await project.act('failure add', { title: 'Silk', why: 'It snaps' });
  expect((await project.show()).failures).toMatchObject([{ title: 'Silk', why: 'It snaps', file: 'task_plan.md' }]);
});

test('an ExecPlan with placeholders, milestones and a goal that opens a list', async () => {
  const plan = text(
    ...[
      '# Tidy the shed',
      '',
      '## Purpose / Big Picture',
      '',
      'The shed holds two things:',
      '',
      '1. A loom',
      '2. Junk',
      '',
    ],
    ...['## Progress', '', '- [ ] (2026-02-08) Sort it.', '', '## Surprises & Discoveries', '', '- None yet.', ''],
    ...[
      '## Decision Log',
      '',
      '- None yet.',
      '',
      '## Plan of Work',
      '',
      '### Milestone 1: Sort',
      '',
      '1. Open the door.',
    ],
  );
  const project = await adopted({ '.agent/execplan-pending.md': plan }, '.agent/execplan-pending.md');
  expect(await project.show()).toMatchObject({
    plan: { goal: 'The shed holds two things:\nA loom\nJunk', other: [] },
    ...{ tickets: [{ title: 'Sort it.' }], decisions: [], problems: [] },
  });
  await project.act('decision add', { title: 'Keep the loom', why: 'It works' });
  expect(project.read('.agent/execplan-pending.md')).toContain('- Decision: Keep the loom\n');
});

test('GSD: key decisions are briefed, and those that it logs later are read', async () => {
  const state = ['# State', '', '## Accumulated Context', '', '### Decisions', ''];
  const project = await adopted(
    {
      '.planning/ROADMAP.md': text('# Roadmap', '', '- [ ] **Phase 1: Spin** - yarn'),
      '.planning/STATE.md': text(...state, 'None yet.'),
      '.planning/PROJECT.md': text(
        ...['# Loom', '', '## Key Decisions', '', '| Decision | Rationale | Outcome |', '|---|---|---|'],
        ...['| Use beech | It is smooth | — Pending |', '| Use wool | It is warm | ✓ Good |'],
        ...['| Use tin | It is cheap | ⚠️ Revisit |', '| [Choice] | [Why] | [Outcome] |'],
      ),
    },
    '.planning',
  );
  expect(await project.briefing()).toMatch(
    /Key decisions:\n- Use beech \(It is smooth\)\n- Use wool \(It is warm\)\n(?!-)/,
  );
  project.write('.planning/STATE.md', text(...state, '- [Phase 01]: Spin by hand'));
  expect((await project.show()).decisions).toMatchObject([{ title: '[Phase 01]: Spin by hand' }]);
});

test.each([
  [
    'openspec/changes/a/design.md',
    ['## Decisions', '', '### Wood', '', '**Why:** It is smooth', '', '## Goals', '', 'Cloth.'],
    'openspec/changes/a',
  ],
  ['task_plan.md', ['# Cloth.', '', '### Phase 1: Warp', '**Goal:** Threads', '', '- [ ] Wind'], 'task_plan.md'],
  ['task_plan.md', ['# Task Plan', '', '## Active Goal', 'Cloth.', '', '## Steps', '- [ ] Wind'], 'task_plan.md'],
])("the goal is the work's, and not that of a phase or a decision: %s %#", async (file, lines, path) => {
  const project = await adopted({ [file]: text(...lines) }, path);
  expect((await project.show()).plan.goal).toBe('Cloth.');
});

const EXEC_PLAN = text(
  ...[
    '# Shed',
    '',
    '## Progress',
    '',
    '- [ ] Sort it.',
    '',
    '## Surprises & discoveries',
    '',
    'What we did not expect.',
  ],
  ...['', '- Observation: (placeholder)', '  Evidence: (to be filled)', '- Observation: The roof leaks.', ''],
  ...['## Decision log', '', '- 2026-03-04 UTC: Keep the loom', '- 2026-03-05 10:00Z: Sell the wheel'],
);

test('an ExecPlan is found in docs/execplans, and its template is not briefed', async () => {
  const project = await adopted({ 'docs/execplans/shed.md': EXEC_PLAN }, 'docs/execplans');
  expect(await project.show()).toMatchObject({
    plan: { other: [{ entries: ['The roof leaks.'] }] },
    decisions: [{ title: 'Keep the loom' }, { title: 'Sell the wheel' }],
  });
});

test('a decision that is deleted by hand from a plan of several kinds is restored', async () => {
  const project = await adopted({ 'plans/shed.md': EXEC_PLAN }, 'plans/shed.md');
  await project.act('ticket add', { title: 'Sweep' });
  const whole = project.read('plans/shed.md');
  project.write('plans/shed.md', whole.replace(/.*Keep the loom\n/, ''));
  await project.act('restore');
  expect(project.read('plans/shed.md')).toBe(whole);
});

test('the briefing says when a feature that was adopted early has its tasks', async () => {
  const project = await adopted({ 'specs/1-a/spec.md': text('# Feature Specification: Loom') }, 'specs/1-a');
  expect(await project.briefing()).not.toContain('Has tasks by now');
  project.write('specs/1-a/tasks.md', text('# Tasks', '', '- [ ] T001 Saw'));
  expect(await project.briefing()).toMatch(/Has tasks by now.*\n- specs\/1-a\n/);
  await project.act('adopt', { path: 'specs/1-a' });
  expect(await project.briefing()).not.toContain('Has tasks by now');
});
