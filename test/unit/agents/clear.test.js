import { expect, test } from 'vitest';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';
import { pretend } from '../../support/platform.js';

// On Windows no hook can see which process it serves.

async function twoSessions() {
  const project = await projectInProcess();
  await project.act('session new', { id: 'billing', goal: 'Charge late fees' });
  pretend('win32');
  const chat = (agent, id, session = null) => conversationInProcess(project, { agent, id, session });
  async function working(agent, id, session, title) {
    const conversation = chat(agent, id, session);
    await conversation.start();
    await conversation.act('ticket add', { title, start: true });
    return conversation;
  }
  return { chat, working };
}

test("Claude Code's /clear keeps the session and the ticket, beside another terminal's", async () => {
  const { chat, working } = await twoSessions();
  const cleared = await working('claude', 'c1', 'login', 'Endpoint');
  await working('claude', 'c2', 'billing', 'Fees');
  await cleared.send('SessionEnd', { reason: 'clear' });
  expect((await chat('claude', 'c3').start('clear')).context).toContain('In progress: T-001 Endpoint');
});

test("Codex's /clear, which reports no end, takes the ticket of the one that was idle", async () => {
  const { chat, working } = await twoSessions();
  await (await working('codex', 'c1', 'login', 'Endpoint')).stop();
  await working('codex', 'c2', 'login', 'Logout');
  expect((await chat('codex', 'c3').start('clear')).context).toContain('In progress: T-001 Endpoint');
});

test('where it may follow either of two sessions, it asks, unless its terminal names one', async () => {
  const { chat, working } = await twoSessions();
  await (await working('codex', 'c1', 'login', 'Endpoint')).stop();
  await (await working('codex', 'c2', 'billing', 'Fees')).stop();
  expect((await chat('codex', 'c3').start('clear')).context).toContain('ask the user which');
  expect((await chat('codex', 'c4', 'billing').start('clear')).context).toContain('In progress: T-001 Fees');
});

test('OpenCode names the conversation that a new one follows', async () => {
  const { chat } = await twoSessions();
  await chat('opencode', 'ses_1', 'login').send('session.start', { source: 'startup' });
  await chat('opencode', 'ses_2', 'billing').send('session.start', { source: 'startup' });
  const { context } = await chat('opencode', 'ses_3').send('session.start', { source: 'clear', follows: 'ses_1' });
  expect(context).toContain('Goal: Move login to JWT');
});
