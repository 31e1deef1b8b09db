import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AGENTS, ALLOW_TOOLS, briefingIn, recording, runAgent, setUpProject } from '../support/agents/index.js';

const RECORDS = [
  ['ticket', 'add', 'Login', '--start'],
  ['plan', 'set', '--allow', 'src/**', '--forbid', 'db/**'],
  ['decision', 'add', 'Use JWT', '--why', 'no shared store', '--avoid', 'express-session'],
  [
    'failure',
    'add',
    'Reset',
    '--why',
    'drops fixtures',
    '--command',
    'sh reset.sh',
    '--avoid',
    'localStorage.setItem',
    '--path',
    'src/auth/**',
  ],
];

function recordedProject(agent, files) {
  const project = setUpProject(agent, { files });
  for (const command of RECORDS) project.ok(...command);
  const run = (script, options) => runAgent({ ...project.launch(agent), args: ALLOW_TOOLS[agent], script, ...options });
  return { project, run };
}

/** What is new in a request: its text holds every earlier one's. */
const timesIn = ({ text }, wanted) => text.split(wanted).length - 1;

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

  test('200 ordinary calls, near misses among them, trip no guard', async () => {
    const legacy = Array.from({ length: 10 }, (_, n) => [`src/old${n}.js`, "require('express-session');\nkeep();\n"]);
    const { project, run } = recordedProject(agent, { ...Object.fromEntries(legacy), 'reset.sh': '', 'db/1.sql': '' });
    const writing = (file, content) => ({ write: { path: project.path(file), content } });
    const round = (n) => [
      writing(`src/new${n}.js`, 'const a = 1;\n'),
      {
        edit: { path: project.path(`src/new${n}.js`), from: 'const a = 1;', to: 'const a = 2; // not express-session' },
      },
      writing(`src/theme${n}.js`, "localStorage.setItem('theme', 'dark');\n"),
      writing(`src/auth/get${n}.js`, "localStorage.getItem('a');\n"),
      writing(`src/notes${n}.md`, 'We dropped express-session.\n'),
      writing(`src/free${n}.js`, "require('express-session-free');\n"),
      writing(`store/login/temps/try${n}.js`, "require('express-session');\n"),
      ...[
        'grep -rn express-session src',
        'grep -rn "localStorage.setItem" src/auth || true',
        `sed -i '/express-session/d' src/old${n}.js`,
        'cat reset.sh db/1.sql',
        'sh reset.sh --dry-run',
        'echo "sh reset.sh > db/1.sql"',
        'git log -S express-session 2>/dev/null; git status --short',
        `cp db/1.sql src/copy${n}.sql`,
        `(cd src && printf 'a > b\\n' > text${n}.js)`,
        `mv src/text${n}.js src/moved${n}.js && rm src/copy${n}.sql`,
        'ls /tmp > /dev/null 2>&1',
        `ls > store/login/temps/list${n}.txt`,
      ].map((shell) => ({ shell })),
      recording(`failure add "Try ${n} of express-session" --why "needs localStorage.setItem"`),
    ];
    const script = Array.from({ length: 10 }, (_, n) => round(n)).flat();
    const { turns } = await run(script, { timeoutMs: 400_000 });
    expect([script.length, turns.length]).toEqual([200, 201]);
    expect(project.json('show').failures).toHaveLength(11);
    expect(project.read('src/old9.js')).toBe('keep();\n');
    const types = project.json('activity', '--last', '1000').entries.map(({ type }) => type);
    expect([...new Set(types)].sort()).toEqual(['briefing', 'files', 'request', 'write']);
  }, 420_000);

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

test('ten compactions and a switch of agent lose nothing essential, and the briefing stays in its size', async () => {
  const project = setUpProject(AGENTS);
  for (const command of RECORDS) project.ok(...command);
  project.ok('decision', 'edit', 'D-001', '--pinned');
  for (let round = 1; round <= 10; round++) {
    const agent = AGENTS[round <= 5 ? 0 : 1];
    const long = `because ${'아주 긴 이유 '.repeat(40)}`;
    const { requests, firstAfterCompaction } = await runAgent({
      ...project.launch(agent),
      prompt: round === 1 ? 'Exchange the old cookies' : 'Go on.',
      script: [
        recording(`decision add "Choice ${round}" --why "${long}"`),
        recording(`failure add "Dead end ${round}" --why "${long}"`),
      ],
      compactAfter: 2,
    });
    const briefing = briefingIn(requests[firstAfterCompaction]);
    const essentials = ['Move login to JWT', 'In progress: T-001', 'db/**', 'Use JWT', 'Exchange the old cookies'];
    for (const text of [...essentials, `Choice ${round} `, `Dead end ${round} `])
      expect(briefing, `round ${round}`).toContain(text);
    expect(Buffer.byteLength(briefing)).toBeLessThanOrEqual(6000);
    expect(timesIn(requests[firstAfterCompaction], 'Carryover session "login"')).toBe(1);
  }
});
