import fs from 'node:fs';
import { expect, test } from 'vitest';
import { conversation, projectWithSession, shell, write } from '../support/hooks.js';

function started(commands) {
  const project = projectWithSession(commands);
  const chat = conversation(project);
  chat.start();
  const fail = (command, output) =>
    chat.send('PostToolUseFailure', { ...shell(command), error: `Exit code 1\n${output}` });
  return { project, chat, fail };
}
const decisionsOf = (project) =>
  project
    .json('show')
    .decisions.map(({ id, status, by }) => `${id} ${status} ${by}`)
    .sort();

test('the last request is the last that said something, and no prompt enters a tracked file', () => {
  const { project, chat } = started();
  chat.prompt('Exchange the old cookies');
  chat.prompt('ok go on');
  expect(chat.start('compact').context).toContain("The user's last request:\n- Exchange the old cookies\n");
  expect(project.ok('show', '--json')).not.toContain('old cookies');
});

test('secrets in a failed command are masked in the journal and the briefing', () => {
  const { project, chat, fail } = started();
  fail('API_KEY=sk-4f9a8b7c6d5e4f3a2b1c ./deploy', 'denied for sk-4f9a8b7c6d5e4f3a2b1c');
  expect(chat.start('compact').context).toContain('API_KEY=[masked] ./deploy | denied for [masked]');
  expect(project.read('store/.carryover/state/conversations/claude-c1/journal.jsonl')).not.toContain('sk-4f');
});

test('a command that fails twice alike is offered once, unless it is a test or a search', () => {
  const { project, fail } = started();
  for (const command of ['npm test', 'cargo build', 'grep x a.js'])
    expect([fail(command, 'error: no'), fail(command, 'error: no')]).toEqual([{}, {}]);
  const replies = ['timed out', 'refused at 10:01', 'refused at 10:02', 'refused at 10:03'].map((cause) =>
    fail('./deploy', cause),
  );
  expect(replies).toEqual([{}, {}, { context: expect.stringContaining('failure add') }, {}]);

  const [offer] = project.json('offer', 'list').offers;
  project.ok('offer', 'accept', offer.id);
  expect(project.json('show').failures).toMatchObject([{ commands: ['./deploy'], why: 'refused at 10:02' }]);
  expect(project.json('offer', 'list').offers).toEqual([]);
});

test('the reminders come once, and not in plan mode or after a record', () => {
  const { chat } = started();
  const file = write('a.js', 'x');
  expect(chat.after(file, { permission_mode: 'plan' })).toEqual({});
  expect(chat.stop({ permission_mode: 'plan' })).toEqual({});
  expect(chat.after(file).context).toContain('no ticket in progress');
  chat.run('progress', 'add');
  expect([chat.after(file), chat.stop()]).toEqual([{}, {}]);

  const round = () => [chat.prompt('More'), chat.after(file), chat.stop(), chat.stop({ stop_hook_active: true })];
  expect(round()).toEqual([{}, {}, { block: expect.stringContaining('recorded nothing') }, {}]);
  expect(round()).toEqual([{}, {}, {}, {}]);
});

test("without the person's words, an agent only proposes to supersede or rewrite their decision", () => {
  const { project, chat } = started([['decision', 'add', 'Use JWT', '--why', 'stateless']]);
  chat.prompt('Keep going with the login');
  expect(chat.run('decision', 'add', 'Use sessions', '--by', 'user', '--supersedes', 'D-001')).toMatch(
    /^D-002 [^]*only proposed/,
  );
  chat.run('decision', 'add', 'Use cookies', '--by', 'user', '--quote', 'use cookies', '--supersedes', 'D-001');
  chat.run('decision', 'edit', 'D-001', '--why', 'no reason');
  expect(decisionsOf(project)).toEqual([
    'D-001 active user',
    ...['D-002', 'D-003', 'D-004'].map((id) => `${id} proposed agent`),
  ]);
  expect(project.json('decision', 'show', 'D-001').why).toBe('stateless');

  chat.prompt('Fine, switch to PASETO.');
  chat.run('decision', 'add', 'Use PASETO', '--by', 'user', '--quote', 'switch to PASETO', '--supersedes', 'D-001');
  expect(decisionsOf(project)).toEqual(expect.arrayContaining(['D-001 superseded user', 'D-005 active user']));
  project.ok('decision', 'confirm', 'D-002');
  expect(decisionsOf(project)).toContain('D-002 active user');
});

test('an answer that meets a lock is recorded at a later hook', () => {
  const { project, chat } = started();
  const lock = project.path('store/login/.DECISIONS.md.lock');
  fs.mkdirSync(`${lock}/elsewhere-1-a`, { recursive: true });
  chat.after({ tool_name: 'AskUserQuestion' }, { tool_response: { answers: { 'Which store?': 'SQLite' } } });
  expect(decisionsOf(project)).toEqual([]);
  fs.rmSync(lock, { recursive: true });
  chat.use(shell('ls'));
  expect(project.json('show').decisions).toMatchObject([{ title: 'Which store? → SQLite', by: 'user' }]);
});

test('a file is placed by the folder that its command began in, under the ticket that it began with', () => {
  const { project, chat } = started([['ticket', 'add', 'Login', '--start']]);
  const command = shell('cd src && echo x > a.js && carryover ticket done T-001');
  chat.before(command);
  project.write('src/a.js', 'x');
  chat.run('ticket', 'done', 'T-001');
  expect(chat.after(command, { cwd: project.path('src') })).toEqual({});
  expect(project.json('activity').entries.at(-1)).toMatchObject({ files: ['src/a.js'], ticket: 'T-001' });
});

test('clearing out ignored files earns no reminder', () => {
  const project = projectWithSession([], { git: true, files: { '.gitignore': 'dist/\n*.log\n' } });
  const chat = conversation(project);
  chat.start();
  expect([chat.use(shell('rm -rf dist && npm run build > build.log')), chat.stop()]).toEqual(['', {}]);
});

test("a subagent's record counts for its conversation", () => {
  const { chat } = started([['ticket', 'add', 'Login', '--start']]);
  chat.after(write('a.js', 'x'));
  chat.send('SubagentStart', { agent_id: 's1' });
  chat.run('progress', 'add');
  chat.after(shell('carryover progress add'), { agent_id: 's1' });
  expect(chat.stop()).toEqual({});
});

test('a commit that fails is the last failed command', () => {
  const { chat, fail } = started();
  fail('git commit -m wip', 'pre-commit hook failed');
  expect(chat.start('compact').context).toContain('git commit -m wip | pre-commit hook failed');
});
