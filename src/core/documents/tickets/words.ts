import { fieldTable } from '../fields';
import { statusWords, type StatusTerm } from '../status/value';
import { vocabulary, wordKey, type Term } from '../words';
import type { TicketStatus } from './ticket';

export type KnownStatus = Exclude<TicketStatus, 'unknown'>;

export const STATUS_WORDS: Readonly<Record<KnownStatus, StatusTerm>> = {
  todo: {
    en: 'To do',
    ko: '할 일',
    also: [
      ...['Open', 'Pending', 'Backlog', 'Next up', 'Up next', 'Planned', 'Ready', 'Queued', 'New', 'Proposed', 'Draft'],
      ...['Not started', 'Not done', 'Not complete', 'Not completed', 'Not implemented', 'Not fixed', 'Incomplete'],
      ...['Reopened', 'Deferred', 'Later', 'Upcoming', 'Remaining', 'Unstarted', 'Ready to start', 'Ready for dev'],
      ...[
        '대기',
        '대기 중',
        '미착수',
        '미시작',
        '시작 전',
        '미완료',
        '미구현',
        '미해결',
        '예정',
        '완료 예정',
        '진행 예정',
      ],
      ...['계획', '백로그', '해야 할 일', '남은 작업'],
    ],
    icons: ['⬜', '⏳', '☐', '🔲'],
    hints: ['⚪', '🔵', '🔴', '❌', '📋', '📝', '🆕'],
    box: ' ',
    loosely: [
      'Not yet started',
      'Not yet implemented',
      'Not yet',
      'Unassigned',
      'Ready for agent',
      'Next',
      'Future',
      'Idea',
      '미진행',
      '진행 전',
      '준비',
    ],
  },
  doing: {
    en: 'In progress',
    ko: '진행 중',
    also: [
      ...['Doing', 'WIP', 'Work in progress', 'Started', 'Ongoing', 'Under way', 'In development', 'Testing'],
      ...['Review', 'In review', 'Needs review', 'Ready for review', 'Partial', 'Partially done', 'Partially complete'],
      ...['Partially implemented', 'Mostly done', '진행', '작업 중', '구현 중', '검토 중', '리뷰 중', '부분 완료'],
    ],
    icons: ['🔄', '🚧'],
    hints: ['🟡', '🟠', '🟨', '🔶', '🔨', '👀', '⚠'],
    otherBoxes: ['/', '~', '>'],
    loosely: [
      'Active',
      'Assigned',
      'Claimed',
      'Implementing',
      'Under review',
      'In QA',
      'QA',
      '개발 중',
      '테스트 중',
      '일부 완료',
    ],
  },
  blocked: {
    en: 'Blocked',
    ko: '막힘',
    also: ['Block', 'On hold', 'Waiting', 'Paused', '차단', '차단됨', '보류', '블로킹', '블록됨'],
    icons: ['⛔', '🚫', '🛑', '⏸'],
    otherBoxes: ['!'],
    loosely: ['Parked', 'Stuck', 'Hold'],
    takesNote: true,
  },
  done: {
    en: 'Done',
    ko: '완료',
    also: [
      ...['Complete', 'Completed', 'Finished', 'Fixed', 'Closed', 'Resolved', 'Implemented', 'Shipped', 'Merged'],
      ...['Released', 'Deployed', 'Delivered', 'Verified', 'Documented', 'Pass', 'Passed', 'Recently completed'],
      ...['완료됨', '완료된', '끝', '해결', '해결됨', '구현 완료', '수정 완료', '배포 완료', '개발 완료', '종료'],
    ],
    icons: ['✅', '✔', '☑', '✓'],
    hints: ['🟢', '🟩'],
    box: 'x',
    otherBoxes: ['✓', '✔'],
    loosely: [
      'Built',
      'Landed',
      'Live',
      'Fully implemented',
      'All done',
      '검증 완료',
      '반영 완료',
      '작업 완료',
      '구현됨',
    ],
  },
  dropped: {
    en: 'Dropped',
    ko: '중단',
    also: [
      ...['Cancelled', 'Canceled', 'Skip', 'Skipped', "Won't do", "Won't fix", 'Abandoned', 'Obsolete', 'Rejected'],
      ...['Superseded', 'Duplicate', 'Not planned', '취소', '취소됨', '폐기', '제외'],
    ],
    icons: ['🗑'],
    otherBoxes: ['-'],
    loosely: ['Removed', 'Descoped', 'Out of scope', 'Not needed', 'Withdrawn'],
    takesNote: true,
  },
};

export const TICKET_STATUS = statusWords(STATUS_WORDS);
export const statusOfWord = vocabulary(STATUS_WORDS);

