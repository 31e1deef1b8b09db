import { expect, test } from 'vitest';
import { closingQuestion } from '../../src/core/closingQuestion';

test.each([
  [
    'its last paragraph',
    'Tests pass.\n\nOne thing is open. Keep the old cookie?\n',
    'One thing is open. Keep the old cookie?',
  ],
  ['emphasis and an emoji', 'Done.\r\n\r\n**Shall I commit?** 🙂', '**Shall I commit?** 🙂'],
  [
    'the options below it',
    'Done.\n\nWhich store?\n\n1. Redis\n   fast\n2. Postgres',
    'Which store?\n\n1. Redis\n   fast\n2. Postgres',
  ],
  [
    'a list of questions',
    'Done.\n\nTo settle:\n- Which port?\n- Which host?',
    'To settle:\n- Which port?\n- Which host?',
  ],
  ['no code above it', '```\nnpm test\n```\nRun it?', 'Run it?'],
  ['Korean with no question mark', '끝났습니다.\n\n바로 배포할까요', '바로 배포할까요'],
])('a closing question is given with %s', (_, message, question) => {
  expect(closingQuestion(message)).toBe(question);
});

test.each([
  '',
  'Why did it fail? The port was taken.',
  'The pattern is now `colou?`',
  'Use this:\n```\nconst a = b ?\n```',
  'The dialog now says "Are you sure?"',
  'Changed:\n- the port\n- the host',
  '배포했습니다.',
])('%j asks nothing', (message) => {
  expect(closingQuestion(message)).toBeUndefined();
});
