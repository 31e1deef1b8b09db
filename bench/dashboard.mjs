// Measures the extension in a real editor. docs/dashboard.md has the method.
// Usage: npm run bench:dashboard [-- saving|opening|footprint... --saves N --opens N --updates N --profile FOLDER]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { EXTENSION } from '../test/editor/dashboard/dashboard.mjs';
import { footprint } from './dashboard/footprint.mjs';
import { opening } from './dashboard/opening.mjs';
import { saving } from './dashboard/saving.mjs';

const PARTS = { saving, opening, footprint };
const COUNTS = { saves: 60, opens: 5, updates: 1000 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries([...Object.keys(COUNTS), 'profile'].map((name) => [name, { type: 'string' }])),
});
const options = { profile: values.profile };
for (const [name, usual] of Object.entries(COUNTS)) {
  options[name] = Number(values[name] ?? usual);
  if (!(options[name] >= 1)) throw new Error(`--${name} takes a number of at least 1.`);
}
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No part named "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
if (!fs.existsSync(path.join(EXTENSION, 'dist/webview.js'))) throw new Error('Run "npm run build" first.');
if (options.profile) fs.mkdirSync(options.profile, { recursive: true });

console.log(`${os.cpus().length} × ${os.cpus()[0].model}, load ${os.loadavg()[0].toFixed(1)}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  console.log();
  await PARTS[name](options);
}
