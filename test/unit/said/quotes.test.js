import { expect, test } from 'vitest';
import { realWords } from '../../../src/core/said/quotes';

const SAID = [
  'Fix the header. And please don’t add any new dependencies, the audit is on Friday',
  'use pnpm because my manager insists',
  '로그인 고쳐줘. 커밋은 내가 말하기 전에는 하지 마',
  'never push to main',
  'Postgres',
].map((text) => ({ text }));

test.each([
  ['use pnpm', 'use pnpm'],
  ['USE  PNPM!', 'use pnpm'],
  ['postgres', 'Postgres'],
  ['push to main', 'never push to main'],
  ['do not add new dependencies', 'And please don’t add any new dependencies'],
  ['no new dependency', 'And please don’t add any new dependencies'],
  ['커밋은 말하기 전에 하지 마'.normalize('NFD'), '커밋은 내가 말하기 전에는 하지 마'],
  ['always push to main', undefined],
  ['use yarn', undefined],
  ['never delete the main database', undefined],
  ['header', undefined],
  ['', undefined],
])('the real words for %j are %j', (quote, words) => {
  expect(realWords(quote, SAID)?.words).toBe(words);
});
