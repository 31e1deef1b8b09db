import { defineStrings } from '../language/translate';

export const t = defineStrings({
  problems: ['{0} problem in the files|{0} problems in the files', '파일에 문제 {0}개'],
  unreadable: ['This file could not be read', '이 파일을 읽을 수 없습니다'],
  moreProblems: ['The Problems panel has the other {0}.', '나머지 {0}개는 문제 패널에 있습니다.'],
  allFields: ['All fields of {0}', '{0}의 모든 항목'],
  running: ['{0} is running', '{0} 실행 중'],
  showTerminal: ['{0} is running. Show its terminal.', '{0} 실행 중. 터미널을 표시합니다.'],
  ended: ['{0} is not running', '{0} 실행 중 아님'],
  'needs reply': ['{0} is idle', '{0}: 대기 중'],
  'needs approval': ['{0} awaits your approval', '{0}: 승인을 기다림'],
  'needs answer': ['{0} awaits your answer', '{0}: 답변을 기다림'],
  waiting: ['Agent not told yet', '에이전트가 아직 모름'],
  waitingHint: [
    'The agent is told of this edit at its next tool call or prompt.',
    '다음 도구 호출이나 프롬프트 때 에이전트에게 이 수정이 전달됩니다.',
  ],
  partlyDelivered: ['{0} of {1} agents told', '에이전트 {1}개 중 {0}개에 알림'],
  delivered: ['Agent told', '에이전트에게 알림'],
  deliveredHint: ['The agent has been told of the last edit.', '마지막 수정이 에이전트에게 전달되었습니다.'],
  addField: ['Add field', '항목 추가'],
  linkTicket: ['Link a ticket', '티켓 연결'],
  unlink: ['Unlink {0}', '{0} 연결 해제'],
  find: ['Find by id or title', 'ID나 제목으로 찾기'],
  noChoice: ['Nothing to choose from.', '고를 항목이 없습니다.'],
  moreChoices: ['Type to find the other {0}.', '나머지 {0}개는 입력해서 찾으세요.'],
  openDetail: ['Open Detail File', '상세 파일 열기'],
});
