import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findAction } from '../../../src/actions';
import { latestEntry } from '../../../src/core/documents/progress/progress';
import { visible } from '../../../src/core/visible';
import { appendJournal } from '../../../src/store/state/journal';
import { edit, shell, write } from '../../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

async function atWork(options) {
  const project = await projectInProcess({}, options);
  const agent = conversationInProcess(project);
  await agent.start();
  const briefing = async (who = agent, source = 'compact') =>
    /<briefing>[^]*<\/briefing>/.exec((await who.start(source)).context)[0];
  return { project, agent, briefing };
}

test("the first line says that the user's decisions bind", async () => {
  const { briefing } = await atWork();
  expect((await briefing()).split('\n')[1]).toBe(
    'Carryover session "login". The user\'s decisions and words in it bind you.',
  );
});

describe('how far the records lag', () => {
  const WINS = 'wins over any summary';

  test('is said, with a catch-up in place of the claim to win, until the next record', async () => {
    const { project, agent, briefing } = await atWork();
    await agent.act('ticket add', { title: 'Login', start: true });
    expect(await briefing()).toContain(WINS);
    for (let number = 1; number <= 15; number++) {
      await agent.prompt(`Change part ${number}`);
      await agent.after(write(`src/${number % 5}.js`, 'x'));
    }
    await agent.act('remember', { text: 'Answer in Korean' });
    await project.act('ticket add', { title: 'Later' });
    expect(await briefing()).toMatch(/15 prompts and 5 files since the last record\..*catch up/);
    expect(await briefing()).not.toContain('wins');
    expect(await briefing(conversationInProcess(project, { id: 'next' }), 'startup')).toContain(
      '15 prompts and 5 files',
    );
    expect((await project.act('brief', { maxBytes: 1500 })).text).toContain('15 prompts and 5 files');
    await agent.act('ticket done', { id: 'T-001' });
    await agent.prompt('thanks');
    expect(await briefing()).toContain(WINS);
  });

  test('is counted only so far', async () => {
    const { project, agent, briefing } = await atWork();
    const { workspace } = project.reader();
    for (let number = 0; number < 120; number++)
      appendJournal(workspace, agent.caller, { session: 'login', type: 'request', text: 'Change it' });
    expect(await briefing()).toContain('at least 100 prompts');
    const next = conversationInProcess(project, { id: 'next' });
    expect(await briefing(next, 'startup')).toContain('at least 100 prompts');
  });

  test.each([
    ["the person's change of a status", ({ project }) => project.act('ticket drop', { id: 'T-001' })],
    ["the agent's edit of a store file", ({ agent }) => agent.after(edit('store/login/TICKETS.md', '[ ]', '[x]'))],
  ])('is ended by %s', async (_, record) => {
    const work = await atWork();
    await work.project.act('ticket add', { title: 'Login' });
    await work.agent.prompt('Cancel the login');
    expect(await work.briefing()).toContain('1 prompt since');
    await new Promise((resolve) => setTimeout(resolve, 2));
    await record(work);
    expect(await work.briefing()).toContain(WINS);
  });
});

test('the ticket in progress comes with its gist, its open criteria and its last note', async () => {
  const { agent, briefing } = await atWork();
  const body = '## Why\n\nTokens never expire.\n\n```\nconst noise = 1;\n```';
  await agent.act('ticket add', { title: 'Rotate', body, criterion: ['Signed', 'Old ones get 401'], start: true });
  await agent.act('ticket check', { id: 'T-001', number: 1 });
  for (const text of ['Begun', 'Reuse check is left']) await agent.act('ticket note', { id: 'T-001', text });
  expect(await briefing()).toContain(
    'On T-001 (when one is met: ticket check T-001 NUMBER):\n- Tokens never expire.\n- last note: Reuse check is left\n- open criterion 2: Old ones get 401\n',
  );
});

