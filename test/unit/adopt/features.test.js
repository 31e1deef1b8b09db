import { describe, expect, test } from 'vitest';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';
import {
  adopted,
  CLINE,
  EXEC_PLAN,
  GSD,
  KIRO,
  OPEN_SPEC,
  SPEC_KIT,
  statuses,
  SUPERPOWERS,
  TASK_PLAN,
  text,
  titles,
} from './fixtures.js';

const [STEPS_FILE] = Object.keys(SUPERPOWERS);

describe('adopting in one step', () => {
  test.each([
    [
      'specs/002-loom',
      SPEC_KIT,
      'Weave cloth at the kitchen table.',
      5,
      1,
      ['Folds flat', 'Treadles', 'one evening', 'does not splinter'],
    ],
    ['specs/002-loom/plan.md', SPEC_KIT, 'Weave cloth at the kitchen table.', 5, 1, []],
    ['openspec/changes/add-shuttle/', OPEN_SPEC, 'Passing the weft by hand is slow.', 4, 1, ['A flying shuttle']],
    ['.kiro/specs/heddles', KIRO, 'Lift every other thread.', 3, 0, ['In progress: 2 Hang the heddles']],
    [STEPS_FILE, SUPERPOWERS, 'Keep the warp taut.', 2, 0, ['No plastic']],
    ['.agent/dye.md', EXEC_PLAN, 'Blue that does not run.', 2, 2, ['Hard water dulls it', 'needs no mordant']],
    ['task_plan.md', TASK_PLAN, 'A warp of even tension.', 2, 2, ['Silk snapped']],
    ['.planning', GSD, 'Cloth from local wool.', 5, 2, ['Two plies']],
  ])(
    '%s gives its goal, limits and records, changes no file, and can be undone',
    async (path, files, goal, tickets, decisions, briefed) => {
      const project = await adopted(files, path);
      const shown = await project.show();
      expect([shown.plan.goal, shown.tickets.length, shown.decisions.length]).toEqual([goal, tickets, decisions]);
      expect(shown.problems).toEqual([]);
      const briefing = await project.briefing();
      for (const words of [goal, ...briefed]) expect(briefing).toContain(words);
      expect(briefing).not.toContain('Dropped');
      for (const [file, content] of Object.entries(files)) expect(project.read(file)).toBe(content);

      await project.act('adopt', { path, undo: true });
      expect(await project.show()).toMatchObject({
        plan: { goal: '' },
        tickets: [],
        decisions: [],
        failures: [],
        problems: [],
      });
    },
  );

  test('a feature in an unusual place is known by its files', async () => {
    const moved = Object.entries(SPEC_KIT).map(([file, content]) => [file.replace('specs/', 'work/'), content]);
    const { plan, tickets } = await (await adopted(Object.fromEntries(moved), 'work/002-loom')).show();
    expect([plan.goal, tickets.length]).toEqual(['Weave cloth at the kitchen table.', 5]);
  });

  test('one with no tasks yet gives its goal, and its tasks when adopted again', async () => {
    const { 'specs/002-loom/tasks.md': tasks, ...early } = SPEC_KIT;
    const project = await adopted(early, 'specs/002-loom');
    expect(await project.show()).toMatchObject({
      plan: { goal: 'Weave cloth at the kitchen table.' },
      tickets: [],
      problems: [],
    });
    project.write('specs/002-loom/tasks.md', tasks);
    await project.act('adopt', { path: 'specs/002-loom' });
    expect((await project.show()).tickets).toHaveLength(5);
  });

  test("a session's own goal and decisions are kept, unless it is told to replace the decisions", async () => {
    const project = await projectInProcess(EXEC_PLAN);
    await project.act('decision add', { title: 'Work outdoors' });
    const { feature } = await project.act('adopt', { path: '.agent/dye.md' });
    expect(feature).toMatchObject({ keepsOwnGoal: true, also: [], left: [{ kind: 'decisions' }] });
    expect(await project.act('show')).toMatchObject({
      plan: { goal: 'Move login to JWT' },
      decisions: [{ title: 'Work outdoors' }],
    });
    await project.act('adopt', { path: '.agent/dye.md', replace: true });
    expect(titles((await project.act('show')).decisions)).toEqual(['Use indigo.', 'Dye in skeins.']);
  });

  test('another feature takes the place of all that came with the first, and only when told to', async () => {
    const project = await adopted({ ...SPEC_KIT, ...KIRO }, 'specs/002-loom');
    await expect(project.act('adopt', { path: '.kiro/specs/heddles' })).rejects.toThrow('would no longer be shown');
    await project.act('adopt', { path: '.kiro/specs/heddles', replace: true });
    expect(await project.show()).toMatchObject({ plan: { goal: 'Lift every other thread.' }, decisions: [] });
  });

  test.each([
    ['specs/002-loom/tasks.md', SPEC_KIT, {}],
    ['.agent/dye.md', EXEC_PLAN, { as: 'tickets' }],
  ])('%s, named as one list, is only that', async (path, files, input) => {
    const { plan, decisions } = await (await adopted(files, path, input)).show();
    expect([plan.goal, Object.keys(plan.adopted), decisions]).toEqual(['', ['tickets'], []]);
  });

  test('a log in a folder of plans is still a log, and a bare title is no goal', async () => {
    const files = {
      'docs/plans/progress.md': text('# Progress', '', '## 2026-02-01 Warp', '', '- Done: wound it'),
      'tasks/todo.md': text('# TODO', '', '- [ ] Hem'),
    };
    expect((await adopted(files, 'docs/plans/progress.md')).outcome.kind).toBe('progress');
    expect((await (await adopted(files, 'tasks/todo.md')).show()).plan.goal).toBe('');
  });

  test('a running conversation is told when the followed plan changes', async () => {
    const project = await adopted(SPEC_KIT, 'specs/002-loom');
    const agent = conversationInProcess(project, { session: 'loom' });
    await agent.start();
    await agent.prompt('go on');
    project.write('specs/002-loom/plan.md', SPEC_KIT['specs/002-loom/plan.md'].replace('kitchen table', 'window'));
    expect((await agent.prompt('and now')).context).toContain('Weave cloth at the window');
  });
});

