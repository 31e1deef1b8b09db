import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createProject, snapshot } from '../support/cli.js';
import { conversation, projectWithSession, shell } from '../support/hooks.js';

test.each([
  ['empty', ''],
  ['cut off', '{"hook_event_name":"SessionSt'],
  ['unknown', '{"hook_event_name":"constructor","session_id":"c1"}'],
  ['no object', '[1]'],
  [
    'of the wrong types',
    '{"hook_event_name":"PreToolUse","session_id":"../x","tool_name":"Edit","tool_input":3,"cwd":5}',
  ],
])('a payload that is %s gets silence and exit 0', (_, input) => {
  const project = createProject({ 'store/login/TICKETS.md': '' });
  for (const agent of ['codex', 'claude', 'gemini', 'nobody'])
    expect(project.run('hook', agent, { input })).toEqual({ code: 0, stdout: '', stderr: '' });
});

test('where there is no store it says nothing and writes nothing', () => {
  const project = createProject({ 'store/user/index.js': '' });
  const before = snapshot(project.scratch);
  expect(conversation(project).start()).toEqual({});
  expect(snapshot(project.scratch)).toEqual(before);
});

test('CARRYOVER=off and a pause silence it', () => {
  const project = projectWithSession();
  expect(conversation(project, { env: { CARRYOVER: 'off' } }).start()).toEqual({});
  project.ok('pause');
  expect(conversation(project).start()).toEqual({});
  project.ok('resume');
  expect(conversation(project).start().context).toContain('<briefing>');
});

test('state that cannot be written costs no briefing, and is logged', () => {
  const project = projectWithSession();
  project.write('store/.carryover/state/conversations', 'in the way');
  expect(conversation(project).start().context).toContain('Goal: Move login to JWT');
  expect(fs.readFileSync(path.join(project.home, '.carryover/faults.jsonl'), 'utf8')).toContain('conversations');
});

test('with several sessions the agent is told to ask, once and after a compaction, and is briefed after "use"', () => {
  const project = projectWithSession([['session', 'new', 'billing']]);
  const chat = conversation(project, { session: null });
  expect(chat.start().context).toMatch(/ask the user[^]*"login": Move login[^]*session new temp-[^]*use --none/);
  expect(chat.prompt('hi')).toEqual({});
  expect(chat.start('compact').context).toContain('ask the user');
  chat.run('use', 'login');
  expect(chat.after(shell('carryover use login')).context).toContain('Goal: Move login to JWT');
});

test('a conversation that goes without is left alone, also after /clear', () => {
  const project = projectWithSession();
  const chat = conversation(project, { session: null });
  chat.start();
  chat.run('use', '--none');
  project.ok('use', 'login');
  expect(chat.start('compact')).toEqual({});
  expect(conversation(project, { id: 'c2', session: null }).start('clear')).toEqual({});
});

test('with no person to ask, it says nothing', () => {
  const env = { CLAUDE_CODE_SESSION_ATTENDED: '0' };
  expect(conversation(projectWithSession(), { session: null, env }).start()).toEqual({});
});

test('a session named like the conversation is its own', () => {
  const project = projectWithSession([
    ['session', 'new', 'c1', '--goal', 'Mine'],
    ['use', 'login'],
  ]);
  expect(conversation(project, { session: null }).start().context).toContain('Goal: Mine');
});

test('a conversation that the person moves is briefed on its new session, with only what was said to it', () => {
  const project = projectWithSession([['session', 'new', 'billing', '--goal', 'Charge fees']]);
  const chat = conversation(project);
  chat.start();
  chat.prompt('Rotate the tokens');
  project.ok('conversation', 'move', 'c1', 'billing');
  const told = chat.use(shell('ls'));
  expect(told).toContain('Goal: Charge fees');
  expect(told).not.toMatch(/JWT|last request/);
  expect(told).toMatch(/<said>[^]*- Rotate the tokens/);
});

test('a new conversation inherits the ticket and request that no running one holds', () => {
  const project = projectWithSession([['ticket', 'add', 'Login']]);
  const first = conversation(project);
  first.start();
  first.prompt('Rotate the tokens');
  first.run('ticket', 'start', 'T-001');
  const beside = conversation(project, { id: 'c2' }).start().context;
  expect(beside).toMatch(/In progress: \(no ticket\)[^]*T-001 Login \| another conversation is on it/);
  expect(beside).not.toContain('last request');

  first.send('SessionEnd');
  expect(conversation(project, { agent: 'codex', id: 'c3' }).start().context).toMatch(/In progress: T-001[^]*Rotate/);
});

test('a subagent gets the contract and the failed attempts, and a reviewer only the contract', () => {
  const project = projectWithSession([
    ['failure', 'add', 'localStorage', '--why', 'origin'],
    ['decision', 'add', 'Own idea', '--by', 'agent'],
    ['decision', 'add', 'Use JWT'],
  ]);
  const chat = conversation(project);
  chat.start();
  const briefed = (type) => chat.send('SubagentStart', { agent_id: type, agent_type: type }).context;
  expect(briefed('general-purpose')).toMatch(/Goal: Move[^]*Own idea[^]*F-001 localStorage/);
  expect(briefed('code-reviewer')).toContain('Use JWT');
  expect(briefed('code-reviewer')).not.toMatch(/Own idea|localStorage/);
});
