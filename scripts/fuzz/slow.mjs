import vm from 'node:vm';
import fc from 'fast-check';
import { LIMITS } from '../../src/core/limits';
import { OPENERS, WORDS } from '../../test/unit/properties/inputs.js';
import { READERS } from '../../test/unit/properties/properties.js';

/** A linear reader needs a few milliseconds for any of these texts. */
const SLOW_MS = 50;
const GIVE_UP_MS = 5000;
const MAX_REPORTS = 8;
const context = vm.createContext();

const SECRET_STARTS = [
  'sk-',
  'eyJ',
  'token',
  'token=',
  'token: ',
  'Bearer ',
  '://',
  'curl ',
  '-----BEGIN PRIVATE KEY-----',
];
const word = fc.constantFrom(...WORDS, ...SECRET_STARTS);

/** A regular expression is slow on a long run of something that it almost matches. */
const recipe = fc.record({
  above: fc.constantFrom(
    '',
    '',
    '---\n',
    '## T-001 A\n',
    '## Gates\n',
    '## Scope\n',
    '- [ ] T-001 A\n  ',
    '| ID | Title | Status |\n|-|-|-|\n',
  ),
  start: fc.tuple(fc.constantFrom(...OPENERS), fc.option(word, { nil: '', freq: 2 })).map((parts) => parts.join('')),
  pump: fc.oneof(
    { weight: 3, arbitrary: word },
    { weight: 2, arbitrary: fc.tuple(word, word).map((parts) => parts.join('')) },
    fc.tuple(fc.constantFrom(...OPENERS), word).map((parts) => `\n${parts.join('')}`),
  ),
  end: fc.constantFrom('', 'x', ')', '!', ' #', 'x\n---\n'),
});

const textOf = ({ above, start, pump, end }, length) => above + start + pump.repeat(length / pump.length) + end;

/** Processor time, so that a busy machine finds the same faults. */
function cost(read, text) {
  const before = process.cpuUsage();
  try {
    vm.runInContext('run()', Object.assign(context, { run: () => read(text) }), { timeout: GIVE_UP_MS });
  } catch (error) {
    if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return Infinity;
    throw error;
  }
  return process.cpuUsage(before).user / 1000;
}

export function fuzz({ milliseconds, seed, report }) {
  const deadline = Date.now() + milliseconds;
  const length = LIMITS.lineLength - 100;
  const reported = new Map();
  let runs = 0;
  for (; Date.now() < deadline; runs++) {
    const [input] = fc.sample(recipe, { seed: seed + runs, numRuns: 1 });
    for (const [name, read] of Object.entries(READERS)) {
      if (reported.get(name) >= MAX_REPORTS) continue;
      try {
        if (cost(read, textOf(input, length)) < SLOW_MS) continue;
        // Four times the text may take four times as long, and not sixteen.
        const [short, long] = [cost(read, textOf(input, length / 4)), cost(read, textOf(input, length))];
        if (long < SLOW_MS || long < short * 8) continue;
        report(`${name} is slow: ${Math.round(long)} ms`, JSON.stringify(input));
      } catch (error) {
        report(`${name} throws: ${error.message}`, JSON.stringify(input));
      }
      reported.set(name, (reported.get(name) ?? 0) + 1);
      break;
    }
  }
  return runs;
}
