import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { conversation, edit, projectWithSession, read, shell, write } from '../support/hooks.js';

const AVOID = ['decision', 'add', 'Use JWT', '--why', 'no shared store', '--avoid', 'express-session'];
const INSTALL = shell('npm i express-session');

function guarded(commands, options) {
  const project = projectWithSession([['ticket', 'add', 'Login', '--start'], ...commands], options);
  const chat = conversation(project);
  chat.start();
  return { project, chat };
}

test('a guard stops once, logs the repeat, and is re-armed by a compaction', () => {
  const { project, chat } = guarded([AVOID]);
  expect(chat.before(INSTALL).block).toContain('D-001 Use JWT (ruled by the user) | why: no shared store');
  expect(chat.before(INSTALL)).toEqual({});
  expect(project.json('activity').entries.slice(-2)).toMatchObject([
    { type: 'guard', guard: 'decision', record: 'D-001' },
    { type: 'override', guard: 'decision', record: 'D-001' },
  ]);
  chat.start('compact');
  expect(chat.before(INSTALL).block).toBeDefined();
});

test.each([
  ['off', [false, false]],
  ['always', [true, true]],
])('a guard that is set to %s', (mode, stops) => {
  const { chat } = guarded([AVOID], { files: { '.carryover.json': `{ "guards": { "decision": "${mode}" } }` } });
  expect(stops.map(() => 'block' in chat.before(INSTALL))).toEqual(stops);
});

test('a superseded decision, a file that had the text already, and the store trip nothing', () => {
  const { project, chat } = guarded([AVOID], { files: { 'old.js': "require('express-session');\n" } });
  expect(chat.before(write('old.js', "// tidy\nrequire('express-session');\n"))).toEqual({});
  expect(chat.before(write('store/login/temps/try.js', "require('express-session');"))).toEqual({});
  project.ok('decision', 'add', 'Use sessions', '--supersedes', 'D-001');
  expect(chat.before(INSTALL).block).toBeUndefined();
});

test("another session's failed attempt guards too, is labelled so, and stops when resolved", () => {
  const { project, chat } = guarded([]);
  const reset = shell('npm run db:reset');
  expect(chat.before(reset)).toEqual({});
  project.ok('session', 'new', 'billing');
  project.ok(
    '--session',
    'billing',
    'failure',
    'add',
    'Reset',
    '--why',
    'drops fixtures',
    '--command',
    'npm run db:reset',
  );
  expect(chat.before(reset).block).toContain('From another session, "billing": Failed attempt F-001 Reset');
  expect(chat.start('compact').context).not.toContain('Reset');
  project.ok('--session', 'billing', 'failure', 'resolve', 'F-001');
  expect(chat.before(reset)).toEqual({});
});

test('the scope holds from a subfolder, and spares ignored files and the store', () => {
  const files = { '.gitignore': 'dist/\n', 'src/a.js': '' };
  const { project, chat } = guarded([['plan', 'set', '--allow', 'src/**', '--forbid', 'src/keys/**']], {
    git: true,
    files,
  });
  expect(chat.before(shell('echo x > ../b.js'), { cwd: project.path('src') }).block).toMatch(
    /b\.js is outside[^]*Ask the user/,
  );
  expect(chat.before(write(project.path('src/keys/a'), 'x')).block).toContain('The plan forbids src/keys/a');
  for (const command of ['rm -rf dist', 'echo x > src/b.js', 'echo x >> store/login/PROGRESS.md'])
    expect(chat.before(shell(command))).toEqual({});
});

test('scratch files are pointed to temps/, and a project under the temp folder is no scratch', () => {
  const { project, chat } = guarded([]);
  expect(project.root.startsWith(fs.realpathSync(os.tmpdir()))).toBe(true);
  expect(chat.before(write(project.path('a.js'), 'x'))).toEqual({});
  expect(chat.before(write(path.join(project.home, '.claude/plans/a.md'), 'x'))).toEqual({});
  expect(chat.before(shell('npm test > /tmp/out.log')).block).toContain(project.path('store/login/temps'));
});

