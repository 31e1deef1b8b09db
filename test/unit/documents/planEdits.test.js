import { describe, expect, test } from 'vitest';
import { changePlan } from '../../../src/core/documents/plan/edit';
import { readPlan } from '../../../src/core/documents/plan/plan';
import { scan } from '../../../src/core/markdown/page';
import { gateInput, gateLine, readGateLine } from '../../../webview/views/plan/gateLines';
import { lines } from './operations.js';

const read = (text) => readPlan(scan(text)).plan;
const change = (text, patch) => changePlan(text, patch, 'en');

describe('a list in the plan', () => {
  const FAST = ['- [x] Search is fast <!-- measured -->', '  - under 50 ms', '  - on a phone'];
  const TYPOS = ['- [ ] Typos match, also', '      in Korean'];
  const PATHS = ['- `src/search/**`', '  - not the ranking', '- `docs/**`'];
  const plan = (done, scope = PATHS) => lines('## Done when', '', ...done, '', '## Scope', '', ...scope);
  const PLAN = plan([...FAST, ...TYPOS]);
  const [fast, ms, phone, typos] = read(PLAN).doneWhen;

  test.each([
    ['a path with a note below it', { allow: ['src/find/**', 'docs/**'] }, PLAN.replace('src/search', 'src/find')],
    ['the note', { scopeNotes: ['not the index'] }, PLAN.replace('ranking', 'index')],
    ['a line with sub-bullets', { doneWhen: ['Search is quick', ms, phone, typos] }, PLAN.replace('fast', 'quick')],
    ['a sub-bullet', { doneWhen: [fast, 'under 20 ms', phone, typos] }, PLAN.replace('50', '20')],
    ['a wrapped line', { doneWhen: [fast, ms, phone, 'Typos match'] }, plan([...FAST, '- [ ] Typos match'])],
  ])('changes in its place when %s is reworded', (_, patch, after) => {
    expect(change(PLAN, patch)).toBe(after);
  });

  test('is reordered with what is nested below each line', () => {
    expect(change(PLAN, { doneWhen: [typos, fast, ms, phone] })).toBe(plan([...TYPOS, ...FAST]));
    expect(change(PLAN, { doneWhen: [fast, phone, ms, typos] })).toBe(plan([FAST[0], FAST[2], FAST[1], ...TYPOS]));
    expect(change(PLAN, { allow: ['docs/**', 'src/search/**'] })).toBe(
      plan([...FAST, ...TYPOS], [PATHS[2], PATHS[0], PATHS[1]]),
    );
  });

  test('keeps the note of a path that goes', () => {
    expect(change(PLAN, { allow: ['docs/**'] })).toBe(plan([...FAST, ...TYPOS], ['- not the ranking', PATHS[2]]));
  });

  test('gains a line where it was typed', () => {
    expect(change(PLAN, { doneWhen: [fast, ms, 'offline', phone, typos, 'Documented'] })).toBe(
      plan([FAST[0], FAST[1], '  - offline', FAST[2], ...TYPOS, '- [ ] Documented']),
    );
  });

  test.each(['Node.js', 'client/server', 'src/a.ts'])('keeps the note %s as prose', (note) => {
    expect(read(change(PLAN, { scopeNotes: [note] })).scope).toEqual({ paths: read(PLAN).scope.paths, notes: [note] });
  });
});

test('a goal is saved with blank lines and trailing spaces', () => {
  expect(read(change('', { goal: 'Ship search. \n\nThen measure it. ' })).goal).toBe('Ship search.\nThen measure it.');
});

describe('gates', () => {
  const PLAN = lines('## Gates', '', '- test: `npm test` (paths: `src/{a,b}/**`, `test/**`)');
  const { gates } = read(PLAN);

  test.each([
    ['test:e2e: npm run test:e2e', { name: 'test:e2e', command: 'npm run test:e2e' }],
    ['lint: `npm run lint`', { name: 'lint', command: 'npm run lint' }],
    ['lint:eslint .', { name: 'lint', command: 'eslint .' }],
    ['say: echo "a: b"', { name: 'say', command: 'echo "a: b"' }],
  ])('the line %s is saved as meant', (line, gate) => {
    expect(readGateLine(line)).toEqual(gate);
    expect(read(change(PLAN, { gates: [...gates, gate] })).gates).toEqual([...gates, gate]);
  });

  test('a line that could be split in two places is refused, and so is a name that would not read back', () => {
    expect(readGateLine('test:e2e:npm test')).toBeUndefined();
    expect(() => change(PLAN, { gates: [{ name: 'a: b', command: 'true' }] })).toThrow('would not read back');
  });

  test('a renamed gate keeps its paths', () => {
    expect(gateInput([readGateLine(gateLine(gates[0]).replace('test', 'unit'))], gates)).toEqual({
      gate: ['test=', 'unit=npm test'],
      gatePath: ['unit=src/{a,b}/**', 'unit=test/**'],
    });
  });
});