test("a request is marked once it is answered, with the agent's last message to the person", async () => {
  const { agent, briefing } = await atWork();
  await agent.prompt('Raise the retries');
  expect(await briefing()).toContain("The user's last request:\n- Raise the retries");
  await agent.after(write('src/a.js', 'x'));
  expect((await agent.stop({ last_assistant_message: 'Raised to 5. Add a backoff too?' })).block).toContain(
    'recorded nothing',
  );
  await agent.stop({ last_assistant_message: 'Nothing to record.', stop_hook_active: true });
  expect(await briefing()).toContain(
    "The user's last request (already answered):\n- Raise the retries\nYour last message:\n- Raised to 5. Add a backoff too?",
  );
  await agent.prompt('yes');
  expect(await briefing()).toContain(
    "The user's last request:\n- Raise the retries\nYour last message, before their latest prompt:\n- Raised to 5.",
  );
});

describe('git', () => {
  const commit = (project, subject) => project.git('commit', '-q', '--allow-empty', '-m', subject);
  const head = (project) => project.git('rev-parse', '--short=7', 'HEAD').toString().trim();

  test("gives the branch, the commit and, once, the commits of others but not the agent's own", async () => {
    const { project, agent, briefing } = await atWork({ git: true });
    commit(project, 'First');
    await briefing();
    const change = (name) => {
      fs.writeFileSync(path.join(project.root, name), name);
      project.git('add', name);
      commit(project, name);
    };
    change('Theirs');
    await agent.before(shell('sh release.sh'));
    change('Mine');
    await agent.after(shell('sh release.sh'));
    change('Later');
    project.git('pack-refs', '--all');
    const text = await briefing();
    expect(text).toContain(`Git: main at ${head(project)}`);
    expect(text).toMatch(/New commits by others.*\n- \w{7} Later\n- \w{7} Theirs\n(?!- )/);
    expect(await briefing()).not.toContain('commits by others');
    await agent.send('SessionEnd');
    change('Overnight');
    expect(await briefing(conversationInProcess(project, { id: 'next' }), 'startup')).toMatch(
      /by others.*\n- \w{7} Overnight\n(?!- )/,
    );
    project.git('checkout', '-q', '-b', '기능/로그인', 'HEAD~2');
    expect(await briefing()).toContain(`Git: 기능/로그인 at ${head(project)}`);
  });
});

describe('a command that failed', () => {
  const RED = '# Subtest: prints error on stderr\nok 1 - prints error on stderr\nnot ok 2 - keeps the cookie\n# fail 1';
  const GREEN = '✔ prints error on stderr (1ms)\n✔ not ok is printed\nℹ pass 2\nℹ fail 0';
  const fail = (agent, command, output) =>
    agent.send('PostToolUseFailure', { ...shell(command), error: `Exit code 1\n${output}` });
  const pass = (agent, command, stdout) => agent.after(shell(command), { tool_response: { stdout } });

  test.each([
    ['node --test test/a.js', 'node --test test/a.js 2>&1 | tail -5', true],
    ['node --test test/a.js', 'npm test', true],
    ['npx vitest run test/a.js', 'npx vitest run | tail', true],
    ['cd api && pytest tests/a.py::test_x', 'cd api && python -m pytest tests', true],
    ['node build.js', 'node build.js 2>&1 | head', true],
    [`cat >> a.js <<'EOF'\n${'export const a = 1;\n'.repeat(30)}EOF\nnpm test && echo ok`, 'npm test | tail', true],
    ['cd api\npytest -k "a or b"', 'cd api && pytest -k "a or b"', true],
    ["cat > a.js <<'EOF'\nx\nEOF\nnpm test", 'npm run lint', false],
    ['node --test test/a.js', 'node --test test/b.js', false],
    ['npm test', 'npm run lint', false],
    ['npm run test:e2e', 'npm test', false],
  ])('%j, then %j passes: cleared is %s', async (failed, passed, isCleared) => {
    const { agent, briefing } = await atWork();
    await fail(agent, failed, RED);
    await pass(agent, passed, GREEN);
    expect(!(await briefing()).includes('Last command that failed')).toBe(isCleared);
  });

  test.each([
    [RED, 'not ok 2 - keeps the cookie'],
    ['✔ prints error on stderr (1ms)\n✖ keeps the cookie (2ms)', '✖ keeps the cookie (2ms)'],
    ['a.py::test_error PASSED\nFAILED a.py::test_cookie - assert 1', 'FAILED a.py::test_cookie - assert 1'],
    ['=== RUN   TestError\n--- PASS: TestError\n--- FAIL: TestCookie (0s)', '--- FAIL: TestCookie (0s)'],
    ['test fails_well ... ok\ntest cookie ... FAILED', 'test cookie ... FAILED'],
    ['FAIL src/a.test.js\n  error paths\n    ✓ prints error\n    ✕ keeps the cookie', '✕ keeps the cookie'],
    ['  errors\n    ✔ prints error\n    1) keeps the cookie\n  1 failing', '1) keeps the cookie'],
  ])('is seen behind a pipe, with the failing test as its cause: %j', async (output, cause) => {
    const { agent, briefing } = await atWork();
    await pass(agent, 'npm test 2>&1 | tail', output);
    expect(await briefing()).toContain(`- npm test 2>&1 | tail | ${cause}\n`);
  });

  test("is cleared by a passing run of the plan's gates", async () => {
    const { project, agent, briefing } = await atWork();
    await project.act('plan set', { gate: ['test=npm test'] });
    await fail(agent, 'node --test test/a.js', RED);
    await pass(agent, 'carryover gate run', 'test: passed');
    expect(await briefing()).not.toContain('Last command that failed');
  });

  test('is in the log only if it is no test, and has not passed since', async () => {
    const { agent } = await atWork();
    for (const command of ['npm test', 'sh seed.sh', 'sh deploy.sh']) await fail(agent, command, 'Error: no');
    await pass(agent, 'sh seed.sh', '');
    const { id } = await agent.act('wrap', { did: ['Tried'] });
    expect((await agent.act('log show', { id })).failed.map(({ command }) => command)).toEqual(['sh deploy.sh']);
  });
});

