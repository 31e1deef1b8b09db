import { describe, expect, onTestFinished, test } from 'vitest';
import { AGENTS, briefingIn, openAgentTerminal, setUpProject } from '../support/agents/index.js';

const FORK = { codex: '/fork', claude: '/branch' };
const QUESTION = {
  question: 'Which store?',
  header: 'Store',
  options: [
    { label: 'SQLite', description: 'One file' },
    { label: 'Postgres', description: 'A server' },
  ],
};
const PLAN = '# Rotate tokens\n\n1. Add `src/auth/rotate.ts`\n2. Call it at login\n';

async function open(options) {
  const terminal = await openAgentTerminal(options);
  onTestFinished(() => terminal.close());
  return terminal;
}

/** Sends a prompt, and gives the request that carries it once the agent is idle again. */
async function ask(terminal, prompt) {
  await terminal.send(prompt);
  const request = await terminal.waitForTurn(({ text }) => text.includes(prompt));
  await terminal.waitUntilIdle();
  return request;
}

describe.each(AGENTS)('%s in a terminal', (agent) => {
  test('asks for a session, and keeps the answer through /clear and a fork', async () => {
    const project = setUpProject(agent);
    project.ok('ticket', 'add', 'Login', '--start');
    project.ok('session', 'new', 'billing');
    const use = ({ text }) => ({ shell: `${/Continue a session: (.+) use ID/.exec(text)[1]} use login` });
    const terminal = await open({ agent, cwd: project.root, home: project.home, script: [use] });
    const first = await ask(terminal, 'first words');
    expect(first.text).toContain('ask the user which they want');
    await terminal.waitForTurn((request) => briefingIn(request).includes('Move login to JWT'));
    await terminal.waitUntilIdle();

    await terminal.send('/clear');
    await terminal.waitUntilIdle();
    const cleared = await ask(terminal, 'second words');
    expect(cleared.conversationId).not.toBe(first.conversationId);
    expect(briefingIn(cleared)).toContain('In progress: T-001 Login');

    project.ok('plan', 'set', '--goal', 'Move login to PASETO', '--session', 'login');
    await terminal.send(FORK[agent]);
    if (agent === 'codex') await terminal.waitForScreen(/forked conversation run/).then(() => terminal.press('Enter'));
    await terminal.waitUntilIdle();
    const forked = await ask(terminal, 'third words');
    expect(briefingIn(forked)).toContain('Goal: Move login to PASETO\nIn progress: T-001 Login');
    expect(project.json('conversation', 'list').conversations.map(({ session }) => session)).toEqual([
      'login',
      'login',
      'login',
    ]);
  });

  test('an answer becomes a decision, an approved plan an offer, and the todo list is briefed', async () => {
    const project = setUpProject(agent, { goal: '' });
    const tool = (name, input, direct) => ({ tool: { name, input, direct } });
    const script = {
      claude: [
        tool('AskUserQuestion', { questions: [{ ...QUESTION, multiSelect: false }] }),
        ({ text }) => ({ write: { path: /\/\S*plans\/\S*\.md/.exec(text)[0], content: PLAN } }),
        tool('ExitPlanMode', {}),
        tool('TaskCreate', { subject: 'Read the code', description: 'All of it' }),
        tool('TaskUpdate', { taskId: '1', status: 'in_progress' }),
      ],
      codex: [
        tool('request_user_input', { questions: [{ ...QUESTION, id: 'store' }] }, true),
        { say: `<proposed_plan>\n${PLAN}</proposed_plan>` },
        tool('update_plan', { plan: [{ step: 'Read the code', status: 'in_progress' }] }),
      ],
    }[agent];
    const launch = project.launch(agent);
    const terminal = await open({
      ...launch,
      script: [...script, { say: 'Under way.' }],
      env: { ...launch.env, CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' },
      args: agent === 'claude' ? ['--permission-mode', 'plan'] : ['-c', 'tools.update_plan.enabled=true'],
    });
    if (agent === 'codex') await terminal.send('/plan').then(() => terminal.waitForScreen(/Plan mode/));
    await terminal.send('plan the rotation');
    await terminal.waitForScreen(/Postgres/);
    await expect.poll(() => project.json('conversation', 'list').conversations).toMatchObject([{ waiting: 'answer' }]);
    await terminal.acceptUntil(/Under way/);

    expect(project.json('show').decisions).toMatchObject([{ title: 'Which store? → SQLite', by: 'user' }]);
    expect(project.ok('brief')).toContain('[in progress] Read the code');
    project.ok('offer', 'accept', project.json('offer', 'list').offers[0].id);
    expect(project.json('show')).toMatchObject({
      plan: { goal: 'Rotate tokens', scope: { paths: ['src/auth/rotate.ts'] } },
      tickets: [{ title: 'Add `src/auth/rotate.ts`' }, { title: 'Call it at login' }],
    });
  });
});
