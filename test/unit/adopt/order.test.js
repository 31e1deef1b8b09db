import { expect, test } from 'vitest';
import { adopted, text } from './fixtures.js';

const readyIn = async ({ act }) => (await act('ticket list', { ready: true })).tickets.map(({ id }) => id).join(' ');

const specKit = (...order) => ({
  'specs/1-loom/tasks.md': text(
    ...['# Tasks: Loom', '', '## Phase 1: Setup', '', '- [x] T001 Buy wood', '- [ ] T002 Saw it', ''],
    ...['## Phase 2: Foundational (Blocking Prerequisites)', '', '- [ ] T003 Build the frame', ''],
    ...['## Phase 3: User Story 1 - Warp (Priority: P1)', '', '### Tests', '', '- [ ] T004 [US1] Pull a thread', ''],
    ...['## Phase 4: User Story 2 - Weave (Priority: P2)', '', '- [ ] T005 [US2] Throw the shuttle', ''],
    ...['## Phase 5: Polish', '', '- [ ] T006 Oil it', '', '## Dependencies & Execution Order', ''],
    ...['### Phase Dependencies', '', ...order],
  ),
});

const IN_TURN = ['T002', 'T003', 'T004', 'T005', 'T006'];

test.each([
  [
    'by name',
    [
      '- **Setup (Phase 1)**: No dependencies - can start immediately',
      '- **Foundational (Phase 2)**: Depends on Setup completion - BLOCKS all user stories',
      '- **User Stories (Phase 3+)**: All depend on Foundational phase completion',
      '  - User stories can then proceed in parallel',
      '- **Polish (Final Phase)**: Depends on all desired user stories being complete',
    ],
    ['T002', 'T003', 'T004 T005', 'T005', 'T006'],
  ],
  [
    'by number and by story',
    [
      '- **Phase 2 (Foundational)**: needs Phase 1; blocks Phase 3',
      '- **Phase 3 (US1)**: Depends on Phase 2 (independent of US2)',
      '- **Phase 4 (US2)**: Depends on US1 (needs a warp)',
      '- **Phase 5**: Depends on all previous phases',
    ],
    IN_TURN,
  ],
  [
    'in Korean',
    [
      '- **Setup (Phase 1)**: 의존성 없음',
      '- **Foundational (Phase 2)**: Setup 완료 후 - 모든 스토리를 막음',
      '- **US1 (Phase 3)**: Phase 2 완료 필요',
      '- **US2 (Phase 4)**: US1 완료 필요',
      '- **Polish (Phase 5)**: 모든 사용자 스토리 완료 후',
    ],
    IN_TURN,
  ],
  [
    'and not where the bullet denies it',
    [
      '- **Phase 4**: Can run in parallel with Phase 3',
      '- **Phase 5**: Needs wax, and can go alongside US2',
      '- **Phase 2**: Blocks Phase 3',
      '- **US1**: No need of Setup',
    ],
    IN_TURN.map((_, at) => IN_TURN.slice(at).join(' ')),
  ],
])('spec-kit: a phase waits for another %s', async (_, order, expected) => {
  const project = await adopted(specKit(...order), 'specs/1-loom');
  const seen = [];
  for (const id of IN_TURN) {
    seen.push(await readyIn(project));
    await project.act('ticket done', { id });
  }
  expect(seen).toEqual(expected);
});

test('a ticket that waits for a phase is briefed so, and can be edited, added beside and removed', async () => {
  const project = await adopted(specKit('- **Phase 2-5**: Depends on Setup'), 'specs/1-loom');
  expect(await project.briefing()).toMatch(/T003 Build the frame.*after: T002/);
  await project.act('ticket edit', { id: 'T003', title: 'Glue the frame' });
  await project.act('ticket add', { title: 'Wax it' });
  expect(await readyIn(project)).toBe('T002');
  await project.act('ticket remove', { id: 'T002' });
  expect(await readyIn(project)).toBe('T003 T004 T005 T006 T007');
});

test('Kiro: a task waits for the wave before its own, but for no optional task', async () => {
  const tasks = text(
    ...['# Implementation Plan', '', '- [ ] 1. Frame', '  - [ ] 1.1 Saw', '  - [ ]* 1.2 Sand', '  - [ ] 1.3 Glue'],
    ...[
      '- [ ] 2. Warp',
      '',
      '## Task Dependency Graph',
      '',
      '```',
      '1 -> 2',
      '```',
      '',
      '```json',
      '{',
      '  "waves": [',
    ],
    ...['    { "id": 0, "tasks": ["1.1"] },', '    { "id": 1, "tasks": ["1.2"] },'],
    ...['    { "id": 2, "tasks": ["1.3", 2] }', '  ]', '}', '```'],
  );
  const project = await adopted({ '.kiro/specs/loom/tasks.md': tasks.replaceAll('\n', '\r\n') }, '.kiro/specs/loom');
  expect(await readyIn(project)).toBe('1 1.1');
  await project.act('ticket done', { id: '1.1' });
  expect(await readyIn(project)).toBe('1 1.2 1.3 2');
});

test('GSD: the plans of a phase that has no box wait for what the phase waits for', async () => {
  const roadmap = text(
    ...['# Roadmap', '', '### Phase 1: Spin', '', '- [ ] 01-01-PLAN.md -- Card', ''],
    ...['### Phase 2: Weave', '**Depends on:** Phase 1', '', '- [ ] 02-01-PLAN.md -- Warp'],
  );
  const project = await adopted({ '.planning/ROADMAP.md': roadmap }, '.planning');
  expect(await readyIn(project)).toBe('01-01');
  await project.act('ticket done', { id: '01-01' });
  expect(await readyIn(project)).toBe('02-01');
});
