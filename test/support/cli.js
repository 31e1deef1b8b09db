import { execFileSync, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** Every file's text and every folder, by relative path, for showing that nothing else changed. V8's compiled code is left out. */
export function snapshot(folder) {
  const entries = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => !/^\.git(\/|$)|runtime\/compiled(\/|$)/.test(name));
  const content = (file) => (fs.statSync(file).isDirectory() ? 'folder' : fs.readFileSync(file, 'utf8'));
  return Object.fromEntries(entries.sort().map((name) => [name, content(path.join(folder, name))]));
}

/**
 * A scratch project with a scratch HOME beside it, both removed after the test.
 * A call's last argument may be `{ env, cwd, input }`.
 */
export function createProject(files = {}, { name = 'project', git = false, keep = false } = {}) {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-')));
  const remove = () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  if (!keep) onTestFinished(remove);
  const [root, home] = [path.join(scratch, name), path.join(scratch, 'home')];
  for (const folder of [root, home]) fs.mkdirSync(folder, { recursive: true });
  writeFiles(root, files);
  const env = { HOME: home, PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin`, GIT_CONFIG_NOSYSTEM: '1' };

  function invocation(words) {
    const options = typeof words.at(-1) === 'object' ? words.at(-1) : {};
    const argv = [CLI, ...words.filter((word) => word !== options)];
    return [process.execPath, argv, { cwd: root, maxBuffer: 2 ** 28, ...options, env: { ...env, ...options.env } }];
  }

  const project = {
    scratch,
    root,
    home,
    env,
    remove,
    /** `{ code, stdout, stderr }` */
    run(...words) {
      const [program, argv, options] = invocation(words);
      const { status, stdout, stderr } = spawnSync(program, argv, { ...options, encoding: 'utf8' });
      return { code: status, stdout, stderr };
    },
    /** As `run`, without waiting. The promise has the process as `child`. */
    start(...words) {
      const child = spawn(...invocation(words));
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
      const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
      return Object.assign(ended, { child });
    },
    /** The output of a command that must succeed. */
    ok(...words) {
      const { code, stdout, stderr } = project.run(...words);
      if (code !== 0) throw new Error(`carryover ${words.join(' ')} exited with ${code}:\n${stderr}`);
      return stdout;
    },
    json: (...words) => JSON.parse(project.ok('--json', ...words)),
    git: (...words) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...words], {
        cwd: root,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    path: (file) => path.resolve(root, file),
    read: (file) => fs.readFileSync(path.resolve(root, file), 'utf8'),
    write: (file, content) => writeFiles(root, { [file]: content }),
  };
  if (git) project.git('init', '-q', '-b', 'main');
  return project;
}
