import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { boardWith, done } from './project.js';

const retry = (status, error) => ({ print: { type: 'system', subtype: 'api_retry', error_status: status, error } });

function isRunning(project) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', project.read('../pid').trim()], { encoding: 'utf8' });
  return /^\s*[^\sZ]/.test(stdout);
}

test('it starts nothing for an agent, or where the hooks would not fire, and names the fix', async () => {
  const project = boardWith(['T-1 First']);
  const run = (env) => project.run('run', '--agent', 'claude', { env });
  expect(run({ CLAUDE_CODE_SESSION_ID: 'c1' }).stderr).toContain('Only the user can start');
  expect(run({ CARRYOVER: 'off' }).stderr).toContain('the hooks would not fire');
  expect(project.run('run', '--agent', 'cursor')).toMatchObject({ code: 2 });
  project.ok('setup', 'claude', '--remove');
  expect(run()).toMatchObject({ code: 1, stderr: expect.stringContaining('Run "carryover setup claude"') });
  expect(project.conversations()).toEqual([]);
});

test("the agent is allowed the gates and our recording commands, and the person's flags come as typed", async () => {
  const project = boardWith(['T-1 First']);
  const { stdout } = await project.play([[done('T-1')]], '--', '--model', 'two words', '--bare');
  const [{ argv }] = project.conversations();

  expect(argv.slice(-3)).toEqual(['--model', 'two words', '--bare']);
  expect(argv).toEqual(expect.arrayContaining(['Bash(sh check.sh)', 'Bash(~/.carryover/bin/carryover ticket done *)']));
  expect(argv.join(' ')).not.toMatch(/bypass|dangerous|carryover (?:run|plan set|gate run|restore) /);
  expect(stdout).toContain('worked with no hook firing');
  expect(project.statuses()).toEqual({ 'T-1': 'todo' });
});

test('a change to the gates stops the run before they run', async () => {
  const project = boardWith(['T-1 First']);
  const edit = "sed -i.bak 's/sh check.sh/touch ran/' store/login/PLANS.md";
  const { code, stdout } = await project.play([[`${done('T-1')}; ${edit}`, { hang: true }]]);

  expect(stdout).toContain("The plan's gates changed during the run");
  expect(fs.existsSync(project.path('ran'))).toBe(false);
  expect([code, project.statuses()]).toEqual([1, { 'T-1': 'todo' }]);
});

test('a sign-in error, a rate limit and a program that does not start each stop the run, and spend no try', async () => {
  const project = boardWith(['T-1 First']);
  const signIn = retry(401, 'authentication_failed');
  for (const [steps, said] of [
    [[signIn, signIn, { hang: true }], 'is not signed in'],
    [['touch a', retry(429, 'rate_limit'), { exit: 1 }], 'has hit a rate limit'],
    [[{ exit: 2 }], 'ended before its model answered'],
  ])
    expect((await project.play([steps], '--tries', '1')).stdout).toContain(said);
  const { stdout } = await project.play([[done('T-1')]], '--tries', '1');

  expect(stdout).toContain('T-1 First: done on try 1');
  expect(project.conversations().at(-1).prompt).toContain('Earlier work on this ticket is still in a.');
});

test('a try ends at its time limit, and the run at the end of the budget', async () => {
  const project = boardWith(['T-1 First', 'T-2 Second']);
  await project.play([[{ hang: true }]], '--tries', '1', '--tickets', '1', '--timeout', '1');
  expect(project.reason('T-1')).toBe('after 1 try, it did not end within 1s');

  project.write('store/login/PLANS.md', `${project.read('store/login/PLANS.md')}\n## Budget\n\n- actions: 2\n`);
  const { stdout } = await project.play([['true', 'true', { hang: true }]]);
  expect(stdout).toContain("The plan's budget is spent");
  expect(project.statuses()['T-2']).toBe('todo');
});

test.each([
  ['Ctrl-C', (_, run) => run.child.kill('SIGINT')],
  ['--stop', (project) => project.start('run', '--stop')],
  ['a kill', (_, run) => run.child.kill('SIGKILL')],
])('after %s, what the agent started is ended, and the next run carries on', async (how, end) => {
  const project = boardWith(['T-1 First', 'T-2 Second']);
  const server = `node -e "const c = require('child_process').spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }); c.unref(); console.log(c.pid)" > ../pid`;
  const run = project.play(
    [[{ say: 'No.' }], ['touch a', server, done('T-1'), 'touch ../ready', { hang: true }]],
    '--commit',
  );
  await expect.poll(() => fs.existsSync(project.path('../ready'))).toBe(true);
  expect(project.run('run', '--agent', 'claude').stderr).toContain('A run is at work in this checkout already');
  await end(project, run);
  await run;
  expect(isRunning(project)).toBe(how === 'a kill');

  const { code, stdout } = await project.play([['touch b', done('T-1')], [done('T-2')]], '--commit');
  expect(isRunning(project)).toBe(false);
  expect(stdout).toContain('T-1 First: done on try 2');
  expect(project.git('show', '--format=%s', '--name-only')).toBe('First\n\na\nb\n');
  expect(code).toBe(0);
});
