import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BEAT_MS } from '../../../src/session/run/state';
import { boardWith, done } from './project.js';

/** Kills the run and its agent inside the last step, as a power cut would. */
async function cutOff(project, conversations, ...flags) {
  const run = project.play(conversations, ...flags);
  await expect.poll(() => fs.existsSync(project.path('../ready'))).toBe(true);
  run.child.kill('SIGKILL');
  process.kill(-Number(project.read('../agent')), 'SIGKILL');
  await run;
  // What follows this soon is still taken for the run's.
  await pause(3 * BEAT_MS);
}
const STALL = 'echo $PPID > ../agent; touch ../ready; sleep 600';

test("a moved folder is committed whole, a pre-commit hook's formatting spoils nothing, and the person's moved file stops it", async () => {
  const project = boardWith(['T-1 Move', 'T-2 Edit', 'T-3 Tidy'], { gate: false, files: { 'old/a.js': 'a\n' } });
  const hook = '#!/bin/sh\nseq 300000\necho formatted >> new/a.js\ngit add new/a.js\n';
  fs.writeFileSync(project.path('.git/hooks/pre-commit'), hook, { mode: 0o755 });
  project.write('mine.txt', 'private\n');
  const steps = ['mv old new', 'echo b >> new/a.js', 'mv mine.txt new/'];
  const { stdout } = await project.play(
    steps.map((step, at) => [step, done(`T-${at + 1}`)]),
    '--commit',
  );

  expect(project.git('log', '-2', '--format=%s', '--name-status', '--no-renames')).toBe(
    'Edit\n\nM\tnew/a.js\nMove\n\nA\tnew/a.js\nD\told/a.js\n',
  );
  expect(stdout).toContain('T-3 is done but not committed: it shares new/mine.txt');
  expect(project.git('status', '--short', '--', ':!store')).toBe('?? new/mine.txt\n');
});

test("what the person does after a crash in the middle of a command is not the agent's", async () => {
  const project = boardWith(['T-1 First'], { gate: false });
  await cutOff(project, [[`touch a; ${STALL}`]], '--commit');
  project.write('app.js', 'mine\n');
  await project.play([['touch b', done('T-1')]], '--commit');

  expect(project.git('show', '--format=%s', '--name-only')).toBe('First\n\na\nb\n');
});

test("after a crash in a review the person's own review is back, and a ticket that they finished stays done", async () => {
  const project = boardWith(['T-1 First'], { gate: false });
  project.write('store/login/review.md', 'Kept by hand\n');
  await cutOff(project, [[done('T-1')], [STALL]], '--review');
  project.ok('ticket', 'done', 'T-1');

  expect((await project.play([])).stdout).toContain('No ticket is ready');
  expect(project.read('store/login/review.md')).toBe('Kept by hand\n');
});

test('a project in a subfolder commits from there, unless git ignores it', async () => {
  const project = boardWith([], { files: { '.gitignore': 'hidden/\n' } });
  for (const name of ['sub', 'hidden']) project.write(`${name}/store/s/TICKETS.md`, '- [ ] T-1 A\n');
  await project.play([['touch a', done('T-1')]], '--commit', { cwd: project.path('sub') });

  expect(project.git('show', '--format=', '--name-only')).toBe('sub/a\n');
  expect((await project.play([], '--commit', { cwd: project.path('hidden') })).stderr).toContain('Git ignores');
});
