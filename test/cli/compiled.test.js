import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, createProject } from '../support/cli.js';
import { conversation, edit, projectWithSession, read, shell } from '../support/hooks.js';

const bundleSaying = (word) => `exports.runCli = () => console.log('${word}')`;

function install() {
  const project = createProject({ 'cli.js': fs.readFileSync(CLI), 'hook-full.js': '', 'main.js': bundleSaying('one') });
  const run = () => spawnSync(process.execPath, [project.path('cli.js')], { encoding: 'utf8' }).stdout;
  expect(run()).toBe('one\n');
  const [name] = fs.readdirSync(project.path('compiled'));
  return { run, bundle: project.path('main.js'), compiled: path.join(project.path('compiled'), name) };
}

test('compiled code is not used for another bundle of the same length and modification time', () => {
  const { run, bundle } = install();
  const { atime, mtime } = fs.statSync(bundle);
  fs.writeFileSync(bundle, bundleSaying('two'));
  fs.utimesSync(bundle, atime, mtime);
  expect(run()).toBe('two\n');
});

test.each([0, 100, 300])('compiled code that is cut to %i bytes is made again', (length) => {
  const { run, compiled } = install();
  fs.truncateSync(compiled, length);
  expect(run()).toBe('one\n');
  expect(fs.statSync(compiled).size).toBeGreaterThan(300);
});

test('the two halves of the CLI do not run as one if they are of different builds', () => {
  const built = (name) => fs.readFileSync(path.join(path.dirname(CLI), name), 'utf8');
  const project = createProject({
    'cli.js': built('cli.js'),
    'main.js': built('main.js'),
    'hook-full.js': built('hook-full.js').replace(/(?<=DOORS\.build=")\w+/, 'another'),
  });
  const { status, stderr } = spawnSync(process.execPath, [project.path('cli.js'), '--version'], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Error: Carryover's files are of two versions/m);
});

test('a hook with nothing to say about a tool call loads only its first bundle', () => {
  const project = projectWithSession(
    [
      ['plan', 'set', '--forbid', 'db/**', '--gate', 'test=npm test', '--budget-actions', '100'],
      ['ticket', 'add', 'Login', '--start'],
      ['decision', 'add', 'Use JWT', '--avoid', 'express-session', '--path', 'docs/**'],
      ['failure', 'add', 'Seed', '--why', 'slow', '--command', 'npm run seed'],
    ],
    { files: { 'src/a.js': 'one' } },
  );
  const agent = conversation(project);
  const tools = [
    shell('grep -rn "limit" src | head -20'),
    shell('npm run build 2>&1 | tail'),
    read('src/a.js'),
    edit('src/a.js', 'one', 'two'),
  ];
  agent.start();
  for (const tool of tools) agent.use(tool);

  const bundles = ['hook.js', 'hook-main.js'].map((name) => [
    name,
    fs.readFileSync(path.join(path.dirname(CLI), name)),
  ]);
  const alone = createProject(Object.fromEntries(bundles));
  for (const name of ['PreToolUse', 'PostToolUse'])
    for (const tool of tools) {
      const input = JSON.stringify({ hook_event_name: name, session_id: 'c1', cwd: project.root, ...tool });
      spawnSync(process.execPath, [alone.path('hook.js'), 'hook', 'claude'], { input, env: project.env });
    }
  const faults = path.join(project.home, '.carryover', 'faults.jsonl');
  expect(fs.existsSync(faults) ? fs.readFileSync(faults, 'utf8') : '').toBe('');
  expect(fs.readdirSync(alone.path('compiled'))).toHaveLength(1);
});

test('a briefing after a command loads neither node:crypto nor node:child_process, and still sees a pinned file change', () => {
  const project = projectWithSession(
    [
      ['ticket', 'add', 'Login', '--start'],
      ['pin', 'specs/login.md', '--reason', 'The rules'],
    ],
    { files: { 'specs/login.md': 'one' } },
  );
  conversation(project).start();
  project.ok('ticket', 'add', 'Logout');
  const probe = createProject({
    'probe.cjs': "process.on('exit', () => console.error(process.moduleLoadList.join('\\n')))",
  });
  const words = ['-r', probe.path('probe.cjs'), path.join(path.dirname(CLI), 'hook.js'), 'hook', 'claude'];
  const input = JSON.stringify({
    hook_event_name: 'SessionStart',
    source: 'compact',
    session_id: 'c1',
    cwd: project.root,
  });
  const brief = () => spawnSync(process.execPath, words, { input, env: project.env, encoding: 'utf8' });

  const { stdout, stderr } = brief();
  expect(stdout).toMatch(/Logout.*specs\/login\.md/);
  expect(stdout).not.toContain('Stale evidence');
  expect(stderr).toMatch(/^NativeModule vm$/m);
  expect(stderr).not.toMatch(/^NativeModule (?:crypto|child_process)$/m);
  fs.writeFileSync(project.path('specs/login.md'), 'two');
  expect(brief().stdout).toContain('Stale evidence');
});

test('the first call of each kind adds its code to what is kept compiled, and a later one saves nothing', () => {
  const project = projectWithSession([], { files: { 'src/a.js': 'one' } });
  conversation(project).start();
  const alone = createProject(
    Object.fromEntries(
      ['hook.js', 'hook-main.js'].map((name) => [name, fs.readFileSync(path.join(path.dirname(CLI), name))]),
    ),
  );
  const call = (tool) => {
    const input = JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 'c1', cwd: project.root, ...tool });
    spawnSync(process.execPath, [alone.path('hook.js'), 'hook', 'claude'], { input, env: project.env });
    return path.join(alone.path('compiled'), fs.readdirSync(alone.path('compiled'))[0]);
  };
  conversation(project).use(shell('ls'));
  const compiled = call(read('src/a.js'));
  // As if it had been made long ago and saved just now, so that no pause is over.
  const aged = fs.readFileSync(compiled, 'latin1').replace(/(?<="madeAt":)\d{4}/, '1000');
  fs.writeFileSync(compiled, aged, 'latin1');

  expect(fs.readFileSync(call(read('src/a.js')), 'latin1')).toBe(aged);
  expect(fs.statSync(call(shell('ls'))).size).toBeGreaterThan(aged.length);
});
