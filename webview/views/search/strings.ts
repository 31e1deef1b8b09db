import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  search: ['Search', '검색'],
  inSession: ['Search this session', '이 세션에서 검색'],
  inProject: ['Search all sessions', '모든 세션에서 검색'],
  allSessions: ['All sessions', '모든 세션'],
  results: ['{0} result|{0} results', '결과 {0}개'],
  firstResults: ['The best {0} of {1} results', '결과 {1}개 중 상위 {0}개'],
  promptTitle: ['Search every record', '모든 기록 검색'],
  promptText: [
    'Tickets, decisions, failed attempts, the plan, progress and references. Put a phrase in quotes.',
    '티켓, 결정, 실패한 시도, 계획, 진행 기록, 참고 자료를 찾습니다. 구절은 따옴표로 묶으세요.',
  ],
  noneTitle: ['Nothing found', '결과가 없습니다'],
  noneHere: ['Try fewer words, or all sessions.', '검색어를 줄이거나 모든 세션에서 찾아 보세요.'],
  noneAnywhere: ['Try fewer words.', '검색어를 줄여 보세요.'],
  tickets: ['Ticket', '티켓'],
  decisions: ['Decision', '결정'],
  failures: ['Failed attempt', '실패한 시도'],
  progress: ['Progress', '진행 기록'],
  references: ['Reference', '참고 자료'],
  evidence: ['Evidence', '근거'],
  steps: ['Step', '단계'],
  plan: ['Plan', '계획'],
  logs: ['Log', '일지'],
  memory: ['Lesson', '교훈'],
  questions: ['Question', '질문'],
  said: ['You said', '내가 한 말'],
  todo: ['To do', '할 일'],
  doing: ['In progress', '진행 중'],
  blocked: ['Blocked', '막힘'],
  done: ['Done', '완료'],
  dropped: ['Dropped', '취소됨'],
  proposed: ['Proposed', '제안됨'],
  superseded: ['Superseded', '대체됨'],
  resolved: ['Resolved', '해결됨'],
});

/** A kind of record or a status. One that is not in the table is not worth showing. */
export const named = (name = ''): string => (name in t.table ? t(name as keyof typeof t.table) : '');
