import type { Limits } from '../../guards/limits';
import type { Entry } from '../dialect';
import { fieldTable } from '../fields';
import type { Term } from '../words';

export const MEMORY_FILE = 'MEMORY.md';

export type LessonStatus = 'approved' | 'proposed' | 'retired' | 'rejected';

/** A rejected lesson is kept among the retired ones, so that it is not proposed again. */
export const MEMORY_SECTIONS = {
  approved: { en: 'Approved', ko: '승인됨', also: ['승인'] },
  proposed: { en: 'Proposed', ko: '제안됨', also: ['Proposals', '제안'] },
  retired: { en: 'Retired', ko: '폐기됨', also: ['폐기'] },
} as const satisfies Record<string, Term>;

export interface LessonEntry extends Entry, Limits {
  readonly status?: LessonStatus;
  readonly why?: string;
  /** A file of the project, or an address. `version` is the file's hash when the lesson was last checked. */
  readonly source?: string;
  readonly version?: string;
  readonly owner?: string;
  readonly retireWhen?: string;
  /** `session/ID` of the standing instruction that it was filed from. */
  readonly rule?: string;
  /** The failed attempt that it was drawn from, and each time that was seen, as `session/ID date`. */
  readonly failure?: string;
  readonly occurrences?: readonly string[];
  /** Each is a time, then by whom or why. */
  readonly proposed?: string;
  readonly approved?: string;
  readonly rejected?: string;
  readonly retired?: string;
}

export const LESSON_FIELDS = fieldTable({
  why: { shape: 'text', en: 'Why', ko: '이유', also: ['Reason'] },
  source: { shape: 'text', en: 'Source', ko: '출처' },
  version: { shape: 'text', en: 'Version', ko: '버전' },
  owner: { shape: 'text', en: 'Owner', ko: '담당' },
  retireWhen: { shape: 'text', en: 'Retire when', ko: '폐기 조건' },
  forbid: { shape: 'code', en: 'Forbid', ko: '금지 경로' },
  guard: { shape: 'words', en: 'Guard', ko: '가드' },
  rule: { shape: 'text', en: 'Filed from', ko: '원본 결정' },
  failure: { shape: 'text', en: 'Failed attempt', ko: '실패한 시도' },
  occurrences: { shape: 'list', en: 'Occurrences', ko: '발생 기록' },
  proposed: { shape: 'text', en: 'Proposed on', ko: '제안일' },
  approved: { shape: 'text', en: 'Approved on', ko: '승인일' },
  rejected: { shape: 'text', en: 'Rejected on', ko: '반려일' },
  retired: { shape: 'text', en: 'Retired on', ko: '폐기일' },
});