/** Holds every ticket that is not finished, and says nothing more about them. */
export const ACTIVE_SECTION: Term = { en: 'Active', ko: '활성', also: ['Current', '현재'] };

export type SectionState = KnownStatus | 'active';
const stateOfWord = vocabulary<SectionState>({
  ...STATUS_WORDS,
  todo: { ...STATUS_WORDS.todo, also: [...(STATUS_WORDS.todo.also ?? []), '남은 일', '남은 것', '앞으로 할 일'] },
  done: {
    ...STATUS_WORDS.done,
    also: [...(STATUS_WORDS.done.also ?? []), 'Recently done', '끝난 일', '한 일', '완료한 일', '완료된 것', '완료한'],
  },
  active: ACTIVE_SECTION,
});
/** As a heading these name an area of work as often as a state. */
const isTopic = vocabulary({
  topic: { en: 'Testing', ko: '계획', also: ['Review', 'New', 'Draft', 'Pass', 'Block', 'Duplicate', '해결', '종료'] },
});

/** `Done`, `✅ Completed tasks (12)` or `완료된 작업`. */
export function stateOfSection(heading: string): SectionState | undefined {
  if (heading.length > 80 || isTopic(heading)) return undefined;
  const bare = heading
    .normalize('NFC')
    .replace(/\s(?:tasks|tickets|items|work|issues|features|bugs)\b|인? (?:작업|티켓|항목)/i, '');
  return stateOfWord(heading) ?? (isTopic(bare) ? undefined : stateOfWord(bare));
}

/** What a ticket list may say before its tickets. One of these names the next ticket, and is not another. */
export const isPreamble = vocabulary({
  preamble: {
    en: 'Original goal',
    ko: '원래 목표',
    also: ['Current best next ticket', 'Why this advances the original goal'],
  },
});

/** Put off, and a ticket only where it has a checkbox. */
export const isDeferredNote = vocabulary({ deferred: { en: 'Deferred but important', ko: '미뤘지만 중요한 것' } });

/** Opens the heading of a phase or a priority, which holds tickets and is none. */
export function isGroupHeading(heading: string): boolean {
  const start = heading.search(GROUP_NAME);
  return start >= 0 && wordKey(heading.slice(0, start)) === '';
}
const GROUP_NAME =
  /(?:phase|milestone|epic|sprint|week|day|stage|wave|tier|part|priority|release|version|마일스톤|에픽|스프린트)[\s_-]*(?:\d|[A-Z]\b)|\d+\s?(?:단계|주차)|v\d/i;
/** `M1` and `P0` are milestones and priorities, unless they stand among `A1` and `B2`. */
export const GROUP_ID = /^[MPQ]\d+$/;

/** Labels that show a heading to be a ticket, though we do not read their values. */
export const isTicketLabel = vocabulary({
  label: {
    en: 'Priority',
    ko: '우선순위',
    also: [
      'Estimate',
      'Est',
      'Effort',
      'Size',
      'Story points',
      'Owner',
      'Assignee',
      'Labels',
      'Severity',
      'Description',
      '담당',
      '담당자',
      '예상 시간',
      '설명',
    ],
  },
});

/** Headers of a table's title column, the best first. */
export const TITLE_COLUMNS = [
  ...[
    'Title',
    'Task',
    'Task name',
    'Ticket',
    'Summary',
    'Story',
    'User story',
    'Issue',
    'Item',
    'Work item',
    'Feature',
    'Todo',
  ],
  ...[
    '제목',
    '작업',
    '작업명',
    '태스크',
    '티켓',
    '할 일',
    '작업 내용',
    '항목',
    '기능',
    'Name',
    'Description',
    'What',
    '내용',
    '설명',
  ],
];

/** What a checkbox says. An empty one says nothing but "not done". */
export const statusOfBox = (mark: string | undefined): KnownStatus | undefined =>
  mark?.trim()
    ? (TICKET_STATUS.ofWord(`[${mark.trim()}]`) ?? TICKET_STATUS.ofIcon(mark.replace(/[\s\uFE0F]/g, '')))
    : undefined;

export const CRITERIA: Term = {
  en: 'Criteria',
  ko: '완료 기준',
  also: [
    'Acceptance criteria',
    'Success criteria',
    'Acceptance',
    'AC',
    'DoD',
    'Definition of done',
    'Done when',
    '완료의 정의',
    '완료 조건',
    '성공 기준',
    '수용 기준',
    '인수 조건',
    'Exit criteria',
    'Success metrics',
    'Global definition of done',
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
  parent: { shape: 'text', en: 'Sub-task of', ko: '상위 티켓' },
  importedFrom: { shape: 'text', en: 'Imported from', ko: '가져온 곳' },
});
