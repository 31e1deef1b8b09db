// Usage: npm run bench:context [-- --built --json]
// One task on the example project, done from the whole repository and from staged context. The worker is scripted.
import fs from 'node:fs';
import path from 'node:path';
import { cappedAt, carryoverIn, FEES, SESSION, SPEC, stageExample } from '../scripts/demo/example.mjs';
import { build, installDependencies } from '../scripts/tools/dependencies.mjs';

const QUESTION = 'Where is the late fee worked out?';
/** The example is too tidy to hold one, and every real repository does. */
const OLD_NOTE = { 'docs/archive/fee-design.md': '# Fee design\n\nA book with no price is capped at 5000 cents.\n' };

const capIn = (text) => /capped at ([\d,]+) cents/.exec(text)?.[1].replace(',', '');

function wholeRepository(folder) {
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => /\.(?:md|js)$/.test(file));
  return files.map((file) => ({ file, text: fs.readFileSync(path.join(folder, file), 'utf8') }));
}

function staged(folder, carryover) {
  const json = (...words) => JSON.parse(carryover(...words, '--json').text);
  const expand = (stage, ...more) =>
    json('context', 'expand', '--stage', stage, '--question', QUESTION, ...more).retrieved;
  carryover('pin', SPEC, '--reason', 'The rule for the cap');
  const packet = json('brief');
  const map = expand('1');
  const candidates = map.flatMap(({ text }) => text.split('\n').map((line) => line.split(' ')[0]));
  const inScope = candidates.filter((file) =>
    packet.scope.allowedPaths.some((glob) => file.startsWith(glob.replace(/\*+$/, ''))),
  );
  const fetched = [...packet.retrieved, ...expand('2', ...inScope.flatMap((file) => ['--path', file]))];
  return [
    { text: packet.text },
    { file: 'README.md', text: fs.readFileSync(path.join(folder, 'README.md'), 'utf8') },
    ...map.map(({ text }) => ({ text })),
    ...fetched.map(({ source, hash, text }) => ({ file: hash && source, text })),
  ];
}

/** It can use only what is in its context. Gives the files that it used. */
function work(folder, context) {
  const [spec, code] = [SPEC, FEES].map((wanted) => context.find(({ file }) => file === wanted));
  if (spec && code)
    fs.writeFileSync(path.join(folder, FEES), cappedAt(code.text, `priceInCents ?? ${capIn(spec.text)}`));
  return [spec, code].filter(Boolean);
}

function measure(gather) {
  const folder = stageExample(OLD_NOTE);
  const carryover = carryoverIn(folder);
  const decisions = fs
    .readdirSync(path.join(folder, 'store'))
    .flatMap((id) => JSON.parse(carryover('show', '--session', id, '--json').text).decisions);
  const superseded = decisions.filter(({ status }) => status === 'superseded').map(({ detailFile }) => detailFile);
  const cap = capIn(fs.readFileSync(path.join(folder, SPEC), 'utf8'));

  const context = gather(folder, carryover);
  const files = context.filter(({ file }) => file);
  return {
    files: files.length,
    bytes: context.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0),
    'files used': work(folder, context).length,
    'stale or conflicting': context.filter(
      ({ file, text }) => superseded.includes(file) || (capIn(text) ?? cap) !== cap,
    ).length,
    "another session's files": files.filter(
      ({ file }) => file.startsWith('store/') && !file.startsWith(`store/${SESSION}/`),
    ).length,
    gates: carryover('gate', 'run').text.split('\n')[0],
  };
}

if (!process.argv.includes('--built')) {
  installDependencies();
  build();
}
const results = { 'whole repository': measure(wholeRepository), staged: measure(staged) };
if (process.argv.includes('--json')) console.log(JSON.stringify(results));
else {
  console.table(results);
  const ratio = results.staged.bytes / results['whole repository'].bytes;
  console.log(
    `The staged context has ${ratio.toFixed(2)} times the bytes. The worker is scripted: no model was measured.`,
  );
}
