import { execFileSync } from 'node:child_process';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { findAction } from '../../src/actions';
import { PROTOCOLS } from '../../src/agents/protocols';
import { recordLook, recordSeen } from '../../src/session/status/looks';
import { edit, shell } from '../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../support/inProcess.js';

afterEach(() => vi.useRealTimers());

const MINUTE = 60_000;
const later = (minutes) => vi.setSystemTime(Date.now() + minutes * MINUTE);
const printed = async (project, name, input, options) =>
  findAction(name).present(await project.act(name, input, options));
const statusOf = async (project) => (await project.act('status')).sessions[0];

function gitIn({ root: cwd, env }) {
  const identity = ['-c', 'user.name=A', '-c', 'user.email=a@example.com'];
  const git = (...words) => execFileSync('git', [...identity, ...words], { cwd, env, stdio: 'pipe' });
  git('init');
  return (message, ...files) => {
    if (files.length > 0) git('add', ...files);
    git('commit', '--allow-empty', '-m', message);
  };
}

async function withAgent(options) {
  const project = await projectInProcess();
  const agent = conversationInProcess(project, options);
  await agent.start();
  await agent.prompt('hi');
  await agent.prompt('Make the login page faster');
  const asking = async () => (await statusOf(project)).needs.agents.map(({ waiting, asks }) => ({ waiting, asks }));
  return { project, agent, asking };
}

describe('what needs the person', () => {
  test('is a closing question word for word, under the first request, until they reply', async () => {
    const { project, agent, asking } = await withAgent();
    await agent.stop({ last_assistant_message: 'It is faster now.' });
    expect(await printed(project, 'status')).toContain('Nothing needs you.');

    await agent.stop({ last_assistant_message: 'Done.\n\nShall I drop the old table too?' });
    await agent.send('Notification');
    await agent.after(shell('ls'), { agent_id: 'helper' });
    expect(await printed(project, 'status')).toContain(
      'Needs you:\n  Claude Code ("Make the login page faster") asks: Shall I drop the old table too?',
    );
    await agent.prompt('yes');
    expect(await asking()).toEqual([]);
  });

  test('keeps a question through a stop that was refused, and drops it when the agent ends', async () => {
    const { agent, asking } = await withAgent();
    await agent.stop({ last_assistant_message: '바로 배포할까요?' });
    await agent.after(shell('carryover ticket done 1'));
    await agent.stop({ last_assistant_message: '기록했습니다.', stop_hook_active: true });
    expect(await asking()).toEqual([{ waiting: 'reply', asks: '바로 배포할까요?' }]);
    await agent.send('SessionEnd');
    expect(await asking()).toEqual([]);
  });

  test('names each call that awaits approval, with secrets masked', async () => {
    const { agent, asking } = await withAgent();
    await agent.send('PermissionRequest', edit('src/a.js', 'a', 'b'));
    expect(await asking()).toEqual([{ waiting: 'approval', asks: 'Edit src/a.js' }]);
    await agent.send('PermissionRequest', shell(`deploy --token ghp_${'a1B2'.repeat(9)}`));
    expect(await asking()).toEqual([{ waiting: 'approval', asks: 'deploy --token [masked]' }]);
  });

  test.each([
    ['claude', { type: 'user', message: { content: [{ text: '[Request interrupted by user for tool use]' }] } }],
    ['codex', { type: 'event_msg', payload: { type: 'turn_aborted' } }],
  ])('is no longer a call that was refused with Escape in %s', async (name, entry) => {
    const { project, agent, asking } = await withAgent({ agent: name });
    const line = (time) => `${JSON.stringify({ timestamp: new Date(time), ...entry })}\n`;
    const fields = { transcript_path: project.path('chat.jsonl') };
    project.write('chat.jsonl', line(Date.now() - MINUTE));
    await agent.send('PermissionRequest', { ...shell('rm -r build'), ...fields });
    expect(await asking()).toHaveLength(1);
    await expect
      .poll(() => {
        project.write('chat.jsonl', line(Date.now()));
        return asking();
      })
      .toEqual([]);
    if (name === 'claude') await agent.send('Notification', fields);
    expect(await asking()).toEqual([]);
  });

  const QUESTIONS = { questions: [{ question: 'Which store?', options: [{ label: 'SQLite' }, { label: 'Redis' }] }] };
  test.each([
    ['claude', 'PreToolUse', 'AskUserQuestion'],
    ['codex', 'PreToolUse', 'request_user_input'],
    ['gemini', 'BeforeTool', 'ask_user'],
  ])("is the question of %s's own tool, with its options", (name, event, tool) => {
    const payload = { hook_event_name: event, session_id: 'c', tool_name: tool, tool_input: QUESTIONS };
    const protocol = PROTOCOLS.find((each) => each.name === name);
    expect(protocol.read(payload).tool.question).toBe('Which store?\n- SQLite\n- Redis');
  });

  test('is each blocked ticket with its reason, and each inbox item with its commands', async () => {
    const { project, agent } = await withAgent();
    for (const title of ['Login', 'Errors', 'Logout']) await agent.act('ticket add', { title });
    await agent.act('ticket start', { id: 'T-001' });
    await agent.act('ticket block', { id: 'T-002', reason: 'codes not agreed' });
    await agent.act('decision add', { title: 'Use JWT' });
    expect(await printed(project, 'status')).toMatch(
      new RegExp(
        [
          '^login: 0 of 3 done. Move login to JWT',
          'Needs you:',
          '  Blocked: T-002 Errors \\(codes not agreed\\)',
          '  .*: Use JWT \\(decision confirm D-001, or decision reject D-001\\)',
          'In progress:\n  T-001 Login',
          'Next:\n  T-003 Logout',
        ].join('\n'),
      ),
    );
  });
});

