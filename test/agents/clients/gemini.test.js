import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import {
  ALLOW_TOOLS,
  briefingIn,
  openAgentTerminal,
  recording,
  runAgent,
  setUpProject,
} from '../../support/agents/index.js';
import { typeEarlier } from '../recorded-project.js';

const latest = ({ body }) => JSON.stringify(body.contents.at(-1));

test('Gemini CLI is briefed, records unasked as its own conversation, and is resumed and briefed after a compaction', async () => {
  const project = setUpProject('gemini');
  typeEarlier(project, '쿠키를 교환해 줘');
  const first = await runAgent({
    ...project.launch('gemini'),
    script: [
      recording('decision add "Use maple keys" --why "they rotate"'),
      recording('plan set --goal "Something else"'),
      { say: 'A long answer, which is worth compacting. '.repeat(300) },
    ],
  });
  expect(first.code, first.stderr).toBe(0);
  expect(briefingIn(first.turns[0])).toContain('Goal: Move login to JWT');
  expect(first.turns.at(-1).text).not.toContain('has just changed this session');
  expect(project.json('show')).toMatchObject({
    plan: { goal: 'Move login to JWT' },
    decisions: [{ title: 'Use maple keys', by: 'agent' }],
  });
  const { conversations } = project.json('conversation', 'list');
  expect(conversations).toMatchObject([{ agent: 'gemini', session: 'login' }, { id: 'earlier' }]);

  const again = project.launch('gemini');
  expect(again.command.slice(1)).toEqual(['--resume', conversations[0].id]);
  const second = await runAgent({
    ...again,
    prompt: 'ok',
    compactAfter: 2,
    script: [
      recording('ticket add "Rotate" --start'),
      recording('show'),
      recording('ticket list'),
      recording('ticket list'),
    ],
  });
  const after = second.requests.slice(second.firstAfterCompaction);
  expect(second.firstAfterCompaction).toBeGreaterThan(0);
  for (const request of after) expect(briefingIn(request)).toContain('In progress: T-001 Rotate');
  expect(briefingIn(after[0])).toContain('쿠키를 교환해 줘');
  // The request that the hook rewrote has lost nothing.
  const { tools, systemInstruction, generationConfig } = second.turns[0].body;
  expect(after[0].body).toMatchObject({ tools, systemInstruction, generationConfig });
  expect(JSON.stringify(after[0].body.contents)).toContain('functionResponse');
  // From the next tool call on it is part of the history, and is not given again.
  expect(after.map((request) => latest(request).includes('Carryover session'))).toEqual([true, true, false]);
  expect(project.ok('activity')).toContain('ompact');
});

test('Gemini CLI is steered, guarded and reminded, and what it does is captured', async () => {
  const files = { 'src/app.js': 'const store = cookie;\n', 'deploy.sh': 'echo "Error: no such bucket"; exit 3\n' };
  // So many newer ones that the briefing has no room for the first.
  const filler = Array.from({ length: 300 }, (_, n) => `## F-${n + 2} Filler\n- Why: ${'long '.repeat(40)}\n`);
  files['store/login/FAILURES.md'] = ['## F-1 Cedar cookies\n- Paths: `src/app.js`\n', ...filler].join('\n');
  const project = setUpProject('gemini', { files });
  project.ok('decision', 'add', 'No server sessions', '--why', 'stateless', '--avoid', 'express-session');
  const edit = { edit: { path: project.path('src/app.js'), from: 'cookie', to: 'require("express-session")' } };
  const run = await runAgent({
    ...project.launch('gemini'),
    args: ALLOW_TOOLS.gemini,
    prompt: 'Deploy the app',
    script: [
      () => void project.ok('decision', 'add', 'Birch signs the tokens', '--why', 'audited'),
      { shell: 'sh deploy.sh' },
      { read: project.path('src/app.js') },
      edit,
      () => void expect(fs.readFileSync(project.path('src/app.js'), 'utf8')).toBe(files['src/app.js']),
      edit,
    ],
  });
  expect(run.code, run.stderr).toBe(0);
  expect(latest(run.turns[1])).toContain('Birch signs the tokens');
  expect(run.turns[1].text).not.toContain('Cedar cookies');
  expect(latest(run.turns[2])).toContain('Cedar cookies');
  expect(latest(run.turns[3])).toContain('No server sessions');
  expect(project.read('src/app.js')).toContain('express-session');
  expect(run.turns.filter(({ text }) => text.includes('recorded nothing'))).toEqual([run.turns.at(-1)]);
  const briefing = project.ok('brief');
  expect(briefing).toContain('sh deploy.sh | Error: no such bucket');
  expect(briefing).toContain('src/app.js');
  expect(briefing).not.toContain('Deploy the app');
});

test("in its own interface, Gemini CLI's answers, plan and todo list are kept, and it is briefed after /clear", async () => {
  const project = setUpProject('gemini');
  const options = [
    { label: 'Maple', description: 'One' },
    { label: 'Birch', description: 'Two' },
  ];
  const tool = (name, input) => ({ tool: { name, input } });
  const script = [
    tool('ask_user', { questions: [{ question: 'Which keys?', header: 'Keys', type: 'choice', options }] }),
    ({ text }) => ({
      write: {
        path: `${/plans directory: (\/\S*plans)/.exec(text)[1]}/rotate.md`,
        content: '# Rotate tokens\n\n1. Call it at login\n',
      },
    }),
    tool('exit_plan_mode', { plan_filename: 'rotate.md' }),
    tool('write_todos', { todos: [{ description: 'Read the code', status: 'in_progress' }] }),
    { say: 'Under way.' },
  ];
  const terminal = await openAgentTerminal({ ...project.launch('gemini'), args: ['--approval-mode', 'plan'], script });
  onTestFinished(terminal.close);
  await terminal.send('Plan the rotation');
  await terminal.waitForScreen(/Which keys\?[^]*Birch/);
  await expect.poll(() => project.json('conversation', 'list').conversations[0]).toMatchObject({ waiting: 'answer' });
  await terminal.acceptUntil(/Under way/);
  expect(project.json('show').decisions).toMatchObject([{ title: 'Which keys? → Maple', by: 'user' }]);
  expect(project.ok('offer', 'list')).toContain('Rotate tokens');

  expect(project.ok('brief')).toMatch(/The user's last request.*\n- Plan the rotation\n/);

  await terminal.send('/clear');
  // What is typed before the screen has been cleared is lost.
  await terminal.waitForScreen(/^(?![^]*Under way)/);
  await terminal.send('Afresh');
  const cleared = await terminal.waitForTurn(({ text }) => text.includes('Afresh'));
  expect(cleared.body.contents.filter(({ role }) => role === 'model')).toEqual([]);
  expect(briefingIn(cleared)).toMatch(/Goal: Move login to JWT[^]*Maple[^]*\[in progress\] Read the code/);
});