describe("a change of status touches only its ticket, in the file's convention", () => {
  test.each([
    ['.kiro/specs/heddles/tasks.md', KIRO, 'start', '3', '[ ] 3.', '[-] 3.'],
    ['.kiro/specs/heddles/tasks.md', KIRO, 'done', '2', '[-] 2.', '[x] 2.'],
    ['openspec/changes/add-shuttle/tasks.md', OPEN_SPEC, 'done', '1.1.2', '[ ] 1.1.2', '[x] 1.1.2'],
    [STEPS_FILE, SUPERPOWERS, 'done', '2', /\[ \]/g, '[x]'],
    ['.planning/ROADMAP.md', GSD, 'done', '01-02', '[ ] 01-02', '[x] 01-02'],
    ['specs/002-loom/tasks.md', SPEC_KIT, 'done', 'T003a', '[ ] T003a', '[x] T003a'],
  ])('%s: %#', async (file, files, verb, id, before, after) => {
    const project = await adopted(files, file);
    await project.act(`ticket ${verb}`, { id });
    expect(project.read(file)).toBe(files[file].replace(before, after));
  });
});

describe('what was misread', () => {
  test('open sub-tasks under a ticked parent are tickets, with their parent and phase', async () => {
    const { tickets } = await (await adopted(OPEN_SPEC, 'openspec/changes/add-shuttle')).show();
    expect(statuses(tickets)).toEqual(['1.1 done', '1.1.1 todo', '1.1.2 todo', '1.2 done']);
    expect(tickets[1]).toMatchObject({ parent: '1.1', phase: '1. Shuttle' });
  });

  test('the steps are the status', async () => {
    const { tickets } = await (await adopted(SUPERPOWERS, STEPS_FILE)).show();
    expect(tickets.map(({ status }) => status)).toEqual(['done', 'todo']);
  });

  test.each([
    ['.agent/dye.md', EXEC_PLAN, ['Use indigo.', 'Dye in skeins.']],
    ['task_plan.md', TASK_PLAN, ['Use cotton', 'Warp from the back']],
    ['.planning/STATE.md', GSD, ['[Init]: Spin by hand', '[Phase 01]: Two plies']],
  ])('the decisions of %s are those in their section, and a new one goes there', async (path, files, expected) => {
    const project = await adopted(files, path, { as: 'decisions' });
    await project.act('decision add', { title: 'Rinse twice', why: 'It bleeds', avoid: ['bleach'] });
    const { decisions } = await project.show();
    expect(titles(decisions)).toEqual([...expected, 'Rinse twice']);
    expect(decisions.at(-1)).toMatchObject({ file: path, why: 'It bleeds', avoid: ['bleach'] });
  });

  test('an ExecPlan with dated notes is no progress log', async () => {
    expect((await adopted(EXEC_PLAN, '.agent/dye.md')).outcome).toMatchObject({
      kind: 'tickets',
      statuses: { done: 1, todo: 1 },
    });
  });

  test('decisions and constraints are no work to do', async () => {
    const plan = text(
      ...['# Task Plan: Scarf', '', '## Decisions', '- Use wool.', '', '## Phases', '- [completed] Warp.'],
      ...['- [completed] Weave.', '', '## Constraints', '- Never tumble dry.'],
    );
    const project = await adopted({ 'task_plan.md': plan }, 'task_plan.md');
    expect((await project.show()).tickets.map(({ status }) => status)).toEqual(['done', 'done']);
    expect(await project.briefing()).toContain('Constraints:\n- Never tumble dry.');
  });

  test('phases and plans have their written ids, and wait for the phases that they depend on', async () => {
    const project = await adopted(GSD, '.planning');
    expect(statuses((await project.show()).tickets)).toEqual([
      'Phase 1 todo',
      'Phase 2 todo',
      '01-01 done',
      '01-02 todo',
      '02-01 todo',
    ]);
    expect(statuses((await project.act('ticket list', { ready: true })).tickets)).toEqual([
      'Phase 1 todo',
      '01-02 todo',
    ]);
  });

  test('an ADR that was accepted and then superseded is not briefed', async () => {
    const adr = (title, note) =>
      text(`# ${title}`, '', '## Status', '', 'Accepted', '', `* ${note}`, '', '## Decision', '', 'So.');
    const files = {
      'doc/adr/0001-pine.md': adr('1. Build in pine', 'Superseded by [ADR 2](0002-oak.md)'),
      'doc/adr/0002-oak.md': adr('2. Build in oak', 'Supersedes [ADR 1](0001-pine.md)'),
    };
    const project = await adopted(files, 'doc/adr');
    expect((await project.show()).decisions.map(({ status }) => status)).toEqual(['superseded', 'active']);
    expect(await project.briefing()).not.toContain('pine');
  });
});

