import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findAction } from '../../../src/actions';
import { runAction } from '../../../src/actions/run';
import { historyOf } from '../../../src/store/history/folder';
import { readChanges } from '../../../src/store/history/log';
import { findWorkspace } from '../../../src/store/workspace';
import { projectOf } from '../../../src/session/project';
import { edit, shell, write } from '../../support/hooks.js';
import { conversationInProcess, projectInProcess, workspaceOf } from '../../support/inProcess.js';
import { commit, committedProject, documents, editByHand, losses } from './project.js';
import { projectWithUncommittedRecords, removeStore, TICKETS, titles } from './project.js';

const FAILURES = 'store/login/FAILURES.md';
const BINDING = 'store/.carryover/state/conversations/claude-c1/binding.json';

/** Bound by `use`, so that no variable can find its session again. */
async function agentIn(project) {
  const agent = conversationInProcess(project, { session: null });
  await project.act('use', { id: 'login' }, { caller: agent.caller });
  await agent.start();
  return agent;
}

const run = (project, line) =>
  line.startsWith('git') ? project.git(...line.split(' ').slice(1)) : removeStore(project);

test('a file that is seen empty in the middle of a save has lost nothing', async () => {
  const project = await projectWithUncommittedRecords();
  const agent = await agentIn(project);
  const saved = project.read(TICKETS).replace('Logout', 'Log out');
  project.write(TICKETS, '');
  const wait = vi.spyOn(Atomics, 'wait').mockImplementation(() => project.write(TICKETS, saved));
  onTestFinished(() => wait.mockRestore());

  expect((await agent.start()).context).toContain('T-002 Log out');
  expect(readChanges(historyOf(workspaceOf(project))).flatMap(({ files }) => files)).not.toContainEqual(
    expect.objectContaining({ emptied: true }),
  );
});

describe('a command that throws records away', () => {
  test.each([
    ['git reset --hard', 'T-002 Logout'],
    ['git stash', 'F-001 Polling'],
    ['git checkout -- .', 'a change to T-001 Login'],
    ['git clean -fd', 'the file of T-002 Logout'],
    ['git clean -xfd', 'D-001 Use JWT'],
    ['rm -rf store', 'T-002 Logout'],
  ])('%s is stopped once, told truly, and restored', async (line, named) => {
    const project = await projectWithUncommittedRecords();
    const agent = await agentIn(project);
    project.write('store/login/REFERENCES.md', '# REFERENCES.md\n\nTyped by hand a moment ago.\n');
    const before = documents(project);
    expect((await agent.before(shell(line))).block).toMatch(new RegExp(`not committed.*${named}`));
    expect(await agent.before(shell(line))).toEqual({});
    run(project, line);
    const { context } = await agent.after(shell(line));
    expect(context).toMatch(new RegExp(`no ruling.*Your ${line.split(' ')[0]}.* took: .*${named}.* restore`, 's'));
    expect(context).not.toMatch(/Go by it|Just changed|Removed:/);
    expect(await agent.before(shell('ls'))).toEqual({});
    const briefing = (await agent.start('compact')).context;
    expect(briefing).toContain('no ruling');
    expect(briefing).not.toContain('Just changed');
    await project.act('restore');
    expect(documents(project)).toEqual(before);
    expect((await agent.start('compact')).context).not.toContain('no ruling');
  });

  test('names each record once where a line has two such commands', async () => {
    const agent = await agentIn(await projectWithUncommittedRecords());
    const { block } = await agent.before(shell('git reset --hard && git clean -fd'));
    expect(block.split('T-002 Logout')).toHaveLength(2);
    expect(block).toContain('add -e store');
  });

  test('is known in its other spellings, and others pass', async () => {
    const project = await projectWithUncommittedRecords();
    fs.mkdirSync(project.path('vendor/lib'), { recursive: true });
    project.git('-C', 'vendor/lib', 'init', '-q');
    const verdicts = {
      'cd src && git reset --hard HEAD': true,
      'git restore .': true,
      "git checkout -- '*.md'": true,
      'bash -c "git stash -u"': true,
      'rm -rf *': true,
      'rm -r ./store/login/': true,
      'rm store/login/FAILURES.md': true,
      'find store -delete': true,
      'cd src && git clean -fd': false,
      'git -C vendor/lib reset --hard': false,
      'git checkout -- src/a.js': false,
      'git stash && npm test; git stash pop': false,
      "git stash push -- . ':!store'": false,
      "git restore --staged --worktree -- . ':!store'": false,
      'git clean -fd -e store': false,
      'git add -A && git commit -m x && git reset --hard': false,
      'rm -rf node_modules store/login/temps': false,
      'rm store/login/PLANS.md': false,
    };
    const got = {};
    for (const [id, line] of Object.keys(verdicts).entries()) {
      const agent = conversationInProcess(project, { id: `c${id}` });
      await agent.start();
      got[line] = (await agent.before(shell(line))).block !== undefined;
    }
    expect(got).toEqual(verdicts);
  });

  test('passes when every record is committed, or the guard is off', async () => {
    const committed = await committedProject();
    expect(await (await agentIn(committed)).before(shell('git reset --hard && git clean -fd'))).toEqual({});
    const project = await projectWithUncommittedRecords();
    project.write('.carryover.json', '{ "guards": { "loss": "off" } }');
    expect(await (await agentIn(project)).before(shell('git reset --hard'))).toEqual({});
  });

  test('is told once where it takes a session that was never committed', async () => {
    const project = await projectInProcess({}, { git: true });
    const agent = await agentIn(project);
    await project.act('ticket add', { title: 'Login' });
    project.git('clean', '-fd');
    expect((await agent.after(shell('git clean -fd'))).context).toMatch(/Your git clean took: .*T-001 Login.*is gone/s);
    expect(await agent.after(shell('ls'))).toEqual({});
  });
});

