import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECISIONS } from '../../src/core/documents/decisions';
import { readDocument } from '../../src/core/documents/document';
import { readAgain, snapshotOf } from '../../src/core/documents/incremental';
import { tableOf } from '../../src/core/documents/indexTable/tabulate';
import { TICKETS } from '../../src/core/documents/tickets';
import { fileOf, partsFor, textOf } from '../support/indexes.js';

const readingOf = ({ text, dialect, records, problems, unrecognised }) => ({
  text,
  dialect: dialect.name,
  records,
  problems,
  unrecognised,
});

/** By way of a copy, as from another process. */
const again = (type, before, after) => readAgain(type, after, structuredClone(snapshotOf(readDocument(type, before))));

test('a ticket that moves to another section is parsed again without the others', () => {
  const line = (number, mark = ' ') => `- [${mark}] T-${number} Title\n  - tickets/T-${number}.md\n`;
  const before = `# T\n\n## Active\n\n${line(1)}${line(2)}${line(3)}${line(4)}\n## Done\n\n${line(5, 'x')}`;
  const after = before.replace(line(2), '') + line(2, 'x');
  const { document, reused } = again(TICKETS, before, after);
  // Its neighbour above has lost the file's last line break.
  expect(reused.missed).toBe(2);
  expect(readingOf(document)).toEqual(readingOf(readDocument(TICKETS, after)));
  expect(document.page.lines).toHaveLength(17);
});

const EDITS = {
  insert: (parts, at, _, part) => parts.toSpliced(at, 0, part),
  replace: (parts, at, _, part) => parts.toSpliced(at, 1, part),
  remove: (parts, at) => parts.toSpliced(at, 1),
  move: (parts, at, to) => parts.toSpliced(at, 1).toSpliced(to, 0, ...parts.slice(at, at + 1)),
  copy: (parts, at, to) => parts.toSpliced(to, 0, ...parts.slice(at, at + 1)),
};

test.each([TICKETS, DECISIONS])('reading $kind again gives what a full parse gives', (type) => {
  const part = partsFor(type);
  const edit = fc.tuple(fc.constantFrom(...Object.values(EDITS)), fc.nat(20), fc.nat(20), part);
  let shortCuts = 0;
  fc.assert(
    fc.property(fileOf(part), fc.array(edit, { minLength: 1, maxLength: 3 }), (file, edits) => {
      const before = textOf(file);
      const after = textOf({
        ...file,
        parts: edits.reduce((list, [apply, ...rest]) => apply(list, ...rest), file.parts),
      });
      const { document, reused } = again(type, before, after);
      expect(readingOf(document)).toEqual(readingOf(readDocument(type, after)));
      expect(JSON.stringify(document.records)).toBe(JSON.stringify(readDocument(type, after).records));
      if (document.table) expect(document.table).toEqual(tableOf(readDocument(type, after)));
      if (after !== before && reused) shortCuts++;
    }),
    { seed: 1, numRuns: 800 },
  );
  expect(shortCuts).toBeGreaterThan(50);
});
