import { fieldTable } from '../fields';
import { vocabulary, type Term } from '../words';
import type { DecisionStatus } from './decision';

export const STATE_WORDS: Readonly<Record<DecisionStatus, Term>> = {
  active: {
    en: 'Active',
    ko: '유효',
    also: ['Accepted', 'Approved', 'Decided', 'Current', 'Locked', '활성', '승인', '확정', '채택'],
  },
  proposed: { en: 'Proposed', ko: '제안', also: ['Draft', 'Open', 'Pending', 'On hold', '제안됨', '검토 중', '보류'] },
  superseded: {
    en: 'Superseded',
    ko: '대체됨',
    also: ['Replaced', 'Deprecated', 'Rejected', 'Reverted', '대체', '폐기', '폐기됨', '기각'],
  },
};

export const stateOfWord = vocabulary(STATE_WORDS);

/** In a detail file the short fields stand in the front matter, under these keys, and the rest are sections. */
export const FRONT_MATTER_KEYS = ['date', 'by', 'supersedes', 'tickets', 'paths', 'avoid', 'pinned', 'from'] as const;
export const SECTION_KEYS = ['context', 'alternatives', 'decision', 'why', 'impact'] as const;

export const DECISION_FIELDS = fieldTable({
  date: { shape: 'text', en: 'Date', ko: '날짜', also: ['Decided on', '결정 일자', '결정일', '일자', '일시'] },
  by: { shape: 'text', en: 'By', ko: '결정자', also: ['Decided by', 'Deciders', 'Decision makers'] },
  supersedes: { shape: 'words', en: 'Supersedes', ko: '대체 대상', also: ['Replaces'] },
  tickets: { shape: 'words', en: 'Tickets', ko: '티켓', also: ['Ticket', 'Related tickets', '관련 티켓', '관련 TASK'] },
  paths: { shape: 'code', en: 'Paths', ko: '경로' },
  avoid: { shape: 'code', en: 'Avoid', ko: '피할 것' },
  pinned: { shape: 'flag', en: 'Pinned', ko: '고정' },
  from: { shape: 'text', en: 'Copied from', ko: '원본' },
  context: {
    shape: 'prose',
    en: 'Context',
    ko: '배경',
    also: ['Problem', 'Background', 'Context and problem statement', '상황', '문제', '문제 상황', '컨텍스트', '맥락'],
  },
  alternatives: {
    shape: 'prose',
    en: 'Alternatives',
    ko: '대안',
    also: ['Alternatives considered', 'Considered options', 'Options', '고려한 대안', '선택지'],
  },
  decision: {
    shape: 'prose',
    en: 'Decision',
    ko: '결정',
    also: ['Decision outcome', 'Chosen solution', 'Selected', '최종 결정'],
  },
  why: {
    shape: 'prose',
    en: 'Rationale',
    ko: '근거',
    also: ['Why', 'Reason', 'Rationale and trade-offs', '이유', '선택 이유', '결정 근거', '결정 근거 및 트레이드오프'],
  },
  impact: {
    shape: 'prose',
    en: 'Impact',
    ko: '영향',
    also: ['Consequence', 'Consequences', 'Expected impact', '예상 영향'],
  },
  links: { shape: 'list', en: 'Links', ko: '링크', also: ['Related', 'References', '관련 링크', '참고'] },
});
