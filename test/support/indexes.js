// Random ticket and decision indexes, for property tests.
import fc from 'fast-check';

const TITLES = [
  'Login',
  '로그인',
  'Retry (In progress)',
  'Wait (⛔ Blocked: keys)',
  'Status: done',
  '**Bold** `x`',
  'Retry (WIP)',
  'Retry — in progress',
  'Wait — 🚫 blocked: keys',
];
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

export const mostly = (usual, rare, weight = 12) => fc.oneof({ arbitrary: usual, weight }, rare);

/** A file as a list of parts, most of them as Carryover writes them. */
export function partsFor({ idPrefix, kind }) {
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

export const fileOf = (part) =>
  fc.record({
    preamble: fc.constantFrom('', '# List\n\n## Active\n', '---\na: b\n---\nProse\n', '```\n', '## T-1 Open\n'),
    parts: fc.array(part, { minLength: 6, maxLength: 20 }),
    eol: fc.constantFrom('\n', '\r\n'),
    end: fc.constantFrom('\n', ''),
  });

export const textOf = ({ preamble, parts, eol, end }) => (preamble + parts.join('\n') + end).replaceAll('\n', eol);
