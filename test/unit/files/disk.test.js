import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { relativePath } from '../../../src/store/files/disk';

test('a relative path is what Node would give, however the two are spelled', () => {
  const names = fc.array(fc.constantFrom('a', 'ab', '.a', '..a', '가', '.', '..', ''), { maxLength: 4 });
  fc.assert(
    fc.property(names, names, fc.constantFrom('/', ''), (above, below, separator) => {
      const folder = `/${above.join('/')}`;
      const file = folder + separator + below.join('/');
      expect(relativePath(folder, file)).toBe(path.relative(folder, file));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
