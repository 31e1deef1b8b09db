import { fieldTable } from '../fields';
import { vocabulary, type Term } from '../words';
import type { TicketStatus } from './ticket';

export type KnownStatus = Exclude<TicketStatus, 'unknown'>;

export const STATUS_WORDS: Readonly<Record<KnownStatus, Term>> = {
  todo: {
    en: 'To do',
    ko: '할 일',
    also: [
      'Open',
      'Pending',
      'Backlog',
      'Next up',
      'Not started',
      'Not done',
      '대기',
      '대기 중',
      '미착수',
      '미완료',
      '예정',
    ],
  },
  doing: {
    en: 'In progress',
    ko: '진행 중',
    also: ['Doing', 'WIP', 'Started', 'Review', 'In review', 'Partial', '진행', '작업 중'],
  },
  blocked: { en: 'Blocked', ko: '막힘', also: ['Block', 'On hold', '차단', '차단됨', '보류', '블로킹'] },
  done: { en: 'Done', ko: '완료', also: ['Complete', 'Completed', 'Finished', 'Fixed', 'Closed', '완료됨', '끝'] },
  dropped: {
    en: 'Dropped',
    ko: '중단',
    also: ['Cancelled', 'Canceled', 'Skip', 'Skipped', "Won't do", "Won't fix", '취소', '취소됨', '폐기', '제외'],
  },
};

export const statusOfWord = vocabulary(STATUS_WORDS);

/** Holds every ticket that is not finished, and says nothing more about them. */
export const ACTIVE_SECTION: Term = { en: 'Active', ko: '활성', also: ['Current', '현재'] };

export type SectionState = KnownStatus | 'active';
export const stateOfSection = vocabulary<SectionState>({ ...STATUS_WORDS, active: ACTIVE_SECTION });

export const BOX_MARKS: Readonly<Partial<Record<string, KnownStatus>>> = {
  x: 'done',
  X: 'done',
  '✓': 'done',
  '✔': 'done',
  '/': 'doing',
  '~': 'doing',
  '>': 'doing',
  '-': 'dropped',
};

export const CRITERIA: Term = {
  en: 'Criteria',
  ko: '완료 기준',
  also: [
    'Acceptance criteria',
    'Success criteria',
    'AC',
    'DoD',
    'Definition of done',
    'Done when',
    '완료의 정의',
    '완료 조건',
    '성공 기준',
  ],
};

export const isCriteriaHeading = vocabulary({ criteria: CRITERIA });

export const TICKET_FIELDS = fieldTable({
  after: {
    shape: 'words',
    en: 'After',
    ko: '선행',
    also: ['Blocked by', 'Depends', 'Depends on', 'Dependencies', 'Dep', 'Deps', '선행 작업', '의존', '의존성'],
  },
});
