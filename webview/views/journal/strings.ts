import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  journal: ['Journal', '일지'],
  summary: ['{0} log|{0} logs', '{0}개'],
  new: ['Wrap Up', '마무리'],
  note: [
    'Failed attempts, changed files and commits are filled in.',
    '실패한 시도, 바뀐 파일, 커밋은 자동으로 채워집니다.',
  ],
  written: ['Wrote the log {0}', '{0} 일지를 씀'],
  emptyTitle: ['No logs yet', '아직 일지가 없습니다'],
  emptyText: [
    'Tell the agent “wrap up”, and it writes one. The next conversation opens with a recap of the last three.',
    '에이전트에게 “마무리”라고 하면 일지를 씁니다. 다음 대화는 최근 일지 세 개의 요약으로 시작합니다.',
  ],
  did: ['Did', '한 일'],
  discovered: ['Discovered', '알아낸 것'],
  failed: ['Do not repeat', '반복 금지'],
  next: ['Next up', '다음 할 일'],
  files: ['Files changed', '바뀐 파일'],
  fileCount: ['{0} file|{0} files', '파일 {0}개'],
  commits: ['{0} commit|{0} commits', '커밋 {0}개'],
  compaction: ['Captured at a compaction', '컴팩션 때 자동 기록'],
  end: ["Captured at the conversation's end", '대화 종료 때 자동 기록'],
  whole: ['The whole log of {0}', '{0} 일지 전체'],
});
