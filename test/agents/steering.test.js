import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AGENTS, ALLOW_TOOLS, briefingIn, recording, runAgent, setUpProject } from '../support/agents/index.js';
import { recordedProject, timesIn } from './recorded-project.js';

describe.each(AGENTS)('%s', (agent) => {
  test('a decision edited between two tool calls is in the very next request, once, and only in its session', async () => {
    const { project, run } = recordedProject(agent);
    project.ok('session', 'new', 'billing');
    const file = 'store/login/decisions/D-001-use-jwt.md';
    let edited;
    const isEdited = new Promise((resolve) => (edited = resolve));
    const editByHand = () =>
      edited(project.write(file, project.read(file).replace('no shared store', '서버가 상태를 갖지 않는다')));
    const [own, other] = await Promise.all([
      run([{ shell: 'ls' }, editByHand, { shell: 'ls' }, { shell: 'ls' }]),
      run([() => isEdited, { shell: 'ls' }, { shell: 'ls' }], project.launch(agent, 'billing')),
    ]);
    expect(own.turns.map((turn) => timesIn(turn, '서버가 상태를'))).toEqual([0, 0, 1, 1]);
    expect(other.turns.map((turn) => timesIn(turn, 'Use JWT'))).toEqual([0, 0, 0]);
  });

  test('a change delivered just before a compaction is still in the request after it', async () => {
    const { project, run } = recordedProject(agent);
    const steer = () => void project.ok('decision', 'edit', 'D-001', '--impact', 'A deny list is needed');
    const { requests, firstAfterCompaction } = await run([{ shell: 'ls' }, steer, { shell: 'ls' }], {
      compactAfter: 2,
    });
    expect(briefingIn(requests[firstAfterCompaction])).toContain('A deny list is needed');
  });

  test('each guard stops with the file untouched and says why, and the repeat passes', async () => {
    const { project, run } = recordedProject(agent, { 'reset.sh': 'touch was-reset\n', 'src/done.js': 'old\n' });
    const writing = (file, content) => ({ write: { path: project.path(file), content } });
    const guards = [
      [{ shell: 'sh reset.sh' }, 'was-reset', 'This command was tried before'],
      [
        { shell: "mkdir -p src/auth; cat > src/auth/a.js <<'EOF'\nlocalStorage.setItem(k, v);\nEOF" },
        'src/auth/a.js',
        'which failed before',
      ],
      [writing('src/b.js', "require('express-session');\n"), 'src/b.js', 'to src/b.js, against a decision'],
      [writing('db/1.sql', 'x\n'), 'db/1.sql', 'The plan forbids db/1.sql'],
    ];
    const seen = [];
    const observe = (file, reason) => (request) =>
      void seen.push([fs.existsSync(project.path(file)), timesIn(request, reason) > 0]);
    const { turns } = await run([
      ...guards.flatMap(([step, file, reason]) => [
        observe(file, reason),
        step,
        observe(file, reason),
        step,
        observe(file, reason),
      ]),
      { shell: "sed -i 's/old/new/' src/done.js" },
      recording('ticket done T-001'),
      { shell: 'echo old > src/done.js' },
    ]);
    expect(seen).toEqual(
      guards.flatMap(() => [
        [false, false],
        [false, true],
        [true, true],
      ]),
    );
    expect(turns.at(-1).text).toContain('src/done.js is back to what it was before the finished ticket T-001');
  });

  test('of 1,000 decisions, the oldest reaches the model before its edit lands', async () => {
    const numbers = Array.from({ length: 1000 }, (_, index) => index + 1);
    const detail = (n) => `---\npaths: ["src/m${n}/**"]\n---\n# Rule ${n}\n\n## Rationale\n\nreason-${n}-end\n`;
    const project = setUpProject(agent, {
      files: {
        'store/login/DECISIONS.md': `## Active\n\n${numbers.map((n) => `- D-${n} Rule ${n}\n`).join('')}`,
        ...Object.fromEntries(numbers.map((n) => [`store/login/decisions/D-${n}-rule.md`, detail(n)])),
      },
    });
    const step = { write: { path: project.path('src/m1/a.js'), content: 'x\n' } };
    const seen = [];
    const observe = ({ text }) => void seen.push([text.includes('reason-1-end'), fs.existsSync(step.write.path)]);
    await runAgent({
      ...project.launch(agent),
      args: ALLOW_TOOLS[agent],
      script: [observe, step, observe, step, observe],
    });
    expect(seen).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
  });

  test('a subagent is given the contract and the failed attempts', async () => {
    const { run } = recordedProject(agent);
    const { requests } = await run([{ subagent: 'Look around.' }], { subagentScript: [{ say: 'Looked.' }] });
    expect(briefingIn(requests.find(({ kind }) => kind === 'subagent'))).toMatch(
      /db\/\*\*[^]*Use JWT[^]*F-001 Reset[^]*your report/,
    );
  });
});
