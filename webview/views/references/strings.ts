import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  references: ['References', '참고 자료'],
  summary: ['{0} source|{0} sources', '{0}개'],
  new: ['New Reference', '새 참고 자료'],
  emptyTitle: ['No references yet', '아직 참고 자료가 없습니다'],
  emptyText: [
    'Keep the sources that were really used, with what each says and how it is used here.',
    '실제로 쓴 자료만 요지와 적용 방식과 함께 남깁니다.',
  ],
  source: ['Source', '출처'],
  takeaways: ['Takeaways', '핵심 요지'],
  use: ['How we use it', '적용 방식'],
  decisions: ['Decisions', '관련 결정'],
});