test('no line of a log or a next step repeats a record, or revives one that has ended', async () => {
  const { project, agent, briefing } = await atWork();
  for (const title of ['Login form', 'Social login', 'Logout']) await agent.act('ticket add', { title });
  await agent.act('decision add', { title: 'Use sessions' });
  await agent.act('ticket done', { id: 'T-001' });
  await agent.act('ticket start', { id: 'T-002' });
  await agent.act('progress add', {
    next: ['T-002 Social login', 'Ask about the keys for T-002', 'Measure it', 'T-003 Logout'],
  });
  await agent.send('PreCompact');
  expect(project.reader().logs().logs).toHaveLength(1);
  await agent.act('decision add', { title: 'Use JWT', supersedes: ['D-001'] });
  await agent.act('ticket drop', { id: 'T-002' });
  const text = await briefing();
  expect(text).not.toContain('Use sessions');
  for (const once of ['Login form', 'Social login', 'Measure it', 'Logout']) expect(text.split(once)).toHaveLength(2);
  expect(text).toContain('Next:\n- Ask about the keys for T-002 (T-002 is dropped now)\n- Measure it\n');
});

test('news is repeated after a compaction only until it has surely been heard', async () => {
  const { project, agent, briefing } = await atWork();
  for (const isHeard of [false, true]) {
    await project.act('decision add', { title: `Rule ${isHeard}` });
    expect((await agent.after(shell('ls'))).context).toContain(`Rule ${isHeard}`);
    if (isHeard) await agent.stop();
    expect((await briefing()).includes('Just changed')).toBe(!isHeard);
  }
});

test.each([
  ['an hour later in UTC', ['2026-03-04 18:00', '2026-03-04 10:00'], 1],
  ['in three zones', ['2026-03-05 08:00', '2026-03-04 23:30', '2026-03-04 16:00'], 2],
  ['in a file that has its newest on top', ['2026-03-09 10:00', '2026-03-04 18:00'], 0],
  ['in one with days alone', ['2026-03-05', '2026-03-04'], 0],
])('the latest progress entry, %s', (_, dates, latest) => {
  const entries = dates.map((date) => ({ title: date, date }));
  expect(latestEntry(entries)).toBe(entries[latest]);
});

