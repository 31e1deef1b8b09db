import type { Entry } from '../dialect';
import { fieldTable } from '../fields';
import type { FieldsOf, RecordFieldSpec } from '../recordFields';

export const FAILURE_SPECS = {
  /** Each time that it was tried, to the minute. */
  seen: { shape: 'words', en: 'Seen', ko: '발생', also: ['Date', '날짜', '일시'] },
  why: {
    shape: 'text',
    en: 'Why',
    ko: '이유',
    also: [
      'Why it failed',
      'Why failed',
      "Why it didn't work",
      'Failure reason',
      'Reason',
      'Cause',
      'Root cause',
      '원인',
      '실패 이유',
      '실패 원인',
    ],
  },
  instead: {
    shape: 'text',
    en: 'Instead',
    ko: '대안',
    also: [
      'Alternative',
      'Alternative that worked',
      'What worked instead',
      'Do instead',
      'Workaround',
      'Resolution',
      'Solution',
      'Fix',
      '해결책',
      '대신',
    ],
  },
  paths: { shape: 'code', en: 'Paths', ko: '경로', also: ['Path'] },
  /** Literal text that would repeat it. */
  avoid: { shape: 'code', en: 'Avoid', ko: '피할 것' },
  commands: { shape: 'code', en: 'Command', ko: '명령', also: ['Commands', '명령어'] },
  tickets: { shape: 'words', en: 'Tickets', ko: '티켓', also: ['Ticket'] },
  pinned: { shape: 'flag', en: 'Pinned', ko: '고정' },
  /** When or how its cause went away. A resolved failure is no longer briefed. */
  resolved: { shape: 'text', en: 'Resolved', ko: '해결됨' },
  /** `session/ID` of the record that this one was copied from. */
  from: { shape: 'text', untold: true, en: 'Copied from', ko: '원본' },
} as const satisfies Record<string, RecordFieldSpec>;

export const FAILURE_FIELDS = fieldTable(FAILURE_SPECS);

export type FailureEntry = Entry & FieldsOf<typeof FAILURE_SPECS>;
