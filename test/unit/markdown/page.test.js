import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../src/core/markdown/edits';
import { readFrontMatter, setFrontMatter } from '../../../src/core/markdown/frontMatter';
import { scan } from '../../../src/core/markdown/page';
import { tablesOf } from '../../../src/core/markdown/table';

test.each([
  ['# A\n\n- b\n> c\n---\nd', 'heading blank item quote rule text'],
  ['A\n====\n', 'heading underline'],
  ['````\n```\n- a\n```\n````\n- b', 'code code code code code item'],
  ['```md\n```js\n- a\n```\n```\n- b', 'code code code code code item'],
  ['<!-- a\n<!-- b\n- c -->\n- d', 'comment comment comment item'],
  ['---\na: b\n---\n---', 'frontMatter frontMatter frontMatter rule'],
  ['---\n- [ ] a\n---', 'rule item rule'],
])('the lines of %j are %s', (text, kinds) => {
  expect(
    scan(text)
      .lines.map(({ kind }) => kind)
      .join(' '),
  ).toBe(kinds);
});

test.each([
  ['- [ ] a <!-- b -->  ', 'a'],
  ['- [ ] a <!-- b\nc -->', 'a'],
  ['- [ ] a `<!--` b', 'a `<!--` b'],
  ['## a ##', 'a'],
])('the content of %j is %j', (text, content) => {
  expect(scan(text).lines[0].content).toBe(content);
});

test('a table has cells with their places, with or without outer pipes', () => {
  const text = 'a | b\n--|--\nc \\| d |  e\n\n| f | |\n\nProse | here\n';
  const cells = tablesOf(scan(text))[0].rows.map((row) => row.cells.map(({ start, end }) => text.slice(start, end)));
  expect(cells).toEqual([
    ['c \\| d', 'e'],
    ['f', ''],
  ]);
});

describe('front matter', () => {
  const set = (text, values) => applyEdits(text, setFrontMatter(scan(text), values));

  test('keeps every value as text', () => {
    expect(readFrontMatter(scan('---\na: no\nb: 1.10\n---\n')).data).toEqual({ a: 'no', b: '1.10' });
  });

  test('has one value changed, and nothing else', () => {
    expect(set('---\r\nb: 1 # why\r\na: [x]\r\n---\r\n', { b: 'no' })).toBe(
      '---\r\nb: "no" # why\r\na: [x]\r\n---\r\n',
    );
  });

  test('comes with its first key and goes with its last', () => {
    expect(set('# A\n', { a: 'b' })).toBe('---\na: b\n---\n# A\n');
    expect(set('---\na: b\n---\n# A\n', { a: undefined })).toBe('# A\n');
  });
});
