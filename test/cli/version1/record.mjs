// Usage: node test/cli/version1/record.mjs CLI
// Writes recorded.json. CLI is dist/cli.js as built from the commit of format version 1, d87bf17.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { FILES, outcomeOf, READS, WRITES } from './script.mjs';

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-')));
const root = path.join(scratch, 'project');
for (const [name, text] of Object.entries(FILES)) {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  fs.writeFileSync(path.join(root, name), text);
}

function run(words, { env, input }) {
  const options = { cwd: root, env: { HOME: scratch, PATH: '/usr/bin:/bin', ...env }, input, encoding: 'utf8' };
  const { status, stdout } = spawnSync(process.execPath, [process.argv[2], ...words], options);
  return { code: status, stdout };
}

const writes = WRITES.map((step) => outcomeOf(step, run, root));
const stored = fs
  .readdirSync(root, { recursive: true })
  .filter((name) => fs.statSync(path.join(root, name)).isFile() && !name.includes('/cache/'))
  .sort()
  .map((name) => [name, fs.readFileSync(path.join(root, name), 'utf8').replaceAll(root, '<root>')]);
const reads = READS.map((step) => outcomeOf(step, run, root));
fs.writeFileSync(
  new URL('recorded.json', import.meta.url),
  `${JSON.stringify({ writes, files: Object.fromEntries(stored), reads }, null, 2)}\n`,
);
fs.rmSync(scratch, { recursive: true });
