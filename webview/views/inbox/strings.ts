import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  inbox: ['Inbox', '수신함'],
  summary: ['{0} waiting', '{0}개 대기 중'],
  dismissedSummary: ['{0} dismissed', '{0}개 숨김'],
  emptyTitle: ['Nothing awaits you', '확인할 것이 없습니다'],
  emptyText: [
    'What needs your word appears here: choices that an agent made by itself, plans to take over, warnings that it did not heed.',
    '에이전트가 스스로 내린 선택, 가져올 계획, 따르지 않은 경고처럼 확인이 필요한 일이 여기에 모입니다.',
  ],
  dismiss: ['Dismiss', '숨기기'],
  dismissAll: ['Dismiss All', '모두 숨기기'],
  bringBack: ['Bring Back', '되돌리기'],
  bringAllBack: ['Bring All Back', '모두 되돌리기'],
  showDismissed: ['Show Dismissed', '숨긴 항목 표시'],
  dismissed: ['Dismissed {0} item|Dismissed {0} items', '{0}개 숨김'],
  broughtBack: ['Brought back {0} item|Brought back {0} items', '{0}개 되돌림'],
  answered: ['{0}: {1}', '{0}: {1}'],
});
