import fc from 'fast-check';
import { test } from 'vitest';
import { PROPERTIES } from './properties';

test.each(Object.entries(PROPERTIES))('%s', (_, property) => {
  fc.assert(property, { seed: 20260304, numRuns: 200, includeErrorInReport: true });
});
