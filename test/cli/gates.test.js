import fs from 'node:fs';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli.js';
import { conversation, projectWithSession, read, shell } from '../support/hooks.js';

const FILES = {
  'check.sh': 'echo checking\ngrep -q good src/a.txt || { echo "AssertionError: expected good"; exit 1; }\n',
  'src/a.txt': 'good\n',
  'notes.txt': 'one\n',
};
const COMMIT = shell('git commit -am done');

function setUp({ plan = [], settings, git = true } = {}) {
  const files = { ...FILES, ...(settings && { '.carryover.json': JSON.stringify(settings) }) };
  const project = projectWithSession([['plan', 'set', '--gate', 'test=sh check.sh', ...plan]], { files, git });
  if (git) project.git('add', '.');
  const agent = conversation(project);
  agent.start();
  return { project, agent, isOpen: () => project.run('gate', 'check').code === 0 };
}

test('a commit waits for a pass on the present content, however that content changed', () => {
  const { project, agent, isOpen } = setUp();
  project.ok('step', 'verify', 'PASS');
  expect(agent.before(COMMIT).block).toContain('test: not run');
  expect(agent.before(COMMIT).block).toContain('will be stopped again');
  expect(agent.before(shell('gh pr create --fill')).block).toContain('gh pr create');
  expect(project.run('gate', 'run')).toMatchObject({
    code: 0,
    stdout: 'test: passed\n',
    stderr: expect.stringContaining('checking'),
  });
  project.ok('ticket', 'add', 'A change in the store');
  expect(agent.before(COMMIT).block).toBeUndefined();
  expect(agent.before(shell('sed -i s/good/bad/ src/a.txt && git commit -am x')).block).toContain('may change files');

  project.write('src/new.txt', '');
  expect(agent.before(COMMIT).block).toContain('src/new.txt changed');
  expect(isOpen()).toBe(false);
  expect(agent.before(shell('sh check.sh && git commit -am x')).block).toBeUndefined();
  fs.rmSync(project.path('src/new.txt'));
  expect(isOpen()).toBe(true);
});

test('what is staged must be what the gate ran on', () => {
  const { project, agent, isOpen } = setUp();
  project.write('src/a.txt', 'good again\n');
  project.ok('gate', 'run');
  expect(isOpen()).toBe(false);
  expect(agent.before(shell('git commit -m x')).block).toContain('stage them again: src/a.txt');
  expect(agent.before(shell('git add src && git commit -m x')).block).toBeUndefined();
});

test("the project's own code in store/ counts where it is staged and since deleted", () => {
  const project = projectWithSession([['plan', 'set', '--gate', 'test=true']], { git: true });
  project.write('store/cart.ts', 'untested\n');
  project.git('add', '.');
  fs.rmSync(project.path('store/cart.ts'));
  project.ok('gate', 'run');
  expect(JSON.parse(project.run('--json', 'gate', 'check').stdout).stagedApart).toEqual(['store/cart.ts']);
});

test('"gate check" serves as a pre-commit hook', () => {
  const { project } = setUp();
  fs.writeFileSync(project.path('.git/hooks/pre-commit'), `#!/bin/sh\nexec node '${CLI}' gate check\n`, {
    mode: 0o755,
  });
  project.write('src/a.txt', 'good, and not staged\n');
  expect(() => project.git('commit', '-am', 'early')).toThrow('test: not run');
  project.ok('gate', 'run');
  project.git('commit', '-am', 'passed');
  expect(project.git('log', '--format=%s')).toBe('passed\n');
});

