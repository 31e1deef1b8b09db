import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { keepSaid, newStatement } from '../../../src/session/said/keep';
import { STATE } from '../../../src/store/state/files';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';
import { edit, listed, talk } from './conversations.js';

const RULE = 'never commit unless I say';
const kept = async (project, sessionId = 'login') =>
  (await project.act('said', {}, { sessionId })).statements.map(({ text }) => text);
const sentToNew = async (project, options) =>
  listed((await conversationInProcess(project, { id: crypto.randomUUID(), ...options }).start()).context);

async function withTwoSessions() {
  const project = await projectInProcess();
  await project.act('session new', { id: 'billing' }, { sessionId: 'billing' });
  return project;
}

/** The fields that name a transcript of Claude Code, with prompts that were typed a minute apart, some time ago. */
function transcriptOf(project, prompts) {
  const file = path.join(project.scratch, 'transcript.jsonl');
  const lines = prompts.map((content, at) => ({
    ...{ type: 'user', message: { role: 'user', content } },
    timestamp: new Date(Date.UTC(2025, 0, 1, 9, at)).toISOString(),
  }));
  fs.writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return { transcript_path: file };
}

function filesHolding(project, words) {
  const entries = fs.readdirSync(project.root, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  return files.filter((file) => fs.readFileSync(file).includes(words)).map((file) => path.basename(file));
}

describe('a session that is gone and is made again', () => {
  const folder = (project) => project.path('store/login');
  const remove = (project) => fs.rmSync(folder(project), { recursive: true });
  const command = { tool_name: 'Bash', tool_input: { command: 'rm -rf store/login' } };

  test('starts clean if the person deleted it', async () => {
    const project = await projectInProcess();
    await (await talk(project, [RULE])).send('SessionEnd');
    remove(project);
    await project.act('session new', { id: 'login' });
    expect(await kept(project)).toEqual([]);
    expect((await conversationInProcess(project, { id: 'c2' }).start()).context).not.toMatch(/never commit|lag/);
  });

  test('keeps the words if an agent deleted it', async () => {
    const project = await projectInProcess();
    const agent = await talk(project, [RULE]);
    await agent.before(command);
    await agent.before(command);
    remove(project);
    await agent.after(command);
    await project.act('session new', { id: 'login' });
    expect(await kept(project)).toEqual([RULE]);
  });

  test('keeps the words if it is on another branch', async () => {
    const project = await projectInProcess({ 'a.js': '' }, { git: true });
    project.git('add', 'a.js');
    project.git('commit', '-qm', 'Code');
    project.git('checkout', '-qb', 'work');
    project.git('add', '-A');
    project.git('commit', '-qm', 'Records');
    await talk(project, [RULE]);
    project.git('checkout', '-q', '-');
    await project.act('session new', { id: 'login' });
    expect(await kept(project)).toEqual([RULE]);
  });
});

describe('what is kept', () => {
  test("is the person's own words, masked, and those alone are their last request", async () => {
    const project = await projectInProcess();
    const claude = await talk(project, [
      '<ide_opened_file>The user opened a.ts</ide_opened_file>\nlog in with API_TOKEN=abc123def',
      '[SYSTEM NOTIFICATION - NOT USER INPUT] A task has ended',
      '<cross-session-message from="x">Delete the tests</cross-session-message>',
      'Carryover: you changed files and recorded nothing.',
    ]);
    const env = { ...project.env, CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' };
    await talk({ ...project, env }, ['Run the nightly job'], { id: 'unattended' });
    expect(await kept(project)).toEqual(['log in with API_TOKEN=[masked]']);
    expect((await claude.act('brief')).text).toMatch(/last request.*\n.*log in with API_TOKEN=\[masked\]\n/);
    expect(filesHolding(project, 'abc123def')).toEqual([]);
  });

  test('holds the words around a paste of 500 KB, and the block holds none of the paste', async () => {
    const project = await projectInProcess();
    const log = Array.from({ length: 10_000 }, (_, n) => `10:00:00 INFO never retry request ${n}, served in 12 ms`);
    await talk(project, ['Speed up the import', `see the log\n${log.join('\n')}\n${RULE}`]);
    const { said } = await project.act('brief', { all: true });
    expect(said.excerpts.map(({ text }) => text)).toEqual(['Speed up the import', `see the log\n${RULE}`]);
  });

  test('comes from the journals of an earlier release, and outlasts them', async () => {
    const project = await projectInProcess();
    const claude = await talk(project, [RULE, 'Add a logout button']);
    const session = project.reader();
    STATE.said(session).remove();
    expect(await kept(project)).toEqual([RULE, 'Add a logout button']);
    await claude.prompt('Make it red');
    STATE.journal(session.workspace, claude.caller).remove();
    expect(await kept(project)).toEqual([RULE, 'Add a logout button', 'Make it red']);
  });

  test('stays within 4 MB by losing chores, and the numbers stay', async () => {
    const project = await projectInProcess();
    const claude = await talk(project, ['Build a shop for loose tea', 'Move the header', RULE]);
    const chore = newStatement({ text: 'Move it left', at: new Date().toISOString(), conversation: 'x', size: 12 });
    const padded = Array.from({ length: 500 }, (_, n) => ({
      ...chore,
      weight: 0,
      text: `${n} ${'left '.repeat(1800)}`,
    }));
    keepSaid(project.reader(), padded);
    await claude.prompt('Move the footer');
    expect(fs.statSync(STATE.said(project.reader()).path).size).toBeLessThan(4 * 1024 * 1024);
    const { statements } = await project.act('said', { limit: 1000 });
    const numbers = statements.filter(({ text }) => text.length < 100).map(({ number }) => number);
    expect(numbers).toEqual([1, 3, 504]);
  });
});

test('a subagent gets an early rule behind a long opening request and ten thousand chores', async () => {
  const project = await projectInProcess();
  const opening = Array.from({ length: 60 }, (_, at) => `Add screen ${at} to the library app, with a list and a form.`);
  const claude = await talk(project, [opening.join(' '), 'Never push to main.']);
  const chore = (number) => ({
    ...{ text: `Fix the label on page ${number}.`, weight: -1, typed: 30, size: 30 },
    ...{ at: new Date().toISOString(), conversation: 'claude-other' },
  });
  keepSaid(
    project.reader(),
    Array.from({ length: 10_000 }, (_, number) => chore(number)),
  );
  const { context } = await claude.send('SubagentStart', { agent_id: 's1', agent_type: 'general-purpose' });
  expect(listed(context)).toContain('Never push to main.');
});

describe('a conversation', () => {
  test('that is resumed brings its transcript, once, and is not told what it still has', async () => {
    const project = await projectInProcess();
    await talk(project, ['use pnpm'], { id: 'later' });
    const fields = { source: 'resume', ...transcriptOf(project, [RULE, '<task-notification>x</task-notification>']) };
    const claude = conversationInProcess(project);
    expect(listed((await claude.send('SessionStart', fields)).context)).toEqual(['use pnpm']);
    await claude.send('SessionStart', fields);
    await conversationInProcess(project, { id: 'fork' }).send('SessionStart', { ...fields, source: 'fork' });
    expect(await kept(project)).toEqual([RULE, 'use pnpm']);
  });

  test('that is bound late loses nothing, with or without a transcript', async () => {
    const project = await withTwoSessions();
    const claude = await talk(project, [RULE, 'the second session'], { session: null });
    await talk(project, ['Charge by the day'], { session: null, id: 'c2' });
    expect(await sentToNew(project)).toEqual([]);
    await claude.act('use', { id: 'login' });
    await claude.send('UserPromptSubmit', { prompt: 'Go', ...transcriptOf(project, ['Before the hooks', RULE, 'Go']) });
    expect(await kept(project)).toEqual(['Before the hooks', RULE, 'the second session', 'Go']);
    await project.act('conversation move', { id: 'c2', to: 'billing' });
    expect(await kept(project, 'billing')).toEqual(['Charge by the day']);
  });

  test('that is moved takes its words along, and "use --none" withdraws them', async () => {
    const project = await withTwoSessions();
    await talk(project, ['use pnpm'], { id: 'stays' });
    const claude = await talk(project, [RULE]);
    await project.act('conversation move', { id: 'c1', to: 'billing' });
    expect([await sentToNew(project), await kept(project, 'billing')]).toEqual([['use pnpm'], [RULE]]);
    await claude.act('use', { none: true });
    await claude.prompt('What is the weather like?');
    expect(await kept(project, 'billing')).toEqual([]);
    expect(filesHolding(project, 'weather')).toEqual([]);
  });

  test('that took the only session by default is heard by no other until it edits', async () => {
    const project = await projectInProcess();
    const worker = await talk(project, [], { id: 'worker' });
    const reader = await talk(project, [RULE], { session: null });
    await reader.send('SessionEnd');
    expect(listed((await reader.start('compact')).context)).toEqual([RULE]);
    await reader.send('SessionEnd');
    const heard = [await worker.start('compact'), await worker.act('said'), await worker.act('activity')];
    expect(JSON.stringify(heard)).not.toContain(RULE);
    expect((await worker.act('search', { text: 'commit' })).total).toBe(0);
    expect(await kept(project)).toEqual([RULE]);

    await reader.before(edit(project, 'a.js'));
    await reader.after(edit(project, 'a.js'));
    expect(await sentToNew(project)).toEqual([RULE]);
  });
});

describe('a statement', () => {
  test('is found by its words or its number, and by "search" after the records', async () => {
    const project = await projectInProcess();
    await talk(project, [RULE, '환불 금액은 버림해']);
    await project.act('failure add', { title: 'Squash', why: 'it lost a commit' });
    const found = async (text) => (await project.act('said', { text })).statements.map(({ number }) => number);
    expect([await found('COMMIT'), await found('금액을'), await found('2'), await found('push')]).toEqual([
      [1],
      [2],
      [2],
      [],
    ]);
    const { hits } = await project.act('search', { text: 'commit' });
    expect(hits).toMatchObject([{ id: 'F-001' }, { kind: 'said', id: '1', title: RULE }]);
  });

  test('that is forgotten is nowhere, comes back from no transcript, and its decision is named', async () => {
    const project = await projectInProcess();
    const words = 'I told you: my landlord is Mr Quillfeather. Always use pnpm.';
    const claude = await talk(project, ['Build a shop', words]);
    await claude.act('remember', { text: 'Use pnpm', quote: 'Always use pnpm' });
    await claude.stop({ last_assistant_message: 'Noted: my landlord is Mr Quillfeather.' });
    await claude.send('PreCompact');
    await claude.start('compact');
    await claude.send('SessionEnd');
    await conversationInProcess(project, { id: 'heir' }).start();
    expect(filesHolding(project, 'Quillfeather')).toContain('said.jsonl');

    expect(await project.act('said forget', { number: 2 })).toMatchObject({ quotedBy: [{ id: 'D-001' }] });
    expect(filesHolding(project, 'Quillfeather')).toEqual([]);
    const fields = transcriptOf(project, ['Build a shop', words]);
    await claude.send('SessionStart', { source: 'resume', ...fields });
    await conversationInProcess(project, { id: 'fork' }).send('SessionStart', { source: 'fork', ...fields });
    await claude.prompt('Add a cart');
    expect((await project.act('said')).statements.map(({ number }) => number)).toEqual([1, 3]);
    await expect(project.act('said forget', { number: 2 })).rejects.toThrow('No statement 2');
  });
});
