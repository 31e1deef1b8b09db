import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  plan: ['Plan', '계획'],
  aim: ['Aim', '목적'],
  goal: ['Goal', '목표'],
  doneWhen: ['Done when', '완료 기준'],
  scope: ['Scope', '범위'],
  forbidden: ['Forbidden', '금지'],
  allowedPaths: ['Allowed paths', '허용 경로'],
  forbiddenPaths: ['Forbidden paths', '금지 경로'],
  scopeNotes: ['Also in scope', '그 밖의 범위'],
  forbiddenNotes: ['Also forbidden', '그 밖의 금지'],
  pathsHint: ['One path or glob per line', '한 줄에 경로나 glob 하나씩'],
  gates: ['Gates', '게이트'],
  commands: ['Must pass', '통과할 명령'],
  gatesHint: ['One per line, as name: command', '한 줄에 하나씩, 이름: 명령'],
  gateTwice: [
    'Two gates are named “{0}”. Give each its own name.',
    '“{0}” 게이트가 두 개 있습니다. 이름을 다르게 지어 주세요.',
  ],
  badGate: ['A gate is a name, a colon and a command, not “{0}”.', '게이트는 “이름: 명령” 형식이어야 합니다: “{0}”'],
  other: ['Also in the plan', '계획의 다른 내용'],
  notes: ['Notes', '메모'],
  changed: ['Changed the plan', '계획을 수정함'],
});
