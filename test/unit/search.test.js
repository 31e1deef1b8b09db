import { expect, test } from 'vitest';
import { search } from '../../src/core/search/search';

const record = (id, title, body = '', status = 'todo') => ({
  session: 'login',
  kind: 'tickets',
  id,
  title,
  status,
  file: 'TICKETS.md',
  line: 1,
  passages: [{ text: body, file: `${id}.md`, line: 5, verbatim: true }],
});
const found = (records, query) => search(records, query, { limit: 10 }).hits.map(({ id }) => id);

test.each([
  ['a word in any case', 'Rotate Refresh tokens', 'refresh'],
  ['words in any order', 'Rotate refresh tokens', 'tokens rotate'],
  ['a phrase across a line end', 'refresh\ntokens', '"refresh tokens"'],
  ['a word that has a particle in the text', '로그인을 고친다', '로그인'],
  ['a word that has a particle in the query', '로그인 화면', '로그인을'],
  ['a word with another particle', '서버에서는 안 된다', '서버를'],
  ['one syllable with a particle', '책 목록', '책을'],
  ['an English word with a particle', 'Use JWT', 'jwt로'],
  ['a compound written with a space', '리프레시 토큰', '리프레시토큰'],
  ['a query in decomposed Hangul', '로그인', '로그인'.normalize('NFD')],
  ['a query whose last syllable is still being typed', '로그인', '로그ㅇ'],
  ['characters that mean something in a pattern', 'call a.b(c[0]) in C++', 'a.b(c[0]) c++'],
  ['a stray quote', 'a 5" disk', '5"'],
])('finds %s', (_, text, query) => {
  expect(found([record('T-001', text)], query)).toEqual(['T-001']);
  expect(found([record('T-001', 'Other', text)], query)).toEqual(['T-001']);
});

test.each([
  ['only some of the words', 'Rotate tokens', 'rotate cookies'],
  ['a phrase out of order', 'tokens refresh', '"refresh tokens"'],
  ['the first syllable of a word that only seems to have a particle', '경고와 결정', '경로'],
  ['a short word across a space', '연결 정보', '결정'],
  ['any character for a dot', 'axb', 'a.b'],
  ['anything for an empty query', 'Rotate', '  '],
])('does not find %s', (_, text, query) => {
  expect(found([record('T-001', text, text)], query)).toEqual([]);
});

test('an id comes first however it is written, then the records that mention it', () => {
  const records = [record('T-007', 'Login'), record('T-008', 'Follow up T-007')];
  expect(found(records, 'T-007')).toEqual(['T-007', 'T-008']);
  expect(found(records, 't-7')).toEqual(['T-007']);
});

test('titles rank above bodies, open records above closed ones, and newer above older', () => {
  const records = [
    record('T-001', 'Cookie'),
    record('T-002', 'Cookie'),
    record('T-003', 'Cookie', '', 'done'),
    record('T-004', 'Other', 'cookie'),
  ];
  expect(found(records, 'cookie')).toEqual(['T-002', 'T-001', 'T-003', 'T-004']);
});

test('a match in a body has its line, and an excerpt that cuts no character in half', () => {
  const body = `first\nsecond\n${'😀'.repeat(40)} needle ${'😀'.repeat(200)}\nlast`;
  const [hit] = search([record('T-001', 'Other', body)], 'needle', { limit: 1 }).hits;
  expect(hit).toMatchObject({ file: 'T-001.md', line: 7, excerpt: `…${'😀'.repeat(29)} needle ${'😀'.repeat(83)}…` });
});

test('what the limit leaves out is counted', () => {
  const { total, hits } = search([record('T-001', 'a'), record('T-002', 'a')], 'a', { limit: 1 });
  expect([total, hits.length]).toEqual([2, 1]);
});