test('a failure is kept as its cause, class, lines and command, with the raw log in temps', () => {
  const { project, agent } = setUp({ git: false });
  project.write('src/a.txt', 'bad\n');
  const { code, stdout } = project.run('gate', 'run', '--json');
  const { failure, log } = JSON.parse(stdout).gates[0].verdict;
  const cause = 'AssertionError: expected good';
  expect([code, failure]).toEqual([1, { cause, class: 'test', lines: [cause], reproduce: 'sh check.sh' }]);
  expect(log).toMatch(/^store\/login\/temps\//);
  expect(project.read(log)).toBe(`checking\n${cause}\n`);
  expect(project.json('brief').state).toMatchObject({ attempt: 2, lastVerdict: { passed: false } });
  expect(agent.start('compact').context).toContain(`test: failed (test): ${cause}`);
});

test('a gate that hangs is ended at its time limit', () => {
  const { project } = setUp({ plan: ['--gate', 'slow=sleep 600 | cat'] });
  const { code, stdout } = project.run('gate', 'run', 'slow', '--timeout', '1');
  expect([code, stdout.split('\n')[0]]).toEqual([1, 'slow: failed (timeout): It did not end within 1 s.']);
  expect(project.run('gate', 'run', 'lint').stderr).toContain('There are: test, slow');
});

test("the agent's own run counts, if it is the exact command at the top and its exit code shows", () => {
  const { project, agent, isOpen } = setUp();
  for (const other of ['sh check.sh | tail', 'cd src && sh check.sh']) agent.use(shell(other));
  agent.use(shell('sh check.sh'), () => project.write('notes.txt', 'changed during the run\n'));
  project.git('add', '.');
  expect(isOpen()).toBe(false);
  agent.use(shell('sh check.sh 2>&1'));
  expect(isOpen()).toBe(true);

  agent.before(shell('sh check.sh'));
  agent.send('PostToolUseFailure', { ...shell('sh check.sh'), error: 'Exit code 1\nError: flaky' });
  expect(agent.before(COMMIT).block).toContain('test: failed (other): Error: flaky');
});

test('a gate that names its paths ignores other files, and keeps them through a new command', () => {
  const { project, isOpen } = setUp({ plan: ['--gate-path', 'test=src/**'], git: false });
  project.ok('plan', 'set', '--gate', 'test=sh ./check.sh');
  expect(project.read('store/login/PLANS.md')).toContain('- test: `sh ./check.sh` (paths: `src/**`)\n');
  project.ok('gate', 'run');
  project.write('notes.txt', 'two\n');
  expect(isOpen()).toBe(true);
  project.write('src/a.txt', 'good too\n');
  expect(isOpen()).toBe(false);
});

test.each([
  ['off', [false, false]],
  ['once', [true, false]],
])('the guard can be %s', (gate, stops) => {
  const { agent } = setUp({ settings: { guards: { gate } } });
  expect(stops.map(() => 'block' in agent.before(COMMIT))).toEqual(stops);
});

test("a worktree needs its own pass, and another repository's commit is not ours", () => {
  const { project, agent } = setUp();
  project.git('commit', '-qm', 'first');
  project.git('worktree', 'add', '-q', '../side');
  project.git('init', '-q', '../other');
  project.ok('gate', 'run');
  expect(agent.before(shell('git -C ../side commit -am x')).block).toContain('not run');
  project.write('notes.txt', 'two\n');
  expect(agent.before(shell('cd ../other && git commit -m x')).block).toBeUndefined();
});

test('the hooks count the budget, and say once that it is spent', () => {
  const { project, agent } = setUp({ plan: ['--budget-actions', '2', '--budget-time', '1시간 30분'] });
  expect(project.read('store/login/PLANS.md')).toContain('## Budget\n\n- actions: 2\n- time: 1h 30m\n');
  const said = [1, 2, 3].map(() => agent.after(read('notes.txt')).context);
  expect(said).toEqual([undefined, expect.stringContaining('actions: 0/2'), undefined]);
  expect(project.ok('brief')).toContain('Budget left:\n- actions: 0/2\n- time: 1h ');
  expect(project.json('budget', 'reset').actions).toEqual({ limit: 2, used: 0, left: 2 });
  expect(project.run('plan', 'set', '--budget-time', 'soon').code).toBe(2);
});
