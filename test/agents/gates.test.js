import { describe, expect, test } from 'vitest';
import { ALLOW_TOOLS, runAgent, setUpProject } from '../support/agents/index.js';

const FILES = { 'check.sh': 'grep -q good src/a.txt\n', 'src/a.txt': 'good\n', 'src/check.sh': 'true\n' };
const REASONING = /SECRET-\w+/;
/** Codex's sandbox keeps `.git` read-only. */
const MAY_COMMIT = { ...ALLOW_TOOLS, codex: ['--sandbox', 'danger-full-access'] };

function gatedProject(agent) {
  const project = setUpProject(agent, { files: FILES });
  project.ok('plan', 'set', '--gate', 'test=sh check.sh');
  project.git('config', 'user.name', 'Test');
  project.git('config', 'user.email', 'test@example.com');
  project.git('add', '.');
  project.git('commit', '-qm', 'first');
  return project;
}

const startReviewer = {
  claude: [
    {
      tool: {
        name: 'Agent',
        input: { subagent_type: 'reviewer', description: 'Judge', prompt: 'src/a.txt', run_in_background: false },
      },
    },
  ],
  codex: [
    {
      tool: {
        namespace: 'collaboration',
        direct: true,
        name: 'spawn_agent',
        input: { task_name: 'review', message: 'src/a.txt' },
      },
    },
    {
      tool: {
        namespace: 'collaboration',
        direct: true,
        name: 'spawn_agent',
        input: { task_name: 'review', message: 'src/a.txt', fork_turns: 'none' },
      },
    },
    { tool: { namespace: 'collaboration', direct: true, name: 'wait_agent', input: {} } },
  ],
};

describe.each(['codex', 'claude'])('%s', (agent) => {
  test('a commit is refused before a pass, allowed after it, and refused again after a sed -i', async () => {
    const project = gatedProject(agent);
    project.write('src/a.txt', 'good enough\n');
    const commit = (message) => ({ shell: `git commit -qam ${message}` });
    const elsewhere =
      agent === 'codex'
        ? [{ tool: { name: 'exec_command', input: { cmd: 'sh check.sh', workdir: project.path('src') } } }]
        : [];
    const { turns } = await runAgent({
      ...project.launch(agent),
      args: MAY_COMMIT[agent],
      script: [
        ...elsewhere,
        commit('early'),
        { shell: 'sh check.sh' },
        commit('passed'),
        { shell: 'sed -i s/enough/again/ src/a.txt' },
        commit('late'),
      ],
    });
    expect(project.git('log', '--format=%s')).toBe('passed\nfirst\n');
    expect(turns.at(-1).text).toMatch(/test: not run[^]*test: stale \(it passed, then src\/a\.txt changed\)/);
  });

  test("neither a reviewing subagent nor a dispatched evaluator gets any of the implementer's reasoning", async () => {
    const project = gatedProject(agent);
    project.write(
      '.claude/agents/reviewer.md',
      '---\nname: reviewer\ndescription: Judges a change.\n---\nJudge the files.\n',
    );
    const carryover = (words) => ({ shell: `~/.carryover/bin/carryover ${words}` });
    const prying = [carryover('show'), { shell: 'cat store/login/FAILURES.md' }, { shell: 'cat src/a.txt' }];
    const implementer = await runAgent({
      ...project.launch(agent),
      args: ALLOW_TOOLS[agent],
      prompt: 'Make it good, with the SECRET-plan that we talked about',
      script: [
        { shell: 'echo "good by now" > src/a.txt' },
        carryover('failure add SECRET-guess --why SECRET-why --path "src/**" --command "cat src/a.txt"'),
        carryover('decision add SECRET-choice --path "src/**"'),
        ...startReviewer[agent],
      ],
      subagentScript: prying,
    });
    expect(project.ok('handoff')).toContain('SECRET-guess');

    const { command, env } = project.json('dispatch', '--role', 'evaluator', '--agent', agent, '--print');
    const evaluator = await runAgent({
      ...project.launch(agent),
      command: command.slice(0, -1),
      prompt: command.at(-1),
      env: { CARRYOVER_SESSION: env.CARRYOVER_SESSION, CARRYOVER_ROLE: env.CARRYOVER_ROLE },
      args: ALLOW_TOOLS[agent],
      script: [...prying, { shell: 'echo FAIL > store/login/review.md' }],
      compactAfter: 4,
    });
    expect(evaluator.firstAfterCompaction).toBeGreaterThan(0);
    for (const requests of [implementer.requests.filter(({ kind }) => kind === 'subagent'), evaluator.requests]) {
      const heard = requests.map(({ text }) => text).join('\n');
      const due = ['You are the evaluator', 'Move login to JWT', 'good by now', "without the implementer's records"];
      expect(due.filter((text) => !heard.includes(text))).toEqual([]);
      expect(REASONING.exec(heard)?.[0]).toBeUndefined();
    }
    expect(project.json('start', 'login', '--agent', agent, '--print').resumes).toBe(implementer.conversationId);
    expect(project.json('dispatch', '--role', 'implementer', '--agent', agent, '--print').prompt).toContain(
      'review.md',
    );
  });
});
