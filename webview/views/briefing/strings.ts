import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  briefing: ['What the Agent Sees', '에이전트가 보는 것'],
  bytes: ['{0} of {1} bytes', '{0} / {1}바이트'],
  copy: ['Copy the Briefing', '브리핑 복사'],
  copied: ['Copied the briefing', '브리핑을 복사함'],
  text: ['The briefing', '브리핑'],
  reader: ['For {0}', '대상: {0}'],
  frame: ['Goal and frame', '목표와 틀'],
  contract: ['Contract', '계약'],
  state: ['State', '상태'],
  rules: ['Rules', '규칙'],
  evidence: ['Evidence', '근거 자료'],
  free: ['Free', '남은 공간'],
  nothingLeftOut: ['Everything fits.', '빠진 내용이 없습니다.'],
  leftOut: ['Left out', '빠진 내용'],
  pinHint: ['Pin a record to keep it ahead of the others.', '기록을 고정하면 다른 기록보다 먼저 들어갑니다.'],
  'goal lines': ['Lines of the goal', '목표의 줄'],
  'done criteria': ['Done criteria', '완료 기준'],
  'scope lines': ['Scope', '범위'],
  'forbidden lines': ['Forbidden', '금지'],
  gates: ['Gates', '게이트'],
  'plan notes': ['Notes in the plan', '계획의 메모'],
  decisions: ['Decisions', '결정'],
  'next steps': ['Next steps', '다음 단계'],
  'failed attempts': ['Failed attempts', '실패한 시도'],
  'started tickets': ['Tickets in progress', '진행 중인 티켓'],
  'blocked tickets': ['Blocked tickets', '막힌 티켓'],
  'open tickets': ['Tickets to do', '할 일 티켓'],
  'done tickets': ['Done tickets', '완료된 티켓'],
  'dropped tickets': ['Dropped tickets', '취소된 티켓'],
  references: ['References', '참고 자료'],
});

/** A part or kind of the briefing. One that is not in the table keeps the briefing's own name. */
export const named = (name: string): string => (name in t.table ? t(name as keyof typeof t.table) : name);
