import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAction } from '../../../src/actions';
import { runAction } from '../../../src/actions/run';
import { Refusal } from '../../../src/core/refusal';
import { PERSON } from '../../../src/store/state/conversations';
import { DIALECT_SAMPLES } from '../../support/dialect-samples.js';
import { conversationInProcess, projectInProcess, workspaceOf } from '../../support/inProcess.js';
import { documents } from './project.js';

/** Runs actions as the dashboard does, and takes the last one back as its Undo does. */
function dashboardOf(project) {
  const steps = [];
  const { root: cwd, env } = project;
  return {
    steps,
    run(name, input) {
      const request = { workspace: workspaceOf(project), caller: PERSON, sessionId: 'login', cwd, env, host: {} };
      return runAction(findAction(name), input, request, (change) => steps.push(change.number));
    },
    undo: () => project.act('restore', { change: [String(steps.pop())] }),
  };
}

const bytesOf = (project) =>
  Object.fromEntries(Object.keys(documents(project)).map((name) => [name, fs.readFileSync(project.path(name), 'hex')]));

/** Each is given a way to pick a record of a document, and a text. */
const ACTIONS = {
  'ticket add': (_, title) => ({ title, body: '- [ ] It works' }),
  'ticket start': (pick) => ({ id: pick('tickets') }),
  'ticket done': (pick) => ({ id: pick('tickets') }),
  'ticket reopen': (pick) => ({ id: pick('tickets') }),
  'ticket block': (pick, reason) => ({ id: pick('tickets'), reason }),
  'ticket drop': (pick, reason) => ({ id: pick('tickets'), reason }),
  'ticket edit': (pick, title) => ({ id: pick('tickets'), title, body: title }),
  'ticket move': (pick) => ({ id: pick('tickets'), above: pick('tickets', 1) }),
  'ticket check': (pick) => ({ id: pick('tickets'), number: 1 }),
  'ticket remove': (pick) => ({ id: pick('tickets') }),
  'decision add': (pick, title) => ({ title, why: title, supersedes: [pick('decisions') ?? []].flat() }),
  'decision edit': (pick, why) => ({ id: pick('decisions'), why }),
  'decision confirm': (pick) => ({ id: pick('decisions') }),
  'decision reject': (pick) => ({ id: pick('decisions') }),
  'decision restore': (pick) => ({ id: pick('decisions') }),
  'decision remove': (pick) => ({ id: pick('decisions') }),
  'failure add': (_, title) => ({ title, why: 'Too slow' }),
  'failure again': (pick) => ({ id: pick('failures') }),
  'failure resolve': (pick) => ({ id: pick('failures') }),
  'failure remove': (pick) => ({ id: pick('failures') }),
  'reference add': (_, takeaway) => ({ source: 'https://example.com/', takeaway: [takeaway], use: ['As is'] }),
  'progress add': (_, text) => ({ next: [text] }),
  'plan set': (_, goal) => ({ goal, allow: ['src/**'] }),
  'memory propose': (_, text) => ({ text }),
  'memory approve': () => ({ id: 'M-001' }),
  'question add': (_, text) => ({ text, concept: 'JWT', category: 'auth', trigger: 'user-asked' }),
  'session archive': () => ({ id: 'login' }),
  'session new': () => ({ id: 'next', from: 'login' }),
  pin: (_, reason) => ({ path: 'src/a.js', reason }),
  wrap: (_, text) => ({ did: [text] }),
};

const FILES = { tickets: 'TICKETS.md', decisions: 'DECISIONS.md', failures: 'FAILURES.md' };
const SAVED = [
  (text) => text,
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n').trimEnd()}`,
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
];

const stores = fc.tuple(
  ...Object.entries(FILES).map(([kind, name]) =>
    fc
      .tuple(fc.constantFrom(...DIALECT_SAMPLES.filter((sample) => sample.kind === kind)), fc.constantFrom(...SAVED))
      .map(([{ text }, saved]) => [`store/login/${name}`, saved(text)]),
  ),
);
const steps = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS)),
    fc.nat(9),
    fc.constantFrom('Use JWT', '로그인 정리', 'Move `__init__.py` (now)', 'a | b'),
  ),
  { minLength: 25, maxLength: 25 },
);

test(
  'random actions, all undone, give back the first bytes, and each state on the way',
  { timeout: 300_000 },
  async () => {
    const done = new Set();
    const property = fc.asyncProperty(stores, steps, async (files, actions) => {
      const project = await projectInProcess({ ...Object.fromEntries(files), 'src/a.js': 'a\n' });
      const dashboard = dashboardOf(project);
      const states = [];
      for (const [name, number, text] of actions) {
        const pick = (kind, further = 0) => {
          const { records } = project.reader().records(kind);
          return records[(number + further) % records.length]?.id;
        };
        const before = bytesOf(project);
        await dashboard.run(name, ACTIONS[name](pick, text)).then(
          () => done.add(name),
          (error) => expect(error).toBeInstanceOf(Refusal),
        );
        if (dashboard.steps.length > states.length) states.push(before);
        else expect(bytesOf(project)).toEqual(before);
      }
      while (states.length > 0) {
        await dashboard.undo();
        expect(bytesOf(project)).toEqual(states.pop());
      }
    });
    await fc.assert(property, {
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 8),
      endOnFailure: true,
    });
    expect(Object.keys(ACTIONS).filter((name) => !done.has(name))).toEqual([]);
  },
);

