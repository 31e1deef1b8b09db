import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { asksToUndo } from '../../../src/core/guards/removalRequest';
import { read, shell, write } from '../../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

/** A session with a ticket in progress and the person's records, and a conversation that has been briefed on it. */
async function working(records = [], { files, git = false, ...options } = {}) {
  const project = await projectInProcess(files, { git });
  for (const [action, input] of [['ticket add', { title: 'Login', start: true }], ...records])
    await project.act(action, input);
  const agent = conversationInProcess(project, options);
  await agent.start();
  const isStopped = async (tool) => 'block' in (await agent.before(tool));
  /** What the agent is told after a call. `effect` does what the tool would. */
  async function use(tool, effect = () => {}, fields = {}) {
    expect(await isStopped(tool)).toBe(false);
    effect();
    return (await agent.after(tool, fields)).context;
  }
  return { project, agent, isStopped, use };
}

describe('recall', () => {
  const filler = Array.from({ length: 300 }, (_, n) => `## F-${n + 10} Filler\n- Why: ${'long '.repeat(40)}\n`);
  const crowded = {
    'store/login/FAILURES.md': ['## F-1 Old\n- Why: because\n- Paths: `a.js`\n', ...filler].join('\n'),
  };

  test.each([
    ['decision add', { title: 'Keep it small', path: ['src/**'] }],
    ['failure add', { title: 'A cache', why: 'stale', path: ['src/**'] }],
  ])('holds back no edit for what the agent recorded with %s', async (action, input) => {
    const { agent } = await working();
    await agent.act(action, input);
    expect(await agent.before(write('src/a.js', 'x'))).toEqual({});
  });

  test("gives the agent's own record again after a compaction, and still lets the edit through", async () => {
    const { agent } = await working([], { files: crowded });
    await agent.act('failure edit', { id: 'F-1', instead: 'batches' });
    await agent.start('compact');
    expect(await agent.before(write('a.js', 'x'))).toEqual({ context: expect.stringContaining('F-1 Old') });
  });

  test.each([
    ['nothing', shell('ls'), true],
    ['failure show', shell('carryover failure show 1'), false],
    ['the file', read('store/login/FAILURES.md'), false],
  ])('after a look at %s, holds an edit back: %s', async (_, look, isHeld) => {
    const { use, isStopped } = await working([], { files: crowded });
    await use(look, undefined, { tool_response: { stdout: 'F-1 Old\nWhy: because' } });
    expect(await isStopped(write('a.js', 'x'))).toBe(isHeld);
  });

  test('lets the repeat of a held edit through after a compaction', async () => {
    const { agent, isStopped } = await working([], { files: crowded });
    expect(await isStopped(write('a.js', 'x'))).toBe(true);
    await agent.start('compact');
    expect(await isStopped(write('a.js', 'x'))).toBe(false);
  });

  test("leaves the guard of the agent's own decision on", async () => {
    const { agent, isStopped } = await working();
    await agent.act('decision add', { title: 'Use JWT', path: ['src/**'], avoid: ['express-session'] });
    expect(await isStopped(write('src/a.js', "import 'express-session';"))).toBe(true);
  });
});

test("a failed attempt's test command is never stopped, and its deploy command is", async () => {
  const failure = { title: 'Ship it', why: 'red', command: ['make test', 'make deploy'] };
  const { agent, isStopped } = await working([['failure add', failure]]);
  expect(await isStopped(shell('make test'))).toBe(false);
  await agent.start('compact');
  expect([await isStopped(shell('make test')), await isStopped(shell('make deploy'))]).toEqual([false, true]);
});

test('a wrapper can itself be avoided', async () => {
  const { isStopped } = await working([['decision add', { title: 'No root', avoid: ['sudo pip'] }]]);
  const lines = ['pip install rich', 'grep "sudo pip" README.md', 'cd src && sudo pip install rich'];
  for (const line of lines) expect([line, await isStopped(shell(line))]).toEqual([line, line.startsWith('cd')]);
});

