import { defineStrings } from '../../../language/translate';

export const t = defineStrings({
  needsYou: ['Needs you', '확인 필요'],
  'needs approval': ['Waiting for your approval', '승인을 기다립니다'],
  'needs answer': ['Waiting for your answer', '답변을 기다립니다'],
  goToTerminal: ['Go to Terminal', '터미널로 이동'],
  noReason: ['Blocked, with no reason given', '막힌 이유가 적혀 있지 않습니다'],
  unblock: ['Unblock', '막힘 해제'],
  review: ['Review', '검토'],
  dismiss: ['Dismiss', '숨기기'],
  moreBlocked: ['{0} more blocked', '막힌 티켓 {0}개 더'],
  moreInInbox: ['{0} more in the inbox', '수신함에 {0}개 더'],
});
