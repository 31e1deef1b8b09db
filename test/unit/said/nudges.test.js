import { expect, test } from 'vitest';
import { statesRule } from '../../../src/core/said/nudges';
import { scoreSentences } from '../../../src/core/said/rank';
import { restatement } from '../../../src/core/said/restatement';
import { chores, ranked } from './statements.js';

test.each([
  ['never commit unless I say', true],
  ['From now on use pnpm', true],
  ['no new dependencies', true],
  ['answer in Korean', true],
  ["don't touch the billing module", true],
  ['앞으로 주석은 영어로 써', true],
  ['커밋하지 마', true],
  ['make sure to run lint before every commit', true],
  ['커밋은 내가 하라고 할 때만 해', true],
  ['never mind, go on', false],
  ['it always fails on the second run', false],
  ['the spinner never stops', false],
  ['저장하면 항상 에러가 나', false],
  ['should we always retry?', false],
  ["don't commit yet", false],
  ["I don't see the button", false],
  ['could u stop writing comments', true],
  ['pls dont touch the schema', true],
  ['앞으로 설명 좀 짧게 해줄래?', true],
  ['never push to main, ok?', true],
  ['패키지 깔지마셈 ㅇㅋ?', true],
  ['i never got the message', false],
  ['dont worry about it', false],
  ['걱정하지 마 내가 볼게', false],
  ['항상 앱이 켜자마자 꺼져', false],
  ['fix the tests', false],
  ['look:\n```\nnever call this twice\n```', false],
])('whether %j states a rule: %s', (prompt, expected) => {
  expect(scoreSentences(prompt, false).some(statesRule)).toBe(expected);
});

test.each([
  ['I told you not to commit', true],
  ['how many times do I have to say it?', true],
  ['커밋하지 말라고 했잖아', true],
  ['한국어로 하라니까', true],
  ['run it again', false],
  ['the docs said it works', false],
  ['이게 표준이라니까 한번 써보자', false],
])('whether %j says something again: %s', (prompt, expected) => {
  expect(scoreSentences(prompt, false).some(({ cues }) => cues.includes('repeats'))).toBe(expected);
});

test('rules are restated within 500 bytes, filed or not, and chores never', () => {
  const decisions = Array.from({ length: 40 }, (_, n) => `결정 ${40 - n}: 금액은 원 단위로 저장한다`);
  const text = restatement(decisions, ranked(...chores(20), 'never commit unless I say'));
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(500);
  expect(text).toMatch(/- 결정 40: .*\n- never commit unless I say$/);
  expect(restatement([], ranked(...chores(20)))).toBe('');
});

test.each([
  [['use sqlite', 'nvm about sqlite, json is enough'], '- use sqlite\n- nvm about sqlite, json is enough'],
  [['why did you commit?? dont'], '- why did you commit?? dont'],
])('a rule is restated with the casual words that it needs: %j', (prompts, expected) => {
  expect(restatement([], ranked(...prompts))).toContain(expected);
});
