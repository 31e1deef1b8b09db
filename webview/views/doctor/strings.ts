import { defineStrings } from '../../language/translate';

export const t = defineStrings({
  doctor: ['Doctor', '진단'],
  untrusted: ['The checks run only in a trusted workspace', '진단은 신뢰한 작업 영역에서만 실행됩니다'],
  faults: ['{0} fault|{0} faults', '문제 {0}개'],
  healthy: ['No faults', '문제 없음'],
  checkAgain: ['Check Again', '다시 검사'],
  fault: ['Fault', '문제'],
  note: ['Note', '참고'],
  setUp: ['Set Up…', '설정…'],
  resume: ['Resume', '다시 시작'],
  forget: ['Forget These Faults', '오류 기록 지우기'],
  copy: ['Copy the Command', '명령 복사'],
  copied: ['Copied the command', '명령을 복사함'],
  program: ['Program', '프로그램'],
  notOnPath: ['Not on PATH', 'PATH에 없음'],
  hooks: ['Hooks', '훅'],
  none: ['Not set up', '설정되지 않음'],
  lastFired: ['Last fired here', '마지막 실행'],
  notYet: ['not yet', '아직 없음'],
  notRegistered: ['not registered', '등록 안 됨'],
});
