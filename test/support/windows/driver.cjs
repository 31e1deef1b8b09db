// Runs on Windows' Node. Usage: node.exe driver.cjs SCRATCH CLI
const { execFile, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const [scratch, cli] = process.argv.slice(2);
const [root, home] = [path.join(scratch, '작업 폴더'), path.join(scratch, '김 사용자')];
for (const folder of [root, home]) fs.mkdirSync(folder);
const { SystemRoot, ComSpec, PATHEXT } = process.env;
const env = { SystemRoot, ComSpec, PATHEXT, USERPROFILE: home, Path: path.join(SystemRoot, 'System32') };
const launcher = path.join(home, '.carryover', 'bin', 'carryover.cmd');

function run(program, words, options = {}) {
  const all = { cwd: root, encoding: 'utf8', input: '', ...options, env: { ...env, ...options.env } };
  const { status, stdout, stderr } = spawnSync(program, words, all);
  return { code: status, stdout, stderr };
}

function ok(...words) {
  const options = typeof words.at(-1) === 'object' ? words.pop() : {};
  const { code, stdout, stderr } = run(options.node ?? process.execPath, [cli, ...words], options);
  if (code !== 0) throw new Error(`carryover ${words.join(' ')} exited with ${code}:\n${stderr}`);
  return stdout;
}

const viaLauncher = (words, options) => run(ComSpec, ['/d', '/c', 'call', launcher, ...words], options);

const tools = {
  ...{ fs, path, scratch, root, home, cli, run, ok, viaLauncher },
  /** As `ok`, without waiting. Gives what it wrote to stderr. */
  start: (...words) =>
    new Promise((resolve) =>
      execFile(process.execPath, [cli, ...words], { cwd: root, env }, (_, __, text) => resolve(text)),
    ),
  /** One event through the batch file. Gives the reply as it was written. */
  hook(agent, payload, options) {
    const input = JSON.stringify({ cwd: root, ...payload });
    const { code, stdout, stderr } = viaLauncher(['hook', agent], { input, ...options });
    if (code !== 0 || stderr) throw new Error(`The hook exited with ${code}:\n${stderr}`);
    return stdout;
  },
};

Promise.resolve(require(path.join(scratch, 'scenario.cjs'))(tools)).then((result) =>
  fs.writeFileSync(path.join(scratch, 'result.json'), JSON.stringify(result)),
);