test.each([
  ['a restore', 'decision restore', { id: 'D-001' }],
  ['an edit of Supersedes', 'decision edit', { id: 'D-003', supersedes: ['D-001'] }],
  ['a delete', 'decision remove', { id: 'D-003' }],
])('undoing %s in a chain of three gives back the bytes', async (_, name, input) => {
  const project = await projectInProcess();
  for (const [title, supersedes] of [['Cookies'], ['Sessions', ['D-001']], ['JWT', ['D-002']]])
    await project.act('decision add', { title, supersedes });
  const [dashboard, before] = [dashboardOf(project), documents(project)];
  await dashboard.run(name, input);
  expect(documents(project)).not.toEqual(before);
  await dashboard.undo();
  expect(documents(project)).toEqual(before);
});

test('every answer in the inbox, and a dismissal, can be undone', async () => {
  const project = await projectInProcess();
  const agent = conversationInProcess(project);
  await agent.start();
  await agent.act('decision add', { title: 'Use JWT', why: 'It scales' });
  await agent.act('memory propose', { text: 'Run the linter' });
  await agent.send('PostToolUse', {
    tool_name: 'ExitPlanMode',
    tool_input: {},
    tool_response: { plan: '# Login\n\n## Steps\n\n1. Add the form\n2. Add the route\n' },
  });
  await agent.act('failure add', { title: 'Polling', why: 'Slow' });
  project.write('store/login/FAILURES.md', '# FAILURES.md\n');
  const state = async () => ({ inbox: (await project.act('inbox list')).items, documents: documents(project) });
  const [dashboard, before] = [dashboardOf(project), await state()];
  expect(before.inbox).toHaveLength(4);
  for (const { id, answers } of before.inbox)
    for (const { action, input } of [...answers, { action: 'inbox dismiss', input: { id: [id] } }]) {
      await dashboard.run(action, input);
      expect((await state()).inbox.map((item) => item.id)).not.toContain(id);
      await dashboard.undo();
      expect(await state(), action).toEqual(before);
    }
});

test("undoing a conversation's move takes what was said to it back too", async () => {
  const project = await projectInProcess();
  await project.act('session new', { id: 'billing' });
  const agent = conversationInProcess(project);
  await agent.start();
  await agent.prompt('Never touch the billing tables.');
  const dashboard = dashboardOf(project);
  await dashboard.run('conversation move', { id: 'c1', to: 'billing' });
  await dashboard.undo();
  const saidIn = async (sessionId) =>
    JSON.stringify(await project.act('said', {}, { sessionId })).includes('billing tables');
  expect([await saidIn('login'), await saidIn('billing')]).toEqual([true, false]);
  expect((await agent.start('compact')).context).toContain('session "login"');
});

test('a new session that is in use is not undone by halves', async () => {
  const project = await projectInProcess();
  const dashboard = dashboardOf(project);
  await dashboard.run('session new', { id: 'billing' });
  await project.act('ticket add', { title: 'Invoices' }, { sessionId: 'billing' });
  await expect(dashboard.undo()).rejects.toThrow('has been changed since');
});

test.each(['before', 'after'])(
  'words are in no history once forgotten, with their decision removed %s that',
  async (order) => {
    const project = await projectInProcess();
    const words = 'Never tell the Hawthorn account about the outage.';
    const agent = conversationInProcess(project);
    await agent.start();
    await agent.prompt(words);
    await agent.act('decision add', { title: 'Keep it quiet', by: 'user', quote: words });
    const dashboard = dashboardOf(project);
    const steps = [
      () => dashboard.run('decision remove', { id: 'D-001' }),
      () => project.act('said forget', { number: 1 }),
    ];
    const holders = () =>
      fs.readdirSync(project.scratch, { recursive: true }).filter((name) => {
        const file = path.join(project.scratch, name);
        const bytes = fs.statSync(file).isFile() ? fs.readFileSync(file) : '';
        return (name.includes('/versions/') ? gunzipSync(bytes) : bytes).includes('Hawthorn');
      });
    expect(holders()).toContainEqual(expect.stringContaining('/versions/'));
    for (const step of order === 'before' ? steps : steps.reverse()) await step();
    expect(holders()).toEqual([]);
    await dashboard.undo();
    expect((await project.act('decision list')).decisions).toMatchObject([{ title: 'Keep it quiet' }]);
  },
);
