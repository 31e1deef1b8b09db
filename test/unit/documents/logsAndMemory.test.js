import { expect, test } from 'vitest';
import { logText, newestFirst, readLog } from '../../../src/core/documents/logs/log';
import { addRow } from '../../../src/core/documents/questions/edit';
import { MISTAKE_COLUMNS, PRIORITIES, QUESTION_COLUMNS } from '../../../src/core/documents/questions/schema';
import { retrospectiveOf } from '../../../src/core/retrospective/keywords';
import { readingRules, writingRules } from '../../../src/core/retrospective/rules';
import { scan } from '../../../src/core/markdown/page';

const AWKWARD = [
  'a: b — c',
  '**bold** first',
  '[F-1] tag',
  '`x` failed: y',
  '# no heading',
  '- [ ] no box',
  'a | b \\| c \\',
  '<!-- x',
  '`` ` ``',
  'None of it',
];

test.each(AWKWARD)('"%s" reads back from a log and from a table', (text) => {
  const log = {
    until: '2025-01-02T00:00:00.000Z',
    summary: text,
    did: [text],
    discovered: [text],
    failed: [{ title: text, why: text }],
    next: [text],
    files: ['a_b_.ts'],
  };
  expect(readLog(scan(logText(log, '2025-01-02 09:00', 'en')))).toMatchObject({ ...log, problems: [] });
  const cells = { question: `${text}\n${text}`, concept: text, category: 'x', trigger: 'user-asked' };
  expect(addRow(undefined, 'questions', 'abc1234', cells, 'en').row).toMatchObject(cells);
});

test.each([
  ['a dash', '- Unshaded — no glow', { title: 'Unshaded', why: 'no glow' }],
  ["another tracker's id", '- [GH-12] Unshaded: no glow', { title: '[GH-12] Unshaded', why: 'no glow' }],
  ['bold', '1. **Unshaded:** no glow', { title: 'Unshaded', why: 'no glow' }],
  [
    'nested fields',
    '- Unshaded\n  - Why: no glow\n  - Instead: emission',
    { title: 'Unshaded', why: 'no glow', instead: 'emission' },
  ],
  ['a heading', '### Unshaded\nNo glow.', { title: 'Unshaded', why: 'No glow.' }],
])("a log's failed attempt is read when written with %s", (_, source, expected) => {
  expect(readLog(scan(`## Failed attempts (don’t repeat)\n${source}\n\n## Next up\n- 없음\n`))).toMatchObject({
    failed: [expected],
    next: [],
  });
});

test('logs of one minute sort by their number', () => {
  const ids = ['2025-01-02_0901', '2025-01-02_0900_10', '2025-01-02_0900_2', '2025-01-02_0900'];
  expect(ids.toReversed().sort(newestFirst)).toEqual(ids);
});

test('a prerequisite that is circular or unknown is reported, and every keyword keeps a place', () => {
  const row = (concept, ...after) => ({
    question: '?',
    concept,
    category: 'x',
    trigger: 'user-asked',
    after,
    commit: '',
  });
  expect(retrospectiveOf([row('A - b'), row('A', 'A - b', 'Z')], [])).toMatchObject({
    studyOrder: ['A', 'A - b'],
    unmet: [
      { after: 'A - b', why: 'circle' },
      { after: 'Z', why: 'unknown' },
    ],
  });
});

test("the writer's rules and the reader's each hold their own half of the schema", () => {
  const columns = [...Object.values(QUESTION_COLUMNS), ...Object.values(MISTAKE_COLUMNS)].filter(
    ({ writing, reading }) => writing !== reading,
  );
  const halves = (text) => columns.map(({ writing, reading }) => [text.includes(writing), text.includes(reading)]);
  expect(halves(writingRules('carryover'))).toEqual(columns.map(() => [true, false]));
  expect(halves(readingRules('carryover'))).toEqual(columns.map(() => [false, true]));
  expect(
    PRIORITIES.filter(({ rule }) => readingRules('').includes(rule) && !writingRules('').includes(rule)),
  ).toHaveLength(3);
});
