import { expect, test } from 'vitest';
import { readApprovedPlan } from '../../../src/core/capture/approvedPlan';
import { isSubstantive } from '../../../src/core/capture/request';
import { realWords } from '../../../src/core/said/quotes';
import { typedText } from '../../../src/core/said/typed';

test.each([
  ['ok', false],
  ['Yes, go ahead. Thanks!', false],
  ['네 계속 진행해줘', false],
  ['/compact', false],
  ['2', false],
  ["Sounds good to me, let's go with option 2", false],
  ['넹 그대로 부탁해요', false],
  ['<ide_opened_file>The user opened a.ts</ide_opened_file>\nok', false],
  ['ok, but keep the cookie', true],
  ['테스트 고쳐', true],
])('%j is a request: %s', (prompt, expected) => {
  expect(isSubstantive(typedText(prompt))).toBe(expected);
});

test.each([
  ['switch to PASETO', 'Fine: switch to  Paseto, then.', true],
  ['PASETO로 바꿔', '그럼 PASETO로 바꿔줘', true],
  ['yes', 'Yes!', true],
  ['to', 'switch to PASETO', false],
  ['switch to JWT', 'switch to PASETO', false],
  ['…', '…', false],
])('%j quotes %j: %s', (quote, said, expected) => {
  expect(realWords(quote, [{ text: said }]) !== undefined).toBe(expected);
});

test.each([
  [
    'steps as a list',
    '# Plan: Rotate tokens\n\n## Context\n\n- Tokens never expire\n\n## Steps\n\n1. Add `src/auth/rotate.ts`\n   - detail\n2. Call it\n\n## Out of scope\n\n- `db/schema.sql`\n',
    { goal: 'Rotate tokens', scope: ['src/auth/rotate.ts'], tickets: ['Add `src/auth/rotate.ts`', 'Call it'] },
  ],
  [
    'steps as headings, in Korean',
    '# 계획\n\n## 목표\n\n토큰을 교체한다.\n\n### 1단계: 저장소 추가\n\n- `src/store.ts:12`\n\n### 2단계: 연결\n',
    { goal: '토큰을 교체한다.', scope: ['src/store.ts'], tickets: ['저장소 추가', '연결'] },
  ],
])('an approved plan with %s', (_, markdown, offer) => {
  expect(readApprovedPlan(markdown)).toEqual(offer);
});
