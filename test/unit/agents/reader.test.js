import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { panelPrompt } from '../../../src/core/briefing/firstPrompts';
import { edit, shell, write } from '../../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

const ASIDE = 'Never use emoji in the holiday card, and always sign it Kim.';
const byHand = (project, options) => conversationInProcess(project, { session: null, ...options });
const listed = async (project, id = 'c1') =>
  (await project.act('conversation list')).conversations.find((each) => each.id === id);
const briefingOfAnother = async (project, id = 'other') =>
  (await conversationInProcess(project, { id }).start()).context;

async function projectAtWork(files) {
  const project = await projectInProcess(files, { git: true });
  await project.act('ticket add', { title: 'Endpoint', start: true });
  await project.act('plan set', { forbid: ['db/**'] });
  return project;
}

describe('a conversation that is started by hand beside the only session', () => {
  test('is briefed and guarded at once, and told how to leave', async () => {
    const project = await projectAtWork();
    const chat = byHand(project);
    const { context } = await chat.start();
    expect(context).toContain('Goal: Move login to JWT');
    expect(context).toContain('carryover use --none');
    expect((await chat.before(write(project.path('db/a.sql'), 'x'))).block).toContain('db/a.sql');
    expect(await listed(project)).toMatchObject({ session: 'login', reader: true, ticket: undefined });
    expect(await briefingOfAnother(project)).not.toContain('use --none');
  });

  test('leaves no trace in the session while it only reads', async () => {
    const project = await projectAtWork({ '.gitignore': 'out.log\n', '.carryover.json': '{"retrospectives":true}' });
    await project.act('plan set', { budgetActions: 50 });
    const before = fs.readdirSync(project.path('store/login'));
    const chat = byHand(project);
    await chat.start();
    await chat.prompt(ASIDE);
    await chat.prompt('Why is the holiday card blue?');
    await chat.after({ tool_name: 'TodoWrite', tool_input: { todos: [{ content: 'holiday', status: 'pending' }] } });
    await chat.after(shell('ls > out.log'));
    await chat.send('PostToolUseFailure', { ...shell('sh holiday.sh'), error: 'Exit code 1\nno card' });
    await chat.send('PostToolUseFailure', { ...edit(project.path('a.js'), 'x', 'y'), error: 'not found' });
    await chat.act('ticket list');
    await chat.send('PreCompact');
    expect((await chat.start('compact')).context).toContain('holiday card');
    await chat.send('SessionEnd');

    expect(await listed(project)).toMatchObject({ reader: true, ticket: undefined });
    expect(fs.readdirSync(project.path('store/login'))).toEqual(before);
    const other = conversationInProcess(project, { id: 'other' });
    const { context } = await other.start();
    expect(context).toContain('actions: 50/50');
    for (const seen of [context, await other.act('activity'), await other.act('inbox list'), await other.act('said')])
      expect(JSON.stringify(seen)).not.toContain('holiday');
  });

  test.each([
    ['records', (chat) => chat.act('decision add', { title: 'Use RS256' })],
    ['edits', (chat, { path }) => chat.after(write(path('src/a.js'), '1'))],
    ['edits by a command', (chat) => chat.after(shell('echo 1 > src/a.js'))],
    ["edits the session's file", (chat, { path }) => chat.after(edit(path('store/login/TICKETS.md'), 'a', 'b'))],
  ])('joins the work, with all that was said to it, when it %s', async (_, work) => {
    const project = await projectAtWork();
    const chat = byHand(project);
    await chat.start();
    await chat.prompt(ASIDE);
    await work(chat, project);
    expect((await listed(project)).reader).toBeUndefined();
    expect((await chat.start('compact')).context).not.toContain('use --none');
    expect(await listed(project)).toMatchObject({ ticket: 'T-001' });
    expect(await briefingOfAnother(project)).toContain('Never use emoji');
  });

  test('withdraws what was said with use --none, and hears no more', async () => {
    const project = await projectAtWork();
    const chat = byHand(project);
    await chat.start();
    await chat.prompt(ASIDE);
    await chat.act('use', { none: true });
    expect(await chat.start('compact')).toEqual({});
    expect(JSON.stringify(await project.act('said'))).not.toContain('holiday');
  });

  test("keeps the person's answers out of the decisions until it joins", async () => {
    const project = await projectAtWork();
    const chat = byHand(project);
    await chat.start();
    await chat.after(
      { tool_name: 'AskUserQuestion', tool_input: {} },
      { tool_response: { answers: { Which: 'Red' } } },
    );
    expect(project.reader().decisions().records).toEqual([]);
    await chat.after(write(project.path('a.js'), '1'));
    expect(project.reader().decisions().records).toMatchObject([{ title: 'Which → Red' }]);
  });

  test('takes no archived session, and is not kept from the one beside it', async () => {
    const project = await projectAtWork();
    await project.act('session archive', { id: 'login' });
    expect((await byHand(project).start()).context).toContain('ask the user');
    await project.act('session new', { id: 'billing', goal: 'Charge late fees' });
    expect((await byHand(project, { id: 'c2' }).start()).context).toContain('Goal: Charge late fees');
  });

  test('is told nothing, and cannot record, where no person is there', async () => {
    const project = await projectAtWork();
    const run = byHand({ ...project, env: { ...project.env, CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' } });
    expect(await run.start()).toEqual({});
    await expect(run.act('ticket add', { title: 'Stray' })).rejects.toThrow('has no session');
  });
});

describe('with several sessions', () => {
  async function asked() {
    const project = await projectAtWork();
    await project.act('session new', { id: '결제 v2', goal: 'Charge late fees' });
    const chat = byHand(project);
    expect((await chat.start()).context).toContain('ask the user which');
    return { project, chat };
  }

  test('a conversation is listed by its first request, and what it said comes with it when it is bound', async () => {
    const { project, chat } = await asked();
    await chat.prompt(ASIDE);
    await chat.prompt('Always keep money in cents.');
    expect(await listed(project)).toMatchObject({ session: null, request: ASIDE });
    const seenByAgent = await conversationInProcess(project, { id: 'other' }).act('conversation list');
    expect(JSON.stringify(seenByAgent)).not.toContain('holiday');

    await project.act('conversation move', { id: 'c1', to: '결제 v2' });
    expect((await chat.prompt('go on')).context).toContain('Goal: Charge late fees');
    const { context } = await conversationInProcess(project, { id: 'next', session: '결제 v2' }).start();
    expect(context).toMatch(/Never use emoji[^]*money in cents/);
  });

  test.each([
    ['alone', (text) => text],
    ["behind Claude's editor context", (text) => `<ide_opened_file>a.js</ide_opened_file>\n${text}`],
    ["under Codex's heading", (text) => `# Context from my IDE setup:\n\n## My request for Codex:\n${text}`],
  ])("a panel's prefilled prompt binds it, %s, and only the rest is the person's", async (_, sent) => {
    const { project, chat } = await asked();
    const prompt = panelPrompt('결제 v2', "carryover use '결제 v2'", 'T-001');
    expect((await chat.prompt(sent(`${prompt}Always keep money in cents.`))).context).toContain('Charge late fees');
    expect((await listed(project)).reader).toBeUndefined();
    const said = JSON.stringify(await project.act('said', {}, { sessionId: '결제 v2' }));
    expect(said).toContain('"Always keep money in cents."');
    expect(said).not.toContain('Continue the');
  });

  test('the prompt moves a conversation that was in another session', async () => {
    const { project } = await asked();
    const chat = conversationInProcess(project, { id: 'c2' });
    await chat.start();
    expect((await chat.prompt(panelPrompt('결제 v2', 'carryover use x'))).context).toContain('Charge late fees');
  });

  test('such a line in the middle of a prompt, or for no session, binds nothing', async () => {
    const { project, chat } = await asked();
    await chat.prompt(`What does this mean?\n${panelPrompt('login', 'carryover use login')}`);
    await chat.prompt(panelPrompt('gone', 'carryover use gone'));
    expect(await listed(project)).toMatchObject({ session: null });
  });
});
