import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { briefing } from '../../src/extension/dashboard/slices/briefing';
import * as documents from '../../src/extension/dashboard/slices/documents';
import * as board from '../../src/extension/dashboard/slices/tickets';
import { shell } from '../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../support/inProcess.js';

const logWith = (titles) => `# Log\n\n## Failed attempts\n\n${titles.map((title) => `- ${title}\n`).join('')}`;
const LOG = 'store/login/logs/2026-03-04_1420.md';

test('a failed attempt that only a log holds is in the handoff', async () => {
  const project = await projectInProcess({ [LOG]: logWith(['Keep the token in localStorage']) });
  expect((await project.act('handoff')).discarded).toEqual([expect.stringContaining('Keep the token in localStorage')]);
});

describe('a detail file with no line in its index', () => {
  const FORGOTTEN = {
    'store/login/tickets/T-009-x.md': '# Logout everywhere\n\n- [ ] Old tokens get 401\n',
    'store/login/decisions/D-009-x.md': '# Use JWT\n',
  };

  test.each([
    ['ticket done', {}, { status: 'done', title: 'Logout everywhere' }],
    ['ticket start', {}, { status: 'doing' }],
    ['ticket block', { reason: 'no keys' }, { status: 'blocked', reason: 'no keys' }],
    ['ticket edit', { title: 'Log out' }, { title: 'Log out' }],
    ['ticket check', { number: 1 }, { criteria: [{ checked: true }] }],
    ['ticket move', { above: 'T-010' }, { status: 'todo' }],
    ['decision confirm', {}, { status: 'active', by: 'user' }],
    ['decision edit', { why: 'No shared store' }, { why: 'No shared store', status: 'proposed' }],
  ])('takes %s', async (action, input, expected) => {
    const project = await projectInProcess({
      ...FORGOTTEN,
      'store/login/TICKETS.md': '## Active\n\n- [ ] T-010 Other\n',
    });
    const [noun] = action.split(' ');
    const id = noun === 'ticket' ? 'T-009' : 'D-009';
    await project.act(action, { id, ...input });
    expect(await project.act(`${noun} show`, { id })).toMatchObject(expected);
  });

  test('can be waited for, superseded and removed', async () => {
    const project = await projectInProcess(FORGOTTEN);
    expect(await project.act('ticket add', { title: 'Next', after: ['T-009'] })).toMatchObject({ after: ['T-009'] });
    await project.act('decision add', { title: 'Use cookies', supersedes: ['D-009'] });
    await project.act('ticket remove', { id: 'T-009' });
    const { tickets, decisions } = await project.act('show');
    expect(tickets.map(({ title }) => title)).toEqual(['Next']);
    expect(decisions.find(({ id }) => id === 'D-009').status).toBe('superseded');
  });
});

const shownFor = (project, conversation) =>
  briefing({ read: (action, input) => project.act(action, input) }, conversation);

test.each([
  ['before it is told', async () => {}],
  ['after it was told', (agent) => agent.before(shell('ls'))],
])('the dashboard shows the briefing that the hook sends on an edited decision, %s', async (_, between) => {
  const project = await projectInProcess();
  await project.act('decision add', { title: 'Use JWT' });
  const agent = conversationInProcess(project);
  await agent.start();
  await project.act('decision edit', { id: 'D-001', why: 'No shared store' });
  await between(agent);
  const { text } = await shownFor(project, 'c1');
  expect(text).toContain('Just changed');
  expect((await agent.start('compact')).context).toBe(text);
});

const some = (arbitrary) => fc.array(arbitrary, { maxLength: 4 });
const sessions = fc.record({
  tickets: some(fc.constantFrom('todo', 'doing', 'blocked', 'done', 'dropped', 'forgotten')),
  decisions: some(fc.constantFrom('active', 'proposed', 'superseded', 'forgotten')),
  failures: some(fc.constantFrom('open', 'resolved', 'logged')),
});

const TICKET_STEPS = { doing: 'start', blocked: 'block', done: 'done', dropped: 'drop' };

/** Each record's title is its kind, its state and its number, so a view's text shows which it holds. */
async function build({ tickets, decisions, failures }) {
  const project = await projectInProcess();
  const titles = [];
  const named = (kind, states) =>
    states.map((state, at) => [state, titles[titles.push(`zz${kind}${state}${at}`) - 1], at]);
  for (const [state, title, at] of named('ticket', tickets)) {
    if (state === 'forgotten') project.write(`store/login/tickets/T-90${at}-x.md`, `# ${title}\n`);
    const { id } = state === 'forgotten' ? {} : await project.act('ticket add', { title });
    const reason = ['blocked', 'dropped'].includes(state) ? { reason: 'why not' } : {};
    if (TICKET_STEPS[state]) await project.act(`ticket ${TICKET_STEPS[state]}`, { id, ...reason });
  }
  for (const [state, title, at] of named('decision', decisions)) {
    if (state === 'forgotten') project.write(`store/login/decisions/D-90${at}-x.md`, `# ${title}\n`);
    const { id } =
      state === 'forgotten' ? {} : await project.act('decision add', { title, proposed: state === 'proposed' });
    if (state === 'superseded') await project.act('decision reject', { id });
  }
  const failed = named('failure', failures);
  project.write(LOG, logWith(failed.flatMap(([state, title]) => (state === 'logged' ? [title] : []))));
  for (const [state, title] of failed.filter(([each]) => each !== 'logged')) {
    const { id } = await project.act('failure add', { title, why: 'it broke' });
    if (state === 'resolved') await project.act('failure resolve', { id });
  }
  return { project, titles };
}

const titlesIn = (view) => [...new Set(JSON.stringify(view).match(/zz[a-z]+\d/g))].sort();

test('every view of a random session holds the same records', async () => {
  await fc.assert(
    fc.asyncProperty(sessions, async (given) => {
      const { project, titles } = await build(given);
      const those = (pattern) => titles.filter((title) => pattern.test(title)).sort();
      const context = { session: project.reader() };
      const whole = {
        show: await project.act('show'),
        lists: await Promise.all(['ticket', 'decision', 'failure'].map((noun) => project.act(`${noun} list`))),
        search: await project.act('search', { text: 'zz', kind: ['tickets', 'decisions', 'failures'] }),
        dashboard: [board.tickets(context), documents.decisions(context), documents.failures(context)],
      };
      for (const [name, view] of Object.entries(whole)) expect(titlesIn(view), name).toEqual(those(/./));

      const sent = (await conversationInProcess(project).start()).context;
      expect(titlesIn(sent)).toEqual(those(/ticket|decisionactive|failure(?:open|logged)/));
      expect((await shownFor(project, 'c1')).text).toBe(
        (await conversationInProcess(project).start('compact')).context,
      );
      const handoff = titlesIn(await project.act('handoff', { dryRun: true }));
      const isNext = (title) => /ticket(?:todo|forgotten)/.test(title);
      expect(handoff.filter((title) => !isNext(title))).toEqual(
        those(/ticket(?:doing|blocked|done)|decisionactive|failure(?:open|logged)/),
      );
      expect(handoff.filter(isNext)).toHaveLength(Math.min(titles.filter(isNext).length, 3));
      const packet = await project.act('context expand', { question: titles.join(' ') || 'none', stage: 4 });
      expect(titlesIn(packet.retrieved)).toEqual(those(/decision|failure/));
    }),
    { seed: 1, numRuns: 25 },
  );
});
