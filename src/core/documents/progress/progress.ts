import type { Entry } from '../dialect';
import { fieldTable } from '../fields';
import { isNewestFirst } from '../forms/order';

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

const OWN_TITLE = /^\d{4}-\d\d-\d\d \d\d:\d\d$/;
/** So many entries show a file's order. */
const JUDGED = 30;
/** No two clocks on earth differ by more. */
const ZONES_MS = 26 * 60 * 60 * 1000;

/**
 * Whether a file puts its newest entry on top. Our own entries are oldest first and have local times, so among them
 * a step back that a time zone can explain is no sign of that.
 */
export function runsNewestFirst(
  all: readonly { readonly title: string; readonly date?: string | undefined }[],
): boolean {
  const entries = all.slice(-JUDGED);
  const timeOf = (title = ''): number => (OWN_TITLE.test(title) ? Date.parse(`${title.replace(' ', 'T')}Z`) : NaN);
  const isZoneStep = (at: number): boolean => {
    const back = timeOf(entries[at - 1]?.title) - timeOf(entries[at]?.title);
    return back > 0 && back <= ZONES_MS;
  };
  const dates: (string | undefined)[] = [];
  for (const [at, { date }] of entries.entries()) dates.push(isZoneStep(at) ? dates.at(-1) : date);
  return isNewestFirst(dates);
}

/** The order in the file decides, and not the clock, which differs from machine to machine. */
export const latestEntry = <E extends ProgressEntry>(entries: readonly E[]): E | undefined =>
  entries.at(runsNewestFirst(entries) ? 0 : -1);