test('a rule that is filed again gains what it is to avoid', async () => {
  const { project, isStopped } = await working([['remember', { text: 'Use the built-in dates' }]]);
  await project.act('remember', { text: 'Use the built-in dates', avoid: ['moment'] });
  expect(await isStopped(shell('npm i moment'))).toBe(true);
});

test.each(["let's call it a day", "that's all for today", '오늘은 여기까지'])('%j starts a wrap-up', async (prompt) => {
  const { agent } = await working();
  expect((await agent.prompt(prompt)).context).toContain('wrap --did');
});

describe('a stop and then a compaction', () => {
  const AVOID = [['decision add', { title: 'Use JWT', avoid: ['express-session'] }]];
  const INSTALL = shell('npm i express-session');

  test('let the promised repeat through, as an override', async () => {
    const { project, agent, isStopped } = await working(AVOID);
    expect(await isStopped(INSTALL)).toBe(true);
    await agent.start('compact');
    expect([await isStopped(read('package.json')), await isStopped(INSTALL)]).toEqual([false, false]);
    expect((await project.act('activity')).entries.at(-1)).toMatchObject({ type: 'override', record: 'D-001' });
    await agent.start('compact');
    expect(await isStopped(INSTALL)).toBe(true);
  });

  test('arm the guard again once the agent has moved on', async () => {
    const { agent, isStopped } = await working(AVOID);
    await isStopped(INSTALL);
    for (let call = 0; call < 10; call++) await isStopped(shell('ls'));
    await agent.start('compact');
    expect(await isStopped(INSTALL)).toBe(true);
  });
});

test.each([
  ['is of a newer version', (project) => project.write('store/.carryover/state/version', '99\n')],
  [
    'refuses every write',
    (project) => {
      fs.rmSync(project.path('store/.carryover/state/conversations'), { recursive: true });
      project.write('store/.carryover/state/conversations', '');
    },
  ],
])('a guard that stops once lets the call through where the local state %s', async (_, spoil) => {
  const { project, isStopped } = await working([['plan set', { allow: ['src/**'] }]], { onFault: () => {} });
  expect(await isStopped(shell('rm other.dump'))).toBe(true);
  spoil(project);
  expect(await isStopped(shell('rm big.dump'))).toBe(false);
});

describe('finished work', () => {
  test.each([
    ['Please delete probe.js, we are done with it', false],
    ['Now add the logout page', true],
  ])('that is removed after %j is told of: %s', async (request, isTold) => {
    const { project, agent, use } = await working();
    await use(write('probe.js', 'x'), () => project.write('probe.js', 'x'));
    await agent.act('ticket done', { id: 'T-001' });
    await agent.act('ticket add', { title: 'Next', start: true });
    await agent.prompt(request);
    const told = await use(shell('rm probe.js'), () => fs.rmSync(project.path('probe.js')));
    expect(told?.includes('undid finished work') ?? false).toBe(isTold);
  });

  test('that is taken back gets one notice, which says what to do with its ticket', async () => {
    const { project, agent, use } = await working();
    await use(write('probe.js', 'x'), () => project.write('probe.js', 'x'));
    await agent.act('ticket done', { id: 'T-001' });
    await agent.prompt('ugh, bin the lot');
    const told = await use(shell('rm probe.js'), () => fs.rmSync(project.path('probe.js')));
    expect(told).toContain('If the user asked for that, reopen or drop the ticket.');
    expect(told).not.toContain('no ticket in progress');
  });

  test.each([
    ['get rid of the debug script', true],
    ["we don't need debugProbe.js any more", true],
    ['The probe was a bad idea. Remove it.', true],
    ['revert T-003', true],
    ['undo that', true],
    ['debugProbe.js는 지워줘', true],
    ['방금 한 거 되돌려', true],
    ['remove the unused imports', false],
    ['remove that button', false],
    ["clean up the scripts, but don't delete debugProbe.js", false],
    ['debugProbe.js 지우지 마', false],
    ['make the probe faster', false],
  ])('is asked to be undone by %j: %s', (request, isAsked) => {
    const file = { path: 'scripts/debugProbe.js', ticket: 'T-003', title: 'Trace the slow query' };
    expect(asksToUndo(request, file)).toBe(isAsked);
  });
});

