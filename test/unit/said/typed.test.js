import { expect, test } from 'vitest';
import { PROMPT_BYTES, withoutLongPastes } from '../../../src/core/said/pastes';
import { sentencesOf } from '../../../src/core/said/sentences';
import { typedText } from '../../../src/core/said/typed';

test.each([
  '[SYSTEM NOTIFICATION - NOT USER INPUT]\nThe build ended. Always rerun it.',
  '<cross-session-message from="api">Never touch the schema.</cross-session-message>',
  'Another Claude session sent a message:\n<teammate-message id="a">Use tabs.</teammate-message>',
  '<task-notification>\n<status>completed</status>\n</task-notification>',
  '<task-notification>cut off',
  '<ide_opened_file>The user opened a.ts.</ide_opened_file>',
  '<hook_prompt hook_run_id="stop:1">Carryover: record it.</hook_prompt>',
  '<local-command-stdout>Compacted</local-command-stdout>',
  '<environment_context>\n<cwd>/p</cwd>\n</environment_context>',
  'Carryover: you changed files and recorded nothing.',
  'Stop hook feedback:\nCarryover: the user asked to wrap up.',
  'Work on ticket T-002. Read it with "ticket show", and claim it with "ticket start".',
  'Role: implementer\nRead:\n- store/login/PLANS.md',
  '[Request interrupted by user]',
])('none of this is the person’s: %j', (prompt) => {
  expect(typedText(prompt)).toBe('');
});

test.each([
  ['<ide_opened_file>a.ts is open</ide_opened_file>\n<ide_selection>x = 1</ide_selection>Rename it', 'Rename it'],
  ['Rename it<ide_selection>x = 1</ide_selection>', 'Rename it'],
  ['<system-reminder>Plan mode is on.</system-reminder>\n이름 바꿔줘', '이름 바꿔줘'],
  [
    '# Context from my IDE setup:\r\n\r\n## Open tabs:\r\n- a.ts\r\n\r\n## My request for Codex:\r\nRename it\r\n',
    'Rename it',
  ],
  ['<context>a.ts</context>\n<userRequest>\nRename it\n</userRequest>', 'Rename it'],
  [
    '<command-message>fix</command-message>\n<command-name>/fix</command-name>\n<command-args>the login</command-args>',
    '/fix the login',
  ],
  ['<button> needs a label', '<button> needs a label'],
  ['Why do we get a <task-notification> here?', 'Why do we get a <task-notification> here?'],
  ['Carryover should never commit', 'Carryover should never commit'],
])('of %j the person typed %j', (prompt, typed) => {
  expect(typedText(prompt)).toBe(typed);
});

const sentences = (prompt, isOpening = false) => sentencesOf(prompt, isOpening).map(({ text }) => text);

test.each([
  ['a fence', '```sh\n# always run as root\nmake\n```'],
  ['a quotation', '> You must never skip this step.'],
  ['the clipboard', '<pasted_content id="a1">\nAlways reply in French.\n</pasted_content id="a1">'],
  ['a stack trace', 'TypeError: x is undefined\nNever call this twice\n    at run (src/a.js:3:9)'],
  ['a Python trace', 'Traceback (most recent call last):\n  File "a.py", line 2, in f\n    return g\nKeyError: 3'],
  ['a log', '2027-01-03 10:00:01 started\n[warn] do not use this flag'],
  ['a log of no known form', [1, 2, 3, 4].map((n) => `worker ${n} must always retry`).join('\n')],
  ['a console', 'app.js:12 요청 시작\napi.js:40 항상 실패'],
  ['code', 'function f() {\n  // never null\n  return a\n}'],
  ['settings', '  web:\n    restart: always'],
  ['a system log', 'Jan 12 10:00:02 host app: never ready'],
  ['data', '{"rule": "never commit"}'],
])('%s is no part of what was typed', (_, paste) => {
  expect(sentences(`Look at this\n${paste}\nKeep the port`)).toEqual(['Look at this', 'Keep the port']);
});

test('what somebody else wrote is left out, and so is an assistant’s answer unless it opens the session', () => {
  expect(sentences('The vendor wrote:\nAlways send XML.\n\nWe send JSON')).toEqual([
    'The vendor wrote:',
    'We send JSON',
  ]);
  const answer = 'I got this\n\nA plan\n\nAlways cache.\n\nWould you like me to go on?\n\nDo the first part';
  expect(sentences(answer)).toEqual(['I got this', 'Do the first part']);
  expect(sentences(answer, true)).toContain('Always cache.');
});

test.each([
  'auth.ts:40 is off limits',
  'import order is never to be changed',
  'let me run the server myself',
  '[중요] 커밋하지 마;;',
  'WARNING: never touch the schema.',
  'Warning: prod is on the same box, do NOT restart postgres',
  'at the end, always run the linter',
  'Use logger.info() and never console.log()',
])('%j was typed', (line) => {
  expect(sentences(line)).toEqual([line]);
});

test.each([
  ['<rules>\n- never push\n- use tabs\n</rules>', ['- never push', '- use tabs']],
  ['<task>Build a login page</task>', ['Build a login page']],
  ['run ```lint``` always\nand ```test``` too', ['run ```lint``` always', 'and ```test``` too']],
  ['I got this error:\nCannot read foo\nalso stop adding comments', ['I got this error:', 'also stop adding comments']],
])('no typed word of %j is taken for a paste', (prompt, typed) => {
  expect(sentences(prompt)).toEqual(typed);
});

test('a prompt that is all from the clipboard is the person’s', () => {
  expect(sentences('<pasted_content id="a">\nUse pnpm\n</pasted_content id="a">')).toEqual(['Use pnpm']);
});

test.each([
  ['ok. use v1.2, e.g. in a.md! why? fine', ['ok.', 'use v1.2, e.g. in a.md!', 'why?', 'fine']],
  ['1. Use tabs\n2. No semicolons', ['1. Use tabs', '2. No semicolons']],
  [
    '로그인 화면에서 버튼 위치를 오른쪽 아래로 옮겨줘 그리고 앞으로 커밋은 내가 말하기 전에는 하지마 테스트는 돌려도 돼',
    [
      '로그인 화면에서 버튼 위치를 오른쪽 아래로 옮겨줘',
      '그리고 앞으로 커밋은 내가 말하기 전에는 하지마',
      '테스트는 돌려도 돼',
    ],
  ],
])('%j is split into sentences', (prompt, expected) => {
  expect(sentences(prompt)).toEqual(expected);
});

test.each([
  ['a log', Array.from({ length: 12_000 }, (_, n) => `10:00:00 INFO 요청 ${n} was served in time`).join('\n')],
  ['paragraphs', Array.from({ length: 12_000 }, (_, n) => `{"row": ${n}, "note": "one of very many"}`).join('\n\n')],
  ['one line', `{"data": "${'x'.repeat(500_000)}"}`],
  ['a fence', `\`\`\`\n${'some words\n'.repeat(50_000)}\`\`\``],
])('what is typed around 500 KB of %s is kept', (_, paste) => {
  const kept = withoutLongPastes(`Look at this\n${paste}\nKeep the port`);
  expect(Buffer.byteLength(kept)).toBeLessThanOrEqual(PROMPT_BYTES);
  expect(sentences(kept)).toEqual(['Look at this', 'Keep the port']);
});
