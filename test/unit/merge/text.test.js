import { expect, test } from 'vitest';
import { mergeLine } from '../../../src/core/merge/line';
import { mergeText } from '../../../src/core/merge/text';

const conflict = (ours, theirs) => `<<<<<<< ours\n${ours}=======\n${theirs}>>>>>>> theirs\n`;
const plan = (goal, scope, gates) => `# PLANS.md\n\n## Goal\n${goal}\n## Scope\n${scope}\n## Gates\n${gates}`;

test.each([
  [
    'bullets added to the same lists',
    plan('', '', '\n- a: `x`\n'),
    plan('', '\n- `src/**`\n', '\n- a: `x`\n- b: `y`\n'),
    plan('\nShip.\n', '\n- `docs/**`\n', '\n- a: `z`\n- c: `w`\n'),
    plan('\nShip.\n', '\n- `src/**`\n- `docs/**`\n', '\n- a: `z`\n- b: `y`\n- c: `w`\n'),
  ],
  [
    'two goals',
    plan('', '', ''),
    plan('\nOne.\n', '', ''),
    plan('\nTwo.\n', '', ''),
    plan(`\n${conflict('One.\n', 'Two.\n')}`, '', ''),
  ],
  [
    'two commands for a new gate, on different lines',
    plan('', '', '- a: `x`\n'),
    plan('', '', '- test: `1`\n- a: `x`\n'),
    plan('', '', '- a: `x`\n- test: `2`\n'),
    plan('', '', `${conflict('- test: `1`\n', '- test: `2`\n')}- a: \`x\`\n`),
  ],
  [
    'a new section, and a bullet for the old one',
    '## Scope\n- a\n',
    '## Scope\n- a\n\n## Notes\n- n\n',
    '## Scope\n- a\n- b\n',
    '## Scope\n- a\n- b\n\n## Notes\n- n\n',
  ],
])('a plan: %s', (_, base, ours, theirs, expected) => {
  expect(mergeText({ base, ours, theirs }, { prose: 'conflict' }).text).toBe(expected);
});

test.each([
  [
    'front matter',
    '---\nby: agent\ntickets: [T-1]\n---\n# A\n',
    '---\nby: user\ntickets: [T-1, T-2]\n---\n# A\n',
    '---\nby: agent\ntickets: [T-1, T-3]\npinned: true\n---\n# A\n',
    '---\nby: user\ntickets: [T-1, T-2, T-3]\npinned: true\n---\n# A\n',
  ],
  ['a paragraph from each', '# A\n', '# A\n\nOne.\n', '# A\n\nTwo.\n', '# A\n\nOne.\n\nTwo.\n'],
  ['a code block from each', 'A\n', 'A\n```\n1\n```\n', 'A\n```\n2\n```\n', 'A\n```\n1\n```\n\n```\n2\n```\n'],
  ['both ends of one code block', ...['1\n2\n3', 'a\n2\n3', '1\n2\nc', 'a\n2\nc'].map((code) => `~~~\n${code}\n~~~\n`)],
  ['one sentence rewritten twice', 'Old.\n', 'One.\n', 'Two.\n', conflict('One.\n', 'Two.\n')],
  ['a criterion ticked and removed', 'A\n- [ ] a\n', 'A\n- [x] a\n', 'A\n', `A\n${conflict('- [x] a\n', '')}`],
])('a detail file: %s', (_, base, ours, theirs, expected) => {
  expect(mergeText({ base, ours, theirs }, { prose: 'both' }).text).toBe(expected);
});

test.each([
  ['different cells', '| 1 | a | x |\n', '| 1 | b | x |\n', '| 1 | a   | y |\n', '| 1 | b | y |\n'],
  ['one cell', '| 1 | a |\n', '| 1 | b |\n', '| 1 | c |\n', undefined],
  ['one date', 'date: 2026-03-01\n', 'date: 2026-03-02\n', 'date: 2026-03-03\n', undefined],
])('a line changed in %s', (_, base, ours, theirs, expected) => {
  expect(mergeLine({ base, ours, theirs })).toBe(expected);
});