describe('what somebody else did is told as what it was', () => {
  test.each([
    ['a reset', (project) => project.git('reset', '--hard'), /A git reset or git stash took: .*T-002/],
    ['a checkout', (project) => project.git('checkout', '.'), /A git checkout or restore took: .*T-002/],
    [
      'a removal by hand',
      (project) => project.write(FAILURES, project.git('show', `HEAD:${FAILURES}`)),
      /Go by it.*Removed: failure F-001/s,
    ],
    [
      'a switch of branch',
      (project) => project.git('switch', '-qc', 'next') + commit(project) + project.git('switch', '-q', 'main'),
      /^Carryover: git has moved to another branch/,
    ],
  ])('%s', async (_, change, told) => {
    const project = await projectWithUncommittedRecords();
    const agent = await agentIn(project);
    change(project);
    expect((await agent.prompt('Go on')).context).toMatch(told);
  });

  test("and the person's next change to a record that a reset touched is theirs", async () => {
    const project = await projectWithUncommittedRecords();
    const agent = await agentIn(project);
    project.git('reset', '--hard');
    await agent.before(shell('ls'));
    await project.act('ticket edit', { id: 'T-001', title: 'Sign in' });
    expect((await agent.before(shell('ls'))).context).toMatch(/^Carryover: the user.*T-001 Sign in/s);
  });

  test('and so is a stash that is popped', async () => {
    const project = await projectWithUncommittedRecords();
    const agent = await agentIn(project);
    project.git('stash');
    await agent.before(shell('ls'));
    project.git('stash', 'pop');
    expect((await agent.before(shell('ls'))).context).toMatch(/^Carryover: the records that were lost are back/);
  });

  test('but not to a session that the person deleted and made again', async () => {
    const project = await projectWithUncommittedRecords();
    removeStore(project);
    await project.act('session new', { id: 'login' });
    expect((await project.act('brief')).text).not.toContain('Logout');
  });

  test('and no more once the person has dismissed it', async () => {
    const project = await projectWithUncommittedRecords();
    const agent = await agentIn(project);
    project.git('reset', '--hard');
    await project.act('inbox dismiss', { id: (await losses(project)).map(({ id }) => id) });
    expect((await agent.start('compact')).context).not.toContain('no ruling');
  });
});

test('a file that was emptied is told as a loss, and not as a ruling', async () => {
  const project = await projectWithUncommittedRecords();
  const agent = await agentIn(project);
  project.write(FAILURES, '');
  project.write('store/login/PLANS.md', '');
  const { context } = await agent.prompt('go on');
  expect(context).toMatch(/no ruling.*emptying of a file took: .*F-001 Polling/s);
  expect(context).not.toMatch(/Go by it|Removed:/);
});

