// Usage: npm run fuzz -- [--seconds N] [--seed N] [properties|slow|hook ...]
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const root = path.dirname(import.meta.dirname);
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '300' }, seed: { type: 'string', default: String(Date.now() % 1e9) } },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];
const PARTS = ['properties', 'slow', 'hook'];
const chosen = positionals.length > 0 ? positionals : PARTS;
if (!(seconds > 0) || !Number.isInteger(seed) || chosen.some((name) => !PARTS.includes(name))) {
  console.error(`Usage: npm run fuzz -- [--seconds N] [--seed N] [${PARTS.join('|')} ...]`);
  process.exit(2);
}

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-fuzz-')));
let faults = 0;
const report = (what, detail) => {
  faults++;
  console.log(`FAULT ${what}\n${detail.replace(/^/gm, '    ')}`);
};

try {
  console.log(`Seed ${seed}.`);
  if (chosen.includes('hook')) execFileSync(process.execPath, [path.join(root, 'esbuild.mjs'), 'doors']);
  for (const name of chosen) {
    // The parts import the TypeScript source, which Node cannot load as it is.
    const outfile = path.join(scratch, `${name}.cjs`);
    const entry = path.join(import.meta.dirname, 'fuzz', `${name}.mjs`);
    await build({ entryPoints: [entry], outfile, bundle: true, platform: 'node', mainFields: ['module', 'main'] });
    const { fuzz } = createRequire(import.meta.url)(outfile);
    const runs = fuzz({ milliseconds: (seconds * 1000) / chosen.length, seed, report, root, scratch });
    console.log(`${name}: ${runs} inputs.`);
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
console.log(`Faults: ${faults}.`);
process.exitCode = faults > 0 ? 1 : 0;
