import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byteLength, takeBytes } from '../../src/core/text';

const anyUnits = fc.array(fc.oneof(fc.nat(0x900), fc.integer({ min: 0xd700, max: 0xe000 })));
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  anyUnits.map((units) => String.fromCharCode(...units)),
);

test('bytes are counted as UTF-8 writes them, half characters too', () => {
  fc.assert(
    fc.property(anyText, (text) => byteLength(text) === Buffer.byteLength(text)),
    { seed: 1 },
  );
});

test('a cut keeps as many whole characters as fit', () => {
  fc.assert(
    fc.property(anyText, fc.nat(30), (text, maxBytes) => {
      const starts = [...text].map((_, at, all) => all.slice(0, at + 1).join(''));
      expect(takeBytes(text, maxBytes)).toBe(starts.findLast((start) => Buffer.byteLength(start) <= maxBytes) ?? '');
    }),
    { seed: 1 },
  );
});
