import fc from 'fast-check';
import { expect, test } from 'vitest';
import { needsNoQuotes, readPlainYaml } from '../../src/core/markdown/plainYaml';
import { readYaml, yamlValue } from '../../src/core/markdown/yaml';

test('the front matter that Carryover writes needs no library', () => {
  const lines = ['id: D-002', 'date: 2026-03-04 14:20', 'paths: ["src/[id]/**", src/인증/*.ts]', 'avoid: [no]'];
  expect(readPlainYaml(lines)).toEqual({
    id: 'D-002',
    date: '2026-03-04 14:20',
    paths: ['src/[id]/**', 'src/인증/*.ts'],
    avoid: ['no'],
  });
});

test('whatever it reads, it reads as the library does', () => {
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('a', 'T-1', '로그인', '1.10', 'null', 'no', '0x1F') },
    fc.constantFrom(...' :,#"\'\\[]{}*&!|>%@`-./_~\t', ', ', ': ', ' #', '---'),
  );
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  const scalar = fc.oneof(
    text,
    text.map((inner) => `"${inner}"`),
  );
  const value = fc.oneof(
    scalar,
    fc.array(scalar, { maxLength: 3 }).map((items) => `[${items.join(', ')}]`),
  );
  const line = fc.tuple(fc.constantFrom('id', 'paths', 'null', 'constructor'), value).map((pair) => pair.join(': '));
  let read = 0;
  fc.assert(
    fc.property(fc.array(line, { maxLength: 2 }), (lines) => {
      const data = readPlainYaml(lines);
      if (!data) return;
      read += lines.length;
      expect(readYaml(lines)).toEqual({ data });
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(200);
});

test.each(['T-001', 'D-7', '2026-03-04 14:20', '2026-03-04', '2026-03-04 14:20:00', '14:20', '0001', 'T-1: a'])(
  'writes %s with no library only if the library leaves it bare',
  (value) => {
    expect(needsNoQuotes(value)).toBe(yamlValue(value) === value);
  },
);
