import { statusWords, type StatusTerm } from '../status/value';
import { vocabulary } from '../words';
import type { DecisionStatus } from './decision';

export const STATE_WORDS: Readonly<Record<DecisionStatus, StatusTerm>> = {
  active: {
    en: 'Active',
    ko: '유효',
    also: [
      ...['Accepted', 'Approved', 'Adopted', 'Decided', 'Current', 'Locked', 'Final', 'Confirmed', 'Agreed', 'Amended'],
      ...['Implemented', 'Done', 'Resolved', 'Retained', 'In effect', 'In force', 'Active decisions'],
      ...[
        '활성',
        '승인',
        '승인됨',
        '확정',
        '확정됨',
        '채택',
        '채택됨',
        '수락',
        '수락됨',
        '결정됨',
        '적용',
        '적용됨',
        '완료',
      ],
    ],
    icons: ['✅', '✔'],
    hints: ['🟢', '🟩', '🔒'],
    loosely: ['Shipped', 'Applied', 'Settled', 'Complete', 'Completed', 'Partially superseded', '결정', '반영됨'],
  },
  proposed: {
    en: 'Proposed',
    ko: '제안',
    also: [
      ...[
        'Draft',
        'Open',
        'Pending',
        'On hold',
        'Deferred',
        'Under review',
        'In review',
        'Under discussion',
        'Tentative',
      ],
      ...[
        'Provisional',
        'Undecided',
        'Open decisions',
        'Pending decisions',
        '제안됨',
        '검토 중',
        '논의 중',
        '보류',
        '미정',
        '초안',
      ],
    ],
    icons: ['⏳'],
    hints: ['🟡', '🟨', '❓'],
    loosely: ['Not yet decided', 'Not decided', 'To be decided', 'Proposal', 'Needs decision', '미결정', '결정 필요'],
  },
  superseded: {
    en: 'Superseded',
    ko: '대체됨',
    also: [
      ...[
        'Superceded',
        'Replaced',
        'Deprecated',
        'Rejected',
        'Reverted',
        'Reversed',
        'Obsolete',
        'Withdrawn',
        'Retired',
      ],
      ...['Superseded decisions', '대체', '폐기', '폐기됨', '기각', '거절됨', '반려됨', '철회', '사용 중단됨'],
    ],
    icons: ['⛔'],
    hints: ['🔴', '🟥', '❌'],
    takesNote: true,
  },
};

/** Beside a single decision, people write "Accepted" where our index has the heading "Active". */
export const DECISION_STATUS = statusWords<DecisionStatus>({
  ...STATE_WORDS,
  active: {
    ...STATE_WORDS.active,
    en: 'Accepted',
    ko: '승인됨',
    also: ['Active', '유효', ...(STATE_WORDS.active.also ?? [])],
  },
});
const statusOfWord = vocabulary(STATE_WORDS);
/** As a heading, these are about the work and not about decisions. */
const isAboutWork = vocabulary({ work: { en: 'Done', ko: '완료', also: ['Implemented', 'Pending', 'Final', '적용'] } });

/** The status that a heading gives to the decisions below it. */
export const stateOfWord = (heading: string): DecisionStatus | undefined =>
  isAboutWork(heading) ? undefined : statusOfWord(heading);

export const isDecisionsHeading = vocabulary({
  decisions: {
    en: 'Decisions',
    ko: '결정 사항',
    also: [
      'Key decisions',
      'Decisions made',
      'Decision log',
      'Decisions log',
      'Decision records',
      '주요 결정',
      '주요 결정 사항',
      '결정 기록',
    ],
  },
});

/** Headers of a table's title column, the best first. */
export const TITLE_COLUMNS = [
  'Title',
  '제목',
  'Topic',
  '주제',
  'Decision',
  '결정',
  '결정 사항',
  '결정 내용',
  'Record',
  'Choice',
  'Summary',
  'Question',
  '내용',
];
