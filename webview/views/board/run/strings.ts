import { defineStrings } from '../../../language/translate';

export const t = defineStrings({
  run: ['Run', '실행'],
  runHint: ['Run: have an agent work through the ready tickets', '실행: 시작할 수 있는 티켓을 에이전트가 차례로 처리'],
  stop: ['Stop', '중지'],
  stopHint: ['Stop the run', '실행 중지'],
  try: ['Try {0}/{1}', '시도 {0}/{1}'],
  inGate: ['checking {0}', '{0} 검사 중'],
  afterGate: ['{0} failed', '{0} 실패'],
  inReview: ['in review', '검토 중'],
});
