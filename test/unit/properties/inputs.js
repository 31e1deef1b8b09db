import fc from 'fast-check';
import { oneLine } from '../../../src/core/text';

/** What lines open with. */
export const OPENERS = [
  ...['', '# ', '## ', '### ', '- ', '  - ', '\t* ', '1. ', '- [ ] ', '- [x] ', '  - [ ] ', '> ', '| ', '**'],
  ...['## T-001 ', '- [ ] T-002 ', '- D-001 ', '## F-001 ', '## R-001 ', '## 2026-03-04 ', '### D-2: '],
  ...['- Status: ', '**상태**: ', '- Why: ', '- After: ', '- Paths: ', 'tickets: ', '- test: '],
];

/** Whatever means something to one reader or another. */
export const WORDS = [
  ...['T-001', 't-1', 'D-002', '#12', 'JOB-P01', '2026-03-04 10:00', '1', '0', 'a', 'A', 'A-', 'Login', '로그인', '🙂'],
  ...['Done', 'Active', 'Blocked', 'Status', 'ID', 'Title', 'Goal', 'Next', '완료', '진행 중', '없음', '✅', '⛔'],
  ...[' ', '\t', '(', ')', '[', ']', '[x]', '*', '**', '_', '`', '```', '~~', '\\', '|', ':', '：', ',', '.', '-', '—'],
  ...['#', '/', '"', "'", '$&', '<', '>', '<!--', '-->', '---', '===', '<<<<<<<', '=', '@', '{', '&', '!', '%'],
  ...['(Blocked: x)', 'src/**', 'tickets/a.md', 'https://', '</briefing>', '\u1112\u1161', '\u00a0', '\uFEFF'],
];

const WHOLE_LINES = [
  ...['', '', '', '---', '```', '~~~js', '<!--', '-->', '<<<<<<< ours', '=======', '>>>>>>> theirs', '## Done'],
  ...['| ID | Title | Status |', '|---|---|---|', '| T-1 | Login | done |', '## Active', '## Goal', '### Next'],
];

const words = (minLength) =>
  fc
    .array(
      fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...WORDS) }, fc.string({ unit: 'grapheme', maxLength: 3 })),
      {
        minLength,
        maxLength: 7,
      },
    )
    .map((parts) => parts.join(''));

const line = fc.oneof(fc.constantFrom(...WHOLE_LINES), {
  weight: 2,
  arbitrary: fc.tuple(fc.constantFrom(...OPENERS), words(0)).map((parts) => parts.join('')),
});

export const lineEnd = fc.constantFrom('\n', '\r\n');

export const anyText = fc.oneof(fc.string({ unit: 'binary' }), {
  weight: 9,
  arbitrary: fc.tuple(fc.array(line, { maxLength: 30, size: 'max' }), lineEnd).map(([lines, eol]) => lines.join(eol)),
});

/** One line of a person's text, as every command cleans it. It has a word in it, so it is no placeholder. */
export const typedLine = fc.tuple(words(0), words(0)).map((parts) => oneLine(parts.join('w')));
