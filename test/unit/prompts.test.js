import { expect, test } from 'vitest';
import { asksToWrap, isQuestion } from '../../src/core/capture/prompts';

const PHRASES = ['마무리', 'wrap up'];

test.each([
  '마무리',
  '마무리'.normalize('NFD'),
  '오늘은 여기까지, 마무리해줘',
  '커밋하고 마무리하자',
  '좋아요. 이제 마무리 해 주세요!',
  'Wrap up.',
  "ok let's wrap it up for today",
  'Fix the typo, then wrap up',
  'Can you wrap up? Thanks',
])('"%s" asks to wrap up', (prompt) => {
  expect(asksToWrap(prompt, PHRASES)).toBe(true);
});

test.each([
  '마무리 단계에서 버그가 나',
  '이 함수 마무리해줘',
  '아직 마무리하지 마',
  '테스트가 끝나면 마무리',
  '"마무리"라고 하면 어떻게 돼?',
  "Don't wrap up yet",
  'Wrap up the call in a try block',
  'When the tests pass, wrap up',
  'Add a button that says "wrap up"',
  'Steps:\n- build\n- wrap up',
  'wrap',
])('"%s" only contains the words', (prompt) => {
  expect(asksToWrap(prompt, PHRASES)).toBe(false);
});

test.each([
  ['What is a nonce?', true],
  ['explain the retry loop', true],
  ['토큰은 왜 회전시키는 거야', true],
  ['Can you explain CORS?', true],
  ['Can you fix the test?', false],
  ['테스트 고쳐줄래?', false],
  ['Replace `a ? b : c` with an if', false],
  ['ok?', false],
])('"%s" is a question: %s', (prompt, expected) => {
  expect(isQuestion(prompt)).toBe(expected);
});
