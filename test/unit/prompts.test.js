import { expect, test } from 'vitest';
import { asksToWrap, isQuestion } from '../../src/core/capture/prompts';
import { DEFAULT_SETTINGS } from '../../src/store/settings';

const PHRASES = DEFAULT_SETTINGS.wrapPhrases;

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
  "let's call it a day",
  "that's all for today",
  'Commit this and push. I think that’s it for today, see you tomorrow!',
  "ok we're done for the day",
  '오늘은 여기까지',
  '수고했어. 오늘은 여기까지만 할게요',
  '오늘은 여기까지 하고 내일 이어서 하자',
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
  "Let's wrap up tomorrow",
  '내일 마무리하자',
  'Is that all for today?',
  'Show the tickets that were done for today',
  'Once it is green we can call it a day',
  '오늘은 여기까지 구현해줘',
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
