import { defineStrings } from '../../../language/translate';

export const t = defineStrings({
  needsYou: ['Needs you', '확인 필요'],
  'needs approval': ['Waiting for your approval', '승인을 기다립니다'],
  'needs answer': ['Waiting for your answer', '답변을 기다립니다'],
  approve: ['Waiting for your approval:', '승인을 기다립니다:'],
  goToTerminal: ['Go to Terminal', '터미널로 이동'],
  noReason: ['Blocked, with no reason given', '막힌 이유가 적혀 있지 않습니다'],
  unblock: ['Unblock', '막힘 해제'],
  review: ['Review', '검토'],
  dismiss: ['Dismiss', '숨기기'],
  moreBlocked: ['{0} more blocked', '막힌 티켓 {0}개 더'],
  moreInInbox: ['{0} more in the inbox', '수신함에 {0}개 더'],

  news: ['Since you last looked', '마지막으로 본 이후'],
  firstNews: ['Lately', '최근'],
  since: ['Since {0}', '{0} 이후'],
  markSeen: ['Mark as Seen', '확인함으로 표시'],
  finished: ['{0} finished', '완료 {0}개'],
  decisions: ['{0} decision|{0} decisions', '결정 {0}개'],
  failures: ['{0} failed attempt|{0} failed attempts', '실패한 시도 {0}개'],
  stops: ['stopped once|stopped {0} times', '멈춰 세움 {0}번'],
  commits: ['{0} commit|{0} commits', '커밋 {0}개'],
  andMore: ['and {0} more', '외 {0}개'],
});
