import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findAction } from '../../../src/actions';
import { runAction } from '../../../src/actions/run';
import { PERSON } from '../../../src/store/state/conversations';
import { findWorkspace } from '../../../src/store/workspace';
import { conversationInProcess } from '../../support/inProcess.js';
import { adopted, KIRO, OPEN_SPEC, SPEC_KIT, statuses, SUPERPOWERS } from './fixtures.js';

const git = ({ root, env }, ...words) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...words], {
    cwd: root,
    env,
    stdio: 'pipe',
  });

function commitAll(project) {
  for (const words of [['init'], ['add', '-A'], ['commit', '-m', 'Plan']]) git(project, ...words);
}

function move(project, from, to) {
  fs.mkdirSync(path.dirname(project.path(to)), { recursive: true });
  fs.renameSync(project.path(from), project.path(to));
}

describe.each([
  ['beside the project', '../side'],
  ['inside it', '.worktrees/side'],
])('a linked worktree %s', (_, place) => {
  const TASKS = 'specs/002-loom/tasks.md';

  async function withWorktree() {
    const main = await adopted(SPEC_KIT, 'specs/002-loom');
    commitAll(main);
    git(main, 'worktree', 'add', place);
    const cwd = path.resolve(main.root, place);
    const act = (name, input = {}, sessionId = 'loom') =>
      runAction(findAction(name), input, {
        workspace: findWorkspace(cwd),
        caller: PERSON,
        sessionId,
        cwd,
        env: main.env,
        host: {},
      });
    return { main, side: { root: cwd, env: main.env, act, path: (file) => path.join(cwd, file) } };
  }

  test('changes its own copy of a tracked file, so that the merge goes through', async () => {
    const { main, side } = await withWorktree();
    await side.act('ticket done', { id: 'T002' });
    expect(main.read(TASKS)).toBe(SPEC_KIT[TASKS]);
    git(side, 'commit', '-am', 'Cut');
    git(main, 'merge', 'side');
    expect(statuses((await main.show()).tickets)).toContain('T002 done');
  });

  test('has its conversations told of its own copy alone', async () => {
    const { main, side } = await withWorktree();
    const [here, there] = [main, side].map((project, at) =>
      conversationInProcess(project, { session: 'loom', id: `c${at}` }),
    );
    for (const agent of [here, there]) await agent.start().then(() => agent.prompt('go on'));
    fs.writeFileSync(side.path(TASKS), SPEC_KIT[TASKS].replace('[ ] T002', '[x] T002'));
    expect((await here.prompt('and now')).context ?? '').not.toContain('T002');
    expect((await there.prompt('and now')).context).toContain('T002');
  });

  test('adopts a file that only it has, and shares one that git does not track', async () => {
    const { main, side } = await withWorktree();
    fs.writeFileSync(side.path('TODO.md'), '- [ ] K-1 Hem\n');
    await side.act('adopt', { path: 'TODO.md' }, 'own');
    await side.act('ticket done', { id: 'K-1' }, 'own');
    expect(main.read('store/own/PLANS.md')).toContain('tickets: TODO.md\n');
    expect(fs.readFileSync(side.path('TODO.md'), 'utf8')).toBe('- [x] K-1 Hem\n');

    main.write('TASKS.md', '- [ ] K-2 Wash\n');
    await side.act('adopt', { path: 'TASKS.md' }, 'shared');
    await side.act('ticket done', { id: 'K-2' }, 'shared');
    expect(main.read('TASKS.md')).toBe('- [x] K-2 Wash\n');
  });
});

describe('an adopted file that has moved', () => {
  test('an archived change is named in the problems, the briefing and the inbox, and can be followed', async () => {
    const [from, to] = ['openspec/changes/add-shuttle', 'openspec/changes/archive/2026-02-09-add-shuttle'];
    const project = await adopted(OPEN_SPEC, from);
    const before = await project.show();
    move(project, from, to);
    expect((await project.show()).problems[0].message).toContain(to);
    expect(await project.briefing()).toContain(`${from} is now ${to}`);
    await project.act('history');
    expect((await project.act('inbox list')).items).toMatchObject([{ title: from, detail: `→ ${to}` }]);
    await expect(project.act('ticket done', { id: '1.1.1' })).rejects.toThrow(/moved to .*archive/);

    await project.act('adopt', { moved: true });
    const after = await project.show();
    expect([after.plan.goal, statuses(after.tickets), after.decisions.length, after.problems]).toEqual([
      before.plan.goal,
      statuses(before.tickets),
      1,
      [],
    ]);
  });

  test.each([
    ['into a folder beside it', 'docs/superpowers/plans/done/2026-02-03-ratchet.md', false],
    ['far away, and is not staged', 'old/2026/2026-02-03-ratchet.md', false],
    ['under another name, in a commit', 'notes/tension.md', true],
  ])('is found %s', async (_, to, committed) => {
    const [from] = Object.keys(SUPERPOWERS);
    const project = await adopted(SUPERPOWERS, from);
    commitAll(project);
    move(project, from, to);
    if (committed) commitAll(project);
    expect((await project.act('adopt', { moved: true })).moves).toMatchObject([{ from, to }]);
    expect((await project.show()).tickets).toHaveLength(2);
  });

  test("another feature's tasks are not taken for those of one that was deleted", async () => {
    const project = await adopted({ ...KIRO, '.kiro/specs/other/tasks.md': '- [ ] 1. Other\n' }, '.kiro/specs/heddles');
    fs.rmSync(project.path('.kiro/specs/heddles'), { recursive: true });
    expect((await project.show()).problems[0].message).toMatch(/does not exist\.$/);
    await expect(project.act('adopt', { moved: true })).rejects.toThrow('is known to have moved');
    await project.act('adopt', { path: '.kiro/specs/heddles', undo: true });
    expect((await project.show()).problems).toEqual([]);
  });
});