describe('the gate', () => {
  const gated = () => working([['plan set', { gate: ['test=npm test'] }]], { git: true });

  test.each([
    ['d=$(mktemp -d) && cd "$d" && git init && git commit -m x', [false, false]],
    ['cd ../not-there-yet && git commit -m x', [false, false]],
    ['git merge topic', [true, false]],
    ['git revert HEAD', [true, false]],
    ['git cherry-pick abc123', [true, false]],
    ['git merge --abort; git merge --ff-only main; git revert -n HEAD; git cherry-pick --no-commit a', [false, false]],
    ['git merge topic && git commit --amend', [true, true]],
  ])('stops %j and its repeat: %j', async (line, stops) => {
    const { isStopped } = await gated();
    expect([await isStopped(shell(line)), await isStopped(shell(line))]).toEqual(stops);
  });
});

test('a command that is run in another project trips no record of this one', async () => {
  const { project, isStopped } = await working([
    ['decision add', { title: 'No moment', avoid: ['moment'] }],
    ['failure add', { title: 'Seed', why: 'slow', command: ['./tools/seed.sh', 'npm run seed'] }],
  ]);
  expect(await isStopped(shell('cd ../other && npm i moment && npm run seed'))).toBe(false);
  expect(await isStopped(shell(`cd ${project.root} && npm run seed`))).toBe(true);
  expect(await isStopped(shell(`bash ${project.root}/tools/seed.sh`))).toBe(true);
});

describe.each([true, false])('a forbidden path that a script changes (git: %s)', (git) => {
  const SCRIPT = shell('python3 tools/generate.py');

  async function forbidding() {
    const files = { 'db/migrations/1.sql': 'one', 'web/yarn.lock': '', '.gitignore': '.env\n' };
    const scene = await working([['plan set', { forbid: ['db/migrations/**', '*.lock', '.env'] }]], { files, git });
    if (git)
      for (const words of [
        ['add', '.'],
        ['commit', '-qm', 'first'],
      ])
        scene.project.git(...words);
    // The file system's clock moves in steps of some milliseconds.
    const use = (...words) => sleep(20).then(() => scene.use(...words));
    return { ...scene, use };
  }

  test.each(['db/migrations/1.sql', 'db/migrations/2027/2.sql', 'web/yarn.lock', '.env'])(
    '%s is told once',
    async (file) => {
      const { project, use } = await forbidding();
      expect(await use(SCRIPT, () => project.write(file, 'two'))).toContain(`tell the user.\n- ${file}`);
      expect(await use(SCRIPT, () => project.write(file, 'three'))).toBeUndefined();
    },
  );

  test('one that a rule forbids is told too', async () => {
    const { project, use } = await forbidding();
    await project.act('remember', { text: 'Leave the vendored code alone', forbid: ['vendor/**'] });
    expect(await use(SCRIPT, () => project.write('vendor/a.js', ''))).toContain('- vendor/a.js');
  });

  test('a removal is told too', async () => {
    const { project, use } = await forbidding();
    expect(await use(SCRIPT, () => fs.rmSync(project.path('db/migrations/1.sql')))).toContain('- db/migrations');
  });

  test('is not blamed for an earlier change, another path, or one that the agent overrode the guard for', async () => {
    const { project, use, isStopped } = await forbidding();
    project.write('db/migrations/1.sql', "the person's");
    expect(await use(SCRIPT, () => project.write('src/a.js', ''))).toBeUndefined();
    const both = shell('echo x > web/yarn.lock && node check.js');
    expect(await isStopped(both)).toBe(true);
    expect((await use(both, () => project.write('web/yarn.lock', 'x'))) ?? '').not.toContain('forbidden');
  });

  test('that is written back as it was is told only where git cannot compare it', async () => {
    const { project, use } = await forbidding();
    expect((await use(SCRIPT, () => project.write('db/migrations/1.sql', 'one'))) === undefined).toBe(git);
  });
});
