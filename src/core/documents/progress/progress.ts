import type { Entry } from '../dialect';
import { fieldTable } from '../fields';

export interface ProgressEntry extends Entry {
  /** Read from the title, which is the heading as written. */
  readonly date?: string;
  readonly done?: readonly string[];
  readonly inProgress?: readonly string[];
  readonly blocked?: readonly string[];
  readonly next?: readonly string[];
  readonly notes?: readonly string[];
}

export const PROGRESS_FIELDS = fieldTable({
  done: {
    shape: 'list',
    en: 'Done',
    ko: '완료',
    also: [
      'Completed',
      'What was done',
      'What I did',
      'What we did',
      'Accomplished',
      'Work completed',
      'Completed work',
      '한 일',
      '오늘 한 일',
      '완료한 작업',
      '완료된 작업',
      '주요 작업',
      '작업 내용',
      '적용한 변경',
    ],
  },
  inProgress: { shape: 'list', en: 'In Progress', ko: '진행 중', also: ['Doing'] },
  blocked: { shape: 'list', en: 'Blocked', ko: '막힘', also: ['Blockers', '차단'] },
  next: {
    shape: 'list',
    en: 'Next',
    ko: '다음',
    also: [
      'Next up',
      'Next steps',
      'Next priority',
      'Next step',
      'Pending',
      'Remaining',
      '다음에 할 일',
      '다음 행동',
      '다음 할 일',
      '남은 작업',
      '다음 작업',
      '다음 단계',
    ],
  },
  notes: { shape: 'list', en: 'Notes', ko: '메모', also: ['Note', '비고', '참고'] },
});

/** Of entries in the same minute, the later in the file. */
export function latestEntry<E extends ProgressEntry>(entries: readonly E[]): E | undefined {
  return entries.reduce<E | undefined>(
    (latest, entry) => (latest && (latest.date ?? '') > (entry.date ?? '') ? latest : entry),
    undefined,
  );
}