test.each([
  ['an edit', edit('a.js', 'new', 'old')],
  ['git', shell('git checkout -- .')],
])('finished work undone by %s is told right afterwards', (_, undo) => {
  const { project, chat } = guarded([], { files: { 'a.js': 'old\n' } });
  chat.use(edit('a.js', 'old', 'new'), () => project.write('a.js', 'new\n'));
  chat.run('ticket', 'done', 'T-001');
  chat.run('ticket', 'add', 'Next', '--start');
  expect(chat.use(shell('git stash list'))).toBe('');
  expect(chat.use(undo, () => project.write('a.js', 'old\n'))).toContain(
    'a.js is back to what it was before the finished ticket T-001 Login.',
  );
});

test('a record that names a file is given at a read, or before an edit, and once', () => {
  const filler = Array.from({ length: 300 }, (_, n) => `## F-${n + 10} Filler\n- Why: ${'long '.repeat(40)}\n`);
  const named = (id, file) => `## ${id} Old ${id}\n- Why: because\n- Paths: \`${file}\`\n`;
  const files = { 'store/login/FAILURES.md': [named('F-1', 'a.js'), named('F-2', 'lib/**'), ...filler].join('\n') };
  const { chat } = guarded([], { files });
  expect(chat.before(read('a.js')).context).toContain('F-1 Old F-1 | why: because');
  expect(chat.before(edit('a.js', '1', '2'))).toEqual({});
  expect(chat.before(shell("sed -i 's/1/2/' lib/b.js")).block).toContain('F-2 Old F-2');
  expect(chat.before(shell("sed -i 's/1/2/' lib/b.js"))).toEqual({});
  chat.start('compact');
  expect(chat.before(shell('cat lib/c.js')).context).toContain('F-2 Old F-2');
});

test("rewriting the person's decision by hand is stopped, and adding to it is not", () => {
  const { chat } = guarded([AVOID]);
  const file = 'store/login/decisions/D-001-use-jwt.md';
  expect(chat.before(edit(file, 'no shared store', 'no shared store\n\nSee the pull request.'))).toEqual({});
  expect(chat.before(edit(file, 'no shared store', 'on second thought')).block).toContain(
    "rewrites the user's decision",
  );
});

test('undone work is told only by the call that undid it, and a move undoes nothing', () => {
  const { project, chat } = guarded([]);
  const remove = (file) => () => fs.rmSync(project.path(file), { recursive: true });
  chat.use(shell('touch probe.js lib/a.js b.js'), () => {
    for (const file of ['probe.js', 'lib/a.js', 'b.js']) project.write(file, '');
  });
  chat.use(shell('rm probe.js'), remove('probe.js'));
  chat.run('ticket', 'done', 'T-001');
  chat.run('ticket', 'add', 'Next', '--start');
  expect(chat.use(shell('mv b.js c.js'), remove('b.js'))).toBe('');
  expect(chat.use(shell('git checkout -b next'))).toBe('');
  expect(chat.use(shell('rm -r lib'), remove('lib'))).toContain('lib/a.js is gone');
});

test('a record that is news at the very edit that it governs holds that edit back', () => {
  const { project, chat } = guarded([]);
  project.ok('decision', 'add', 'Keep it small', '--path', 'a.js');
  expect(chat.before(write('a.js', 'x')).block).toContain('D-001 Keep it small');
  expect(chat.before(write('a.js', 'x'))).toEqual({});
});

test('a call that the model made together with a stopped one is no repeat of it', () => {
  const { project, chat } = guarded([['plan', 'set', '--forbid', 'db/**']]);
  const replies = { t1: 'm1', t2: 'm1', t3: 'm2' };
  const lines = Object.entries(replies).map(([id, reply]) =>
    JSON.stringify({ message: { id: reply, content: [{ type: 'tool_use', id }] } }),
  );
  project.write('../transcript.jsonl', lines.join('\n'));
  const call = (id) =>
    chat.before(edit('db/a.sql', id, 'x'), { tool_use_id: id, transcript_path: project.path('../transcript.jsonl') });
  expect(Object.keys(replies).map((id) => 'block' in call(id))).toEqual([true, true, false]);
});

test('a path that cannot be reached costs the call none of its guards', () => {
  const { chat } = guarded([AVOID]);
  expect(chat.before(shell(`cat ${'x'.repeat(300)} && npm i express-session`)).block).toContain('D-001');
});

test("deleting the person's decision is stopped, and deleting a scratch file is not", () => {
  const { chat } = guarded([AVOID]);
  expect(chat.before(shell('rm /tmp/out.log'))).toEqual({});
  expect(chat.before(shell('rm store/login/decisions/D-001-use-jwt.md')).block).toContain("the user's decision");
});
