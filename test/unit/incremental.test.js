import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECISIONS } from '../../src/core/documents/decisions';
import { readDocument } from '../../src/core/documents/document';
import { readAgain, snapshotOf } from '../../src/core/documents/incremental';
import { TICKETS } from '../../src/core/documents/tickets';

const readingOf = ({ text, dialect, records, problems, unrecognised }) => ({
  text,
  dialect: dialect.name,
  records,
  problems,
  unrecognised,
});

/** By way of JSON, as from another process. */
const again = (type, before, after) =>
  readAgain(type, after, JSON.parse(JSON.stringify(snapshotOf(readDocument(type, before)))));

test('a ticket that moves to another section is the only one parsed again', () => {
  const line = (number, mark = ' ') => `- [${mark}] T-${number} Title\n  - tickets/T-${number}.md\n`;
  const before = `# T\n\n## Active\n\n${line(1)}${line(2)}${line(3)}${line(4)}\n## Done\n\n${line(5, 'x')}`;
  const after = before.replace(line(2), '') + line(2, 'x');
  const { document, missed } = again(TICKETS, before, after);
  expect(missed).toBe(1);
  expect(readingOf(document)).toEqual(readingOf(readDocument(TICKETS, after)));
  expect(document.page.lines).toHaveLength(17);
});

const TITLES = ['Login', '로그인', 'Retry (In progress)', 'Wait (⛔ Blocked: keys)', 'Status: done', '**Bold** `x`'];
const ODD_TITLES = ['', '[Title]', 'a | b', 'open <!--', 'shut -->', '```', '✅ Done', 'x\u2028y', 'x\ry', '~~Gone~~'];
const CHILDREN = [
  'After: T-1',
  '[-] in progress',
  'Status: blocked',
  '[ ] T-3 Part',
  'Why: speed',
  'Context: a',
  'Decision: b',
  '**Why**',
];
const HEADINGS = ['Active', 'Done', 'Dropped', 'Blocked', 'Proposed', 'Superseded', '완료', 'Phase 1', 'Use JWT'];
const ODD_LINES = [
  ...['## Legend', '## Acceptance criteria', '### T-2 Heading', '### D-2 Heading', '## T-90 Stray', '# Title', 'Prose'],
  ...['```', '<!--', '-->', '---', '====', '> Quote', '- None', '- [ ] No id', '- Note', '    - Deep', '  indented'],
  ...['| ID | Title |\n|---|---|\n| T-91 | Row |', '<<<<<<< ours', '**T-92 Bold**', '- T-93 No box', '- [x] D-94 Box'],
];

const mostly = (usual, rare, weight = 12) => fc.oneof({ arbitrary: usual, weight }, rare);

/** A file as a list of parts, most of them as Carryover writes them. */
function partsFor({ idPrefix, kind }) {
  const record = fc
    .record({
      number: fc.integer({ min: 1, max: 400 }),
      mark: mostly(fc.constantFrom(...'  xX'), fc.constantFrom(...'/-'), 30),
      title: mostly(fc.constantFrom(...TITLES), fc.constantFrom(...ODD_TITLES), 30),
      linked: fc.boolean(),
      children: mostly(fc.constant([]), fc.array(fc.constantFrom(...CHILDREN), { maxLength: 2 }), 3),
    })
    .map(({ number, mark, title, linked, children }) =>
      [
        `- ${kind === 'tickets' ? `[${mark}] ` : ''}${idPrefix}-${number} ${title}`,
        ...[...(linked ? [`${kind}/${idPrefix}-${number}.md`] : []), ...children].map((child) => `  - ${child}`),
      ].join('\n'),
    );
  const frame = fc.constantFrom('', ...HEADINGS.map((heading) => `## ${heading}`));
  return mostly(mostly(record, frame, 5), fc.constantFrom(...ODD_LINES), 30);
}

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
  const file = fc.record({
    preamble: fc.constantFrom('', '# List\n\n## Active\n', '---\na: b\n---\nProse\n', '```\n', '## T-1 Open\n'),
    parts: fc.array(part, { minLength: 6, maxLength: 20 }),
    edits: fc.array(edit, { minLength: 1, maxLength: 3 }),
    eol: fc.constantFrom('\n', '\r\n'),
    end: fc.constantFrom('\n', ''),
  });
  let shortCuts = 0;
  fc.assert(
    fc.property(file, ({ preamble, parts, edits, eol, end }) => {
      const textOf = (list) => (preamble + list.join('\n') + end).replaceAll('\n', eol);
      const after = textOf(edits.reduce((list, [apply, ...rest]) => apply(list, ...rest), parts));
      const { document, missed } = again(type, textOf(parts), after);
      expect(readingOf(document)).toEqual(readingOf(readDocument(type, after)));
      if (after !== textOf(parts) && missed < document.records.length) shortCuts++;
    }),
    { numRuns: 800 },
  );
  expect(shortCuts).toBeGreaterThan(50);
});
