import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  failures: ['Failed Attempts', '실패한 시도'],
  summary: ['{0} open', '{0}개 미해결'],
  new: ['New Failed Attempt', '실패한 시도 추가'],
  emptyTitle: ['No failed attempts', '실패한 시도가 없습니다'],
  emptyText: [
    'Record what did not work and why, so that it is not tried again.',
    '무엇이 왜 안 됐는지 기록해 두면 같은 시도를 되풀이하지 않습니다.',
  ],
  what: ['What was tried', '시도한 것'],
  why: ['Why it failed', '실패한 이유'],
  instead: ['Instead', '대안'],
  commands: ['Commands', '명령'],
  times: ['Tried once|Tried {0} times', '{0}번 시도함'],
  isResolved: ['Resolved {0}', '해결됨 {0}'],
  resolve: ['Mark Resolved', '해결됨으로 표시'],
  reopen: ['It Still Applies', '미해결로 되돌리기'],
  again: ['It Happened Again', '또 발생함'],
  resolved: ['Resolved {0}', '{0} 해결됨으로 표시함'],
  reopened: ['Reopened {0}', '{0} 미해결로 되돌림'],
  counted: ['Counted {0} once more', '{0} 발생 횟수를 늘림'],
});
