import fs from 'node:fs';
import { expect, test } from 'vitest';
import { boardWith, done } from './project.js';

test('a ticket that never passes is blocked with the cause, and only those that wait for it are left', async () => {
  const project = boardWith(['T-1 First', 'T-2 Second', 'T-3 Third'], {
    gate: 'test -f c || { echo "Error: no c"; exit 1; }',
  });
  project.ok('ticket', 'edit', 'T-2', '--after', 'T-1');
  const script = [['touch a', done('T-1')], [{ say: 'All is well.' }], ['touch c', done('T-3')]];
  const { code, stdout } = await project.play(script, '--tries', '2');

  expect(code).toBe(1);
  expect(project.statuses()).toEqual({ 'T-1': 'blocked', 'T-2': 'todo', 'T-3': 'done' });
  expect(project.reason('T-1')).toBe('after 2 tries, the agent ended without finishing the ticket');
  expect(project.conversations()[1].prompt).toContain(
    'changed a, and did not count: the gate test failed: Error: no c',
  );
  expect(stdout).toContain('1 of 2 tickets done');
  expect(stdout).toContain('T-2 Second: waits for T-1');
  expect(project.json('failure', 'list').failures).toEqual([]);
  expect(project.json('log', 'list').logs).toHaveLength(1);
});

test("the person's new ticket is taken, the agent's waits, and another that the agent finishes is open again", async () => {
  const project = boardWith(['T-1 First', 'T-2 Second'], { gate: false });
  const first = ['carryover ticket add "From the agent"', { person: 'carryover ticket add "From the person"' }];
  const { code, stdout, stderr } = await project.play([
    [...first, done('T-2'), done('T-1')],
    [done('T-2')],
    [done('T-4')],
  ]);

  expect(stderr).toMatch(/^Running the board.*\nThe plan has no gate, so nothing is checked/);
  expect(stdout).toContain('From the agent: an agent added it, so it waits for the next run');
  expect(project.statuses()).toEqual({ 'T-1': 'done', 'T-2': 'done', 'T-3': 'todo', 'T-4': 'done' });
  expect(project.conversations()).toHaveLength(3);
  expect(code).toBe(0);
});

test('a question or a refused permission blocks its ticket at once, and --tickets bounds the run', async () => {
  const project = boardWith(['T-1 A', 'T-2 B', 'T-3 C', 'T-4 D']);
  const script = [
    [{ say: 'I looked.\n\nWhich port should it use?' }],
    [{ refused: 'npm i chalk' }],
    ['carryover ticket block T-3 "Red or blue?"'],
  ];
  await project.play(script, '--tickets', '3');

  expect(project.reason('T-1')).toBe('Which port should it use?');
  expect(project.reason('T-2')).toMatch(/^permission was refused for: npm i chalk.*--allowedTools/);
  expect(project.reason('T-3')).toBe('Red or blue?');
  expect(project.statuses()['T-4']).toBe('todo');
  expect(project.json('failure', 'list').failures).toEqual([]);
});

test("a blocked ticket's leftovers stop the run where they break a gate, and stay", async () => {
  const project = boardWith(['T-1 First', 'T-2 Second']);
  const { stdout } = await project.play([['touch broken', done('T-1')]], '--tries', '1');

  expect(stdout).toContain('What T-1 left in broken breaks the gate test');
  expect(project.statuses()).toEqual({ 'T-1': 'blocked', 'T-2': 'todo' });
  expect(fs.existsSync(project.path('broken'))).toBe(true);
});

test('a review sees the criteria as they were given and none of the notes, and its findings reach the next try', async () => {
  const project = boardWith([], { files: {} });
  project.ok('ticket', 'add', 'Greet', '--criterion', 'It says hello');
  project.write('store/login/review.md', 'Kept by hand\n');
  const script = [
    ['echo hi > greet.txt', 'carryover ticket note T-001 "Tried the quick way"', done('T-001')],
    ['echo "Verdict: FAIL. It says hi." > store/login/review.md'],
    ['echo hello > greet.txt', done('T-001')],
    [{ say: '**PASS**\n\nNo test can fail here.' }],
  ];
  const { code } = await project.play(script, '--review');

  const [, review, second] = project.conversations();
  expect(review.prompt).toMatch(/- It says hello\n\nFiles to judge: greet.txt/);
  expect(review.briefing).toContain('You are the evaluator');
  expect(review.prompt + review.briefing).not.toContain('quick way');
  expect(second.prompt).toContain('the review failed: It says hi.');
  expect(project.read('store/login/review.md')).toBe('Kept by hand\n');
  expect(code).toBe(0);
});

test("each commit holds its ticket's files, and nothing of the person's or of a blocked ticket's", async () => {
  const project = boardWith(['T-1 Blocked', 'T-2 Add "b"', 'T-3 Shares a file'], {
    files: { 'old.js': '', 'mine.js': '' },
  });
  project.write('mine.js', 'staged\n');
  project.git('add', 'mine.js');
  project.write('app.js', 'one\nmine\n');
  const script = [
    ['touch left', 'carryover ticket block T-1 "Why?"'],
    ['echo b > "b [1].js"; rm old.js', { person: 'echo meanwhile > notes.txt' }, done('T-2')],
    ['echo theirs >> app.js', done('T-3')],
  ];
  const { stdout } = await project.play(script, '--commit');

  expect(project.git('log', '--format=%s', '--name-status')).toMatch(/^Add "b"\n\nA\tb \[1\].js\nD\told.js\nBegin/);
  expect(project.git('status', '--short', '--', ':!store')).toBe(' M app.js\nM  mine.js\n?? left\n?? notes.txt\n');
  expect(stdout).toContain('T-3 is done but not committed: it shares app.js with uncommitted changes');
});
