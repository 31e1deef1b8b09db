import { describe, expect, test } from 'vitest';
import { DECISIONS } from '../../../src/core/documents/decisions';
import {
  changeDecisionDetail,
  decisionDetailText,
  readDecisionDetail,
} from '../../../src/core/documents/decisions/detail';
import { scan } from '../../../src/core/markdown/page';
import { lines, operationsOn } from './operations.js';

const { read, problems, add, change, remove } = operationsOn(DECISIONS);

const TOKENS = ['- D-002 Use tokens', '  - decisions/D-002-use-tokens.md'];
const INDEX = lines('# DECISIONS.md', '## Active', ...TOKENS, '', '## Superseded', '- D-001 Use cookies');

describe('the decision index', () => {
  test('takes the status from the heading above', () => {
    expect(read(INDEX)).toEqual([
      { id: 'D-002', title: 'Use tokens', status: 'active', detail: 'decisions/D-002-use-tokens.md' },
      { id: 'D-001', title: 'Use cookies', status: 'superseded' },
    ]);
  });

  test.each(['en', 'ko'])('starts empty and takes a decision of each status (%s)', (language) => {
    let text = DECISIONS.template(language);
    expect(problems(text)).toEqual([]);
    for (const status of ['superseded', 'active', 'proposed']) text = add(text, { title: status, status });
    expect(read(text).map(({ id, status }) => `${id} ${status}`)).toEqual([
      'D-002 active',
      'D-003 proposed',
      'D-001 superseded',
    ]);
  });

  test('makes the heading for a status that the file has not used', () => {
    expect(add(INDEX, { title: 'Cache', status: 'proposed' })).toBe(
      INDEX + lines('', '## Proposed', '', '- D-003 Cache'),
    );
  });

  test('keeps a title that opens like a separator', () => {
    expect(read(add(INDEX, { title: '—— A', status: 'active' }))[1].title).toBe('—— A');
  });

  test('moves a superseded decision, and removes one', () => {
    const without = INDEX.replace(lines(...TOKENS), '');
    expect(change(INDEX, 'D-002', { status: 'superseded' })).toBe(without + lines(...TOKENS));
    expect(remove(INDEX, 'D-002')).toBe(without);
  });
});

describe('a decision detail file', () => {
  const FIELDS = {
    date: '2026-03-04 14:20',
    by: 'user',
    supersedes: ['D-001'],
    tickets: ['T-002'],
    paths: ['src/auth/**', '*.ts'],
    avoid: ['no', 'a: b'],
    pinned: true,
    context: 'Two servers.\n\n# Not a heading',
    why: 'No shared store.',
    links: ['https://example.com/a'],
  };

  test.each(['en', 'ko'])('reads back every field (%s)', (language) => {
    expect(readDecisionDetail(scan(decisionDetailText('D-002', 'Use tokens', FIELDS, language)))).toEqual(FIELDS);
  });

  test('changes only the values, keeping comments and unknown keys', () => {
    const file = (by, why) =>
      lines(
        '---',
        `by: ${by}   # who ruled`,
        'team: web',
        '---',
        '# Tokens',
        '',
        '## Rationale',
        '',
        why,
        '',
        '## Impact',
      );
    expect(changeDecisionDetail(file('agent', 'Old.'), { by: 'user', why: 'New.' }, 'en')).toBe(file('user', 'New.'));
  });

  test('fills an empty section and adds a key', () => {
    const text = changeDecisionDetail(
      decisionDetailText('D-1', 'A', {}, 'en'),
      { impact: 'Small.', avoid: ['x'] },
      'en',
    );
    expect(readDecisionDetail(scan(text))).toEqual({ impact: 'Small.', avoid: ['x'] });
  });
});
