import { defineStrings } from '../language/translate';

export const t = defineStrings({
  problems: ['{0} problem in the files|{0} problems in the files', '파일에 문제 {0}개'],
  unreadable: ['This file could not be read', '이 파일을 읽을 수 없습니다'],
  moreProblems: ['The Problems panel has the other {0}.', '나머지 {0}개는 문제 패널에 있습니다.'],
  allFields: ['All fields of {0}', '{0}의 모든 항목'],
  running: ['{0} is running', '{0} 실행 중'],
  showTerminal: ['{0} is running. Show its terminal.', '{0} 실행 중. 터미널을 표시합니다.'],
  ended: ['{0} is not running', '{0} 실행 중 아님'],
  openDetail: ['Open Detail File', '상세 파일 열기'],
});
