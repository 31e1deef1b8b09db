import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from '../../../src/protocol/patch';

const rows = fc.uniqueArray(fc.record({ key: fc.constantFrom(...'abcdefgh'), title: fc.constantFrom('x', 'y') }), {
  selector: ({ key }) => key,
});
const slices = fc.oneof({ weight: 4, arbitrary: rows }, fc.constantFrom(null, 0, false, { goal: 'a' }, ['b']));
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test('a patch turns any slice into any other, and there is none between equal ones', () => {
  fc.assert(
    fc.property(slices, slices, (before, after) => {
      const patch = diff(before, after);
      expect(overTheWire(patch ? applyPatch(before, overTheWire(patch)) : before)).toEqual(overTheWire(after));
      expect(diff(after, overTheWire(after))).toBeUndefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('of a long list, only the row that changed is sent, and the others keep their identity', () => {
  const before = Array.from({ length: 1000 }, (_, index) => ({ key: `T-${index}`, status: 'todo' }));
  const after = [...overTheWire(before).toSpliced(10, 1), { key: 'T-10', status: 'done' }];
  const patch = diff(before, after);
  expect(patch).toEqual({ rows: [[0, 10], [11, 989], { key: 'T-10', status: 'done' }] });
  expect(applyPatch(before, patch)[10]).toBe(before[11]);
});