describe('a whole file written from a stale copy', () => {
  test.each([
    ['a new ticket', TICKETS, (project) => project.act('ticket add', { title: 'Audit' }), 'T-003 Audit'],
    ['a new title', TICKETS, (project) => editByHand(project, TICKETS, 'Logout', 'Sign out'), 'a change to T-002'],
    [
      'a status',
      TICKETS,
      (project) => project.act('ticket drop', { id: 'T-002', reason: 'Not now' }),
      'a change to T-002',
    ],
    ['a removal', TICKETS, (project) => project.act('ticket remove', { id: 'T-002' }), 'T-002'],
    [
      'a comment',
      TICKETS,
      (project) => editByHand(project, TICKETS, '## Active', '<!-- ask Mina -->\n\n## Active'),
      'TICKETS.md',
    ],
    ['a reason', FAILURES, (project) => editByHand(project, FAILURES, 'Too slow', 'Rate limits'), 'F-001'],
    ['a goal', 'store/login/PLANS.md', (project) => project.act('plan set', { goal: 'Keep cookies' }), 'PLANS.md'],
  ])('is stopped once for %s, and one from a fresh copy passes', async (_, file, change, named) => {
    const project = await projectWithUncommittedRecords();
    const agent = await agentIn(project);
    const stale = write(file, `${project.read(file)}\n## Notes\n\nMine\n`);
    await change(project);
    expect((await agent.before(write(file, `${project.read(file)}\n## Notes\n\nMine\n`))).block).toBeUndefined();
    expect((await agent.before(stale)).block).toMatch(new RegExp(`would erase what it has now: .*${named}`));
    expect((await agent.before(stale)).block).toBeUndefined();
  });

  test('that goes through is told, and restored', async () => {
    const project = await committedProject();
    const agent = await agentIn(project);
    const stale = write(TICKETS, project.read(TICKETS).replace('[ ]', '[x]'));
    await project.act('ticket add', { title: 'Audit' });
    await agent.before(stale);
    await agent.before(stale);
    project.write(TICKETS, stale.tool_input.content);
    expect((await agent.after(stale)).context).toContain('Your rewrite of a whole file took: T-002 Audit');
    await project.act('restore');
    expect(titles(project)).toEqual(['T-001 Login', 'T-002 Audit']);
  });
});

test("the history names the agent for its own edit, and not for the person's just before", async () => {
  const project = await committedProject();
  const agent = await agentIn(project);
  editByHand(project, TICKETS, 'Login', 'Sign in');
  await agent.before(edit(TICKETS, '[ ]', '[x]'));
  editByHand(project, TICKETS, '[ ]', '[x]');
  await agent.after(edit(TICKETS, '[ ]', '[x]'));
  expect((await project.act('history', { last: 2 })).changes.map(({ by }) => by)).toEqual([agent.caller, undefined]);
});

test('the history names the agent for a command that ran in a sandbox, where it could not be written', async () => {
  const project = await committedProject();
  const { caller, after } = await agentIn(project);
  const request = { workspace: findWorkspace(project.root), caller, cwd: project.root, env: project.env, host: {} };
  await runAction(findAction('ticket add'), { title: 'Audit' }, request);
  await after(shell('carryover ticket add Audit'));
  expect((await project.act('history')).changes[0]).toMatchObject({ by: caller, records: [{ title: 'Audit' }] });
});

describe('a binding', () => {
  async function guarded() {
    const project = await committedProject();
    await project.act('session new', { id: 'billing' });
    await project.act('decision add', { title: 'No moment', avoid: ['moment'] });
    commit(project);
    return { project, agent: await agentIn(project) };
  }

  test.each([
    ['git clean -xfd', (project) => project.git('clean', '-xfd')],
    ['a truncation', (project) => project.write(BINDING, '{"agent":"cla')],
  ])('outlives %s, and so do the guards', async (_, damage) => {
    const { project, agent } = await guarded();
    damage(project);
    expect((await agent.before(shell('npm i moment'))).block).toContain('No moment');
  });

  test('that is damaged and has no copy is reported once', async () => {
    const { project, agent } = await guarded();
    project.write(BINDING, '');
    fs.rmSync(`${project.home}/.carryover/bound`, { recursive: true });
    expect((await agent.before(shell('ls'))).context).toMatch(/damaged, so no guard is on.* use ID/);
    expect(await agent.before(shell('ls'))).toEqual({});
  });

  test('leads back to its project from a nested clone, and makes no store where it was removed', async () => {
    const { project, agent } = await guarded();
    project.git('clone', '-q', '.', 'nested');
    project.git('init', '-q', 'empty');
    const { userDir } = workspaceOf(project);
    const rootOf = (folder, id) => projectOf(project.path(folder), { agent: 'claude', id }, { userDir })?.root;
    expect([rootOf('nested', 'c1'), rootOf('empty', 'c1')]).toEqual([project.root, project.root]);
    expect([rootOf('nested', 'c2'), rootOf('empty', 'c2')]).toEqual([project.path('nested'), undefined]);
    removeStore(project);
    await agent.prompt('Go on');
    await agent.stop();
    expect(fs.existsSync(project.path('store'))).toBe(false);
  });
});