describe('the news', () => {
  const idsIn = ({ news }) => [...news.finished, ...news.decisions, ...news.failures].map(({ id }) => id);

  test('names what was finished, decided, tried, stopped and committed', async () => {
    const { project, agent } = await withAgent();
    const commit = gitIn(project);
    await agent.act('ticket add', { title: 'Login' });
    await agent.act('ticket done', { id: 'T-001' });
    await project.act('decision add', { title: 'Use JWT', avoid: ['express-session'] });
    await agent.act('failure add', { title: 'Cookies', why: 'origin' });
    await agent.before(shell('ls'));
    expect((await agent.before(shell('npm i express-session'))).block).toBeDefined();
    commit('Add the login');
    expect(await printed(project, 'status')).toMatch(
      /Since .*:\n {2}Finished: T-001 Login\n {2}Decided: D-001 Use JWT\n {2}Failed attempt: F-001 Cookies\n {2}Stopped: express-session \(D-001\)\n {2}Committed: \w{7} Add the login$/,
    );
  });

  test('stays while the person is there, and starts from their last look once they have left', async () => {
    const project = await projectInProcess();
    await project.act('decision add', { title: 'Use JWT' });
    await project.act('failure add', { title: 'Cookies', why: 'origin' });
    recordLook(project.reader());
    later(9);
    recordLook(project.reader());
    later(9);
    project.write('store/login/TICKETS.md', '- [x] T-001 By hand\n');
    expect(idsIn(await statusOf(project))).toEqual(['T-001', 'D-001', 'F-001']);

    later(2);
    expect(idsIn(await statusOf(project))).toEqual(['T-001']);
    await project.act('failure again', { id: 'F-001' });
    recordSeen(project.reader(), 'T-001');
    expect(idsIn(await statusOf(project))).toEqual(['F-001']);
    recordLook(project.reader(), true);
    expect(idsIn(await statusOf(project))).toEqual([]);
  });

  test('holds no commit that was marked as seen within its own second', async () => {
    const project = await projectInProcess();
    const date = new Date(Math.floor(Date.now() / 1000) * 1000);
    gitIn({ root: project.root, env: { ...project.env, GIT_COMMITTER_DATE: date.toISOString() } })('Add the login');
    vi.setSystemTime(date.getTime() + 900);
    expect((await statusOf(project)).news.commits).toHaveLength(1);
    recordLook(project.reader(), true);
    expect((await statusOf(project)).news.commits).toEqual([]);
  });

  test('goes back a day for a person who has never looked', async () => {
    const project = await projectInProcess();
    await project.act('decision add', { title: 'Old' });
    later(25 * 60);
    await project.act('decision add', { title: 'New' });
    expect(idsIn(await statusOf(project))).toEqual(['D-002']);
  });
});

test('a conversation that has no session yet needs the person once they have asked it something', async () => {
  const project = await projectInProcess();
  await project.act('session new', { id: 'billing' });
  const unbound = conversationInProcess(project, { session: null });
  await unbound.start();
  expect((await project.act('status')).elsewhere).toEqual([]);
  await unbound.prompt('Export the invoices');
  expect(await printed(project, 'status', {})).toContain(
    'No session: Claude Code ("Export the invoices") waits to be told which session to use',
  );
});

test('with several sessions the person is shown them all, and a conversation only its own', async () => {
  const { project, agent } = await withAgent();
  for (const id of ['billing', 'old']) await project.act('session new', { id });
  await project.act('session archive', { id: 'old' });
  await agent.stop({ last_assistant_message: 'Ship it?' });
  const idsFor = async (...given) => (await project.act('status', ...given)).sessions.map(({ id }) => id);
  expect(await idsFor({ all: true })).toEqual(['billing', 'login']);
  expect(await printed(project, 'status', {}, { sessionId: 'billing' })).toContain('Needs you elsewhere:\n  login: ');
  await expect(idsFor({}, { sessionId: 'nope' })).rejects.toThrow('nope');

  const other = conversationInProcess(project, { id: 'c2', session: 'billing' });
  await other.start();
  await expect(other.act('status', { all: true })).rejects.toThrow('only its own session');
  for (const name of ['status', 'conversation list'])
    expect(JSON.stringify(await other.act(name))).not.toMatch(/Ship it|login page/);
});

test('ticket show gives its times, notes, changed files and commits', async () => {
  const { project, agent } = await withAgent();
  const commit = gitIn(project);
  project.write('src/login.js', '60\n');
  await agent.act('ticket add', { title: 'Login', start: true });
  const call = edit(project.path('src/login.js'), '60', '900');
  await agent.before(call);
  project.write('src/login.js', '900\n');
  await agent.after(call);
  commit('Lengthen the token', 'src/login.js');
  commit('About T-0012 and XT-001');
  commit('Finish T-001.');
  await agent.act('ticket note', { id: 'T-001', text: 'The clock is skewed' });
  later(90);
  await agent.act('ticket done', { id: 'T-001' });

  const { started, finished } = await project.act('ticket show', { id: 'T-001' });
  expect(Math.round((new Date(finished) - new Date(started)) / (10 * MINUTE))).toBe(9);
  const text = await printed(project, 'ticket show', { id: 'T-001' });
  expect(text).toContain(`Started: ${started}\nFinished: ${finished}`);
  expect(text).toMatch(
    /The clock is skewed[^]*Changed files:\n- src\/login.js\n\nCommits:\n- \w{7} Lengthen the token\n- \w{7} Finish T-001.$/,
  );
  await agent.act('ticket reopen', { id: 'T-001' });
  expect(await project.act('ticket show', { id: 'T-001' })).toMatchObject({ started, finished: undefined });
});
