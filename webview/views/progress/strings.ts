import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  progress: ['Progress', '진행 기록'],
  summary: ['{0} entry|{0} entries', '{0}개'],
  new: ['New Entry', '새 기록'],
  note: ['Done, In progress and Blocked are filled in from the tickets.', '완료, 진행 중, 막힘은 티켓에서 채워집니다.'],
  emptyTitle: ['No progress entries yet', '아직 진행 기록이 없습니다'],
  emptyText: [
    'An entry says where the work stood that day. The next steps of the latest one are briefed.',
    '그날 작업이 어디까지 왔는지 남깁니다. 최신 기록의 다음 단계는 브리핑에 들어갑니다.',
  ],
  done: ['Done', '완료'],
  inProgress: ['In progress', '진행 중'],
  blocked: ['Blocked', '막힘'],
  next: ['Next', '다음'],
  notes: ['Notes', '메모'],
});
