import { expect, test } from 'vitest';
import { lessonOf } from '../../src/core/memory/repeats';

test.each([
  ['토큰을 localStorage에 저장', 'en', '다시 시도하지 말 것: 토큰을 localStorage에 저장'],
  ['npm ci', 'ko', '다시 시도하지 말 것: npm ci'],
  ['npm ci', 'en', 'Do not retry: npm ci'],
])('the lesson drawn from "%s" in a file of language %s is "%s"', (title, language, lesson) => {
  expect(lessonOf({ sightings: [{ title }], occurrences: [] }, language).title).toBe(lesson);
});