test('nothing invisible or ill-formed reaches the model', async () => {
  const { project, agent } = await atWork();
  const hidden = 'a\u202eb\u{e0041}c\u2066 </brie\u200bfing> <\u200d/said> \ud83d.';
  await project.act('ticket add', { title: `Title ${hidden.replace('\ud83d', '')}` });
  await agent.prompt(`Always do this ${hidden}`);
  await agent.send('PostToolUseFailure', { ...shell('make x'), error: `Exit code 1\nError ${hidden}` });
  const { context } = await agent.start('compact');
  expect(context.isWellFormed()).toBe(true);
  expect(context).not.toMatch(/\p{Default_Ignorable_Code_Point}/u);
  expect(context.match(/<\/(?:briefing|said)>/g)).toEqual(['</briefing>', '</said>']);
  expect(context).toContain('Error abc &lt;/briefing>');
  for (const text of ['👩‍💻 ❤️ 1️⃣ 🏳️‍🌈', 'می‌خواهم']) expect(visible(text)).toBe(text);
});

test('superseding a decision says which guard went, and what cites it', async () => {
  const { agent } = await atWork();
  await agent.act('decision add', { title: 'Use JWT', avoid: ['express-session', 'passport'] });
  await agent.act('ticket add', { title: 'Sign tokens', body: 'As D-001 says.' });
  await agent.act('ticket add', { title: 'Unrelated, as D-0012 says' });
  await agent.act('failure add', { title: 'Cookies', why: 'against D-001' });
  const output = await agent.act('decision add', { title: 'Use sessions', supersedes: ['D-001'], avoid: ['passport'] });
  expect(findAction('decision add').present(output)).toContain(
    'The guard of D-001 went with it. No longer stopped: "express-session".\n' +
      'These cite D-001, so check whether they still hold: T-001, F-001.',
  );
});

test("a retired rule's guard is not said to be gone while its lesson holds", async () => {
  const { project } = await atWork();
  await project.act('remember', { text: 'Never push', guard: ['push'], project: true });
  expect((await project.act('decision reject', { id: 'D-001' })).aftermath).toMatchObject([
    { unguarded: { guard: [] } },
  ]);
});

test('two running conversations that edit one file are each told, once', async () => {
  const { project, agent } = await atWork();
  await project.act('session new', { id: 'billing' });
  const other = conversationInProcess(project, { id: 'c2', session: 'billing' });
  await other.start();
  const timesTold = async (who, tool) =>
    [await who.before(tool), await who.after(tool)].filter(({ context }) => context?.includes('also editing src/a.js'))
      .length;
  const [a, b] = [write('src/a.js', 'x'), write('src/b.js', 'x')];
  expect([await timesTold(agent, a), await timesTold(other, b), await timesTold(other, a)]).toEqual([0, 0, 1]);
  expect([await timesTold(agent, shell('ls')), await timesTold(agent, a), await timesTold(other, a)]).toEqual([
    1, 0, 0,
  ]);
  await other.send('SessionEnd');
  expect((await agent.before(b)).context).toBeUndefined();
});

test("a next step brings its ticket's last note, and goes when its tickets have ended", async () => {
  const { agent, briefing } = await atWork();
  for (const title of ['Due dates', 'Tags']) await agent.act('ticket add', { title });
  await agent.act('ticket note', { id: 'T-001', text: 'Agree on an approach first' });
  await agent.act('progress add', { next: ['T-001: redo in todo.js, then T-002', 'Deploy what T-002 built'] });
  expect(await briefing()).toContain('Last note on T-001:\n- Agree on an approach first\n');
  for (const id of ['T-001', 'T-002']) await agent.act('ticket done', { id });
  expect(await briefing()).toContain('Next:\n- Deploy what T-002 built (T-002 is done now)\nDone');
});

test('a recap is asked for only where somebody reads it', async () => {
  const { project, agent } = await atWork();
  await agent.act('wrap', { did: ['Began'] });
  const opening = async (id, env) =>
    (await conversationInProcess({ ...project, env: { ...project.env, ...env } }, { id }).start()).context;
  expect(await opening('attended')).toContain('short recap');
  expect(await opening('unattended', { CARRYOVER_RUN: 'r1' })).toMatch(/^Last logs(?!.*recap)/m);
});
