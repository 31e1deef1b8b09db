import { fieldTable, type Shape } from '../fields';
import type { FieldsOf, RecordFieldSpec } from '../recordFields';

/** A new field is a row here. The compiler then asks for its flag and for its place on the dashboard. */
export const DECISION_SPECS = {
  date: {
    shape: 'text',
    untold: true,
    en: 'Date',
    ko: '날짜',
    also: ['Decided on', 'Decision date', '갱신일', '작성일', '결정 일자', '결정일', '일자', '일시'],
  },
  /** `user` if the person ruled it, `agent` for the agent's own choice, or whatever name a hand-written file gives. */
  by: { shape: 'text', en: 'By', ko: '결정자', also: ['Decided by', 'Deciders', 'Decision makers'] },
  supersedes: { shape: 'words', untold: true, en: 'Supersedes', ko: '대체 대상', also: ['Replaces'] },
  tickets: { shape: 'words', en: 'Tickets', ko: '티켓', also: ['Ticket', 'Related tickets', '관련 티켓', '관련 TASK'] },
  /** Globs of what it governs. */
  paths: { shape: 'code', en: 'Paths', ko: '경로' },
  /** Literal text that would reverse it. */
  avoid: { shape: 'code', en: 'Avoid', ko: '피할 것' },
  /** Globs of files that are not to be changed. */
  forbid: { shape: 'code', en: 'Forbid', ko: '금지 경로' },
  /** Any of `dependencies`, `commit` and `push`. */
  guard: { shape: 'words', en: 'Guard', ko: '가드' },
  pinned: { shape: 'flag', en: 'Pinned', ko: '고정' },
  /** `session/ID` of the record that this one was copied from. */
  from: { shape: 'text', untold: true, en: 'Copied from', ko: '원본' },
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
    also: [
      'Alternatives considered',
      'Considered options',
      'Options',
      'Options considered',
      'Alternatives rejected',
      'Rejected alternatives',
      '검토한 대안',
      '고려한 대안',
      '선택지',
    ],
  },
  decision: {
    shape: 'prose',
    en: 'Decision',
    ko: '결정',
    also: [
      'Decision outcome',
      'Chosen solution',
      'Selected',
      'Chosen',
      'Choice',
      'What',
      'Final decision',
      '최종 결정',
      '결정 내용',
      '선택',
      '확정값',
    ],
  },
  /** The rationale and its trade-offs. */
  why: {
    shape: 'prose',
    en: 'Rationale',
    ko: '근거',
    also: [
      'Why',
      'Reason',
      'Reasons',
      'Reasoning',
      'Justification',
      '사유',
      '결정 이유',
      'Rationale and trade-offs',
      '이유',
      '선택 이유',
      '결정 근거',
      '결정 근거 및 트레이드오프',
    ],
  },
  impact: {
    shape: 'prose',
    en: 'Impact',
    ko: '영향',
    also: [
      'Consequence',
      'Consequences',
      'Expected impact',
      'Implications',
      'Trade-off',
      'Trade-offs',
      '결과',
      '트레이드오프',
      '예상 영향',
    ],
  },
  links: { shape: 'list', en: 'Links', ko: '링크', also: ['Related', 'References', '관련 링크', '참고'] },
  /** The person's own words, on which it rests. */
  quote: { shape: 'text', en: 'Quote', ko: '인용' },
} as const satisfies Record<string, RecordFieldSpec>;

export const DECISION_FIELDS = fieldTable(DECISION_SPECS);

/** What a detail file holds, or the entry itself in a dialect without them. */
export type DecisionFields = FieldsOf<typeof DECISION_SPECS>;

const keysShaped = (...shapes: Shape[]): (keyof DecisionFields)[] =>
  (Object.keys(DECISION_SPECS) as (keyof DecisionFields)[]).filter((key) => shapes.includes(DECISION_SPECS[key].shape));

/** In a detail file the short fields stand in the front matter, the prose in sections, and the lists last. */
export const FRONT_MATTER_KEYS = keysShaped('text', 'words', 'code', 'flag');
export const SECTION_KEYS = keysShaped('prose');
export const LIST_KEYS = keysShaped('list');