describe('a file that is read with doubt', () => {
  test("Cline's progress gives the open work and a problem, and nothing as done", async () => {
    const { tickets, problems } = await (await adopted(CLINE, 'memory-bank/progress.md')).show();
    expect(titles(tickets)).toEqual(['A bench.', 'A lamp.']);
    expect(problems).toMatchObject([{ message: expect.stringContaining('prose') }]);
  });

  test.each([
    ['DECISIONS.md', 'decisions', text('# Decisions', '', '## Wood', '', 'Some thoughts.', '', '## Yarn', '', 'More.')],
    ['notes.md', 'decisions', text('# Notes', '', '## Wood', '', 'Some thoughts.', '', '## Yarn', '', 'More.')],
    ['notes.md', 'tickets', text('# Notes', '', '## 1. Wood', '', 'Thoughts.', '', '## 2. Yarn', '', 'More.')],
  ])('%s as %s has a problem, and is briefed as neither settled nor done', async (path, as, content) => {
    const project = await adopted({ [path]: content }, path, { as });
    expect((await project.show()).problems).toHaveLength(1);
    expect(await project.briefing()).not.toMatch(/Decisions \(settled|Done \(do not/);
  });
});

test('the history names each kind of record in a plan, and brings a lost ticket back', async () => {
  const project = await adopted(EXEC_PLAN, '.agent/dye.md');
  await project.act('decision add', { title: 'Rinse twice' });
  expect(JSON.stringify(await project.act('history'))).toContain('"title":"Rinse twice"');
  const whole = project.read('.agent/dye.md');
  project.write('.agent/dye.md', whole.replace('- [ ] Start the vat.\n', ''));
  await project.act('restore');
  expect(project.read('.agent/dye.md')).toBe(whole);
});
