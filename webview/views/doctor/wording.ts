import type { Finding, FindingCode } from '../../../src/agents/doctor/findings';
import { language } from '../../language/translate';

const RUN = '"{command}" 명령을 실행하세요.';
const TRUST =
  '터미널에서 {agent} 실행 후 "Hooks need review"에서 "Trust all and continue"를 선택하세요. 패널에서는 묻지 않습니다.';

/** The English is the command's own. `{name}` stands for one of the finding's values. */
export const KOREAN_FINDINGS: Partial<Record<FindingCode, readonly [message: string, fix: string]>> = {
  'no-agent': ['PATH에서 에이전트를 찾지 못했습니다.', '다음 중 하나를 설치하세요: {agents}'],
  'agent-not-on-path': [
    '{agent} 설정은 되어 있지만 "{program}" 프로그램이 PATH에 없습니다.',
    'Carryover에서 시작하려면 PATH에 추가하세요. 훅은 그대로 동작합니다.',
  ],
  'not-set-up': ['{agent}: 설치되어 있지만 Carryover에 연결되지 않았습니다.', RUN],
  'hooks-missing': ['{agent}: 여기서 시작된 적이 있지만 훅이 없습니다.', RUN],
  'hooks-incomplete': ['{file}에 다음 훅이 없습니다: {events}', RUN],
  'hooks-outdated': [
    '{file} 파일은 이전 버전의 Carryover가 쓴 것이어서 일부 셸이나 에이전트에서 동작하지 않을 수 있습니다.',
    RUN,
  ],
  'hooks-untrusted': ['{agent}에서 신뢰하지 않아 건너뛰는 훅이 있습니다: {events}', TRUST],
  'hooks-changed': ['{agent}에서 신뢰한 뒤에 내용이 바뀌어 건너뛰는 훅이 있습니다: {events}', TRUST],
  'hooks-disabled': [
    '{file}의 {setting} 설정이 훅을 끄고 있습니다.',
    '그 설정을 지우고 {agent} 실행을 다시 시작하세요.',
  ],
  'folder-untrusted': [
    '{agent}에서 {folder} 폴더를 신뢰하지 않아 훅이 실행되지 않습니다.',
    '그 폴더에서 {agent} 실행 후, 물어볼 때 신뢰를 선택하세요.',
  ],
  'hooks-silent': [
    '{agent}: {session} 세션에서 작업 중인데 훅이 한 번도 실행되지 않았습니다.',
    '{agent}의 다른 문제를 고친 뒤 다시 시작하세요.',
  ],
  'approval-missing': ['{file}에서 읽기와 기록 명령을 모두 허용하지 않아 {agent}에서 승인을 물을 수 있습니다.', RUN],
  'agent-settings-unreadable': ['{cause}', '그 파일을 고치세요.'],
  'launcher-missing': ['{file} 파일이 없어 모든 훅이 아무 일도 하지 않습니다.', RUN],
  'launcher-broken': ['{file} 파일을 실행할 수 없습니다: {cause}', RUN],
  'launcher-outdated': ['훅은 Carryover {installed} 버전을 실행하는데, 현재 버전은 {version}입니다.', RUN],
  'scripts-refused': [
    'PowerShell에서 스크립트를 실행할 수 없어 에이전트가 cmd를 거쳐 기록합니다. 내용이 잘릴 수 있고, 매번 승인을 묻습니다.',
    'PowerShell 7을 설치하거나 "Set-ExecutionPolicy -Scope CurrentUser RemoteSigned"를 실행한 뒤 "{command}" 명령을 실행하세요.',
  ],
  'hook-faults': [
    '지난 하루 동안 훅 오류가 {count}번 있었습니다. 가장 최근({time}): {cause}',
    '원인을 고친 뒤 "{command}" 명령을 실행하세요. 전체 내역은 {file}에 있습니다.',
  ],
  paused: ['이 프로젝트에서 훅이 일시 중지되어 있습니다.', RUN],
  'switched-off': [
    'CARRYOVER=off 때문에 여기서 시작한 에이전트의 훅이 동작하지 않습니다.',
    'CARRYOVER 변수를 해제하세요.',
  ],
  'no-session': ['이 프로젝트에 세션이 없어 훅이 아무것도 전달하지 않습니다.', RUN],
  'settings-problem': ['{file}:{line}: {cause}', '그 줄을 고치세요.'],
  'merge-driver-idle': ['병합 드라이버가 켜져 있는데 {file} 파일이 없어 git이 기록을 줄 단위로 병합합니다.', RUN],
};

export function wordingOf({ code, values, message, fix }: Finding): readonly string[] {
  const korean = language() === 'ko' ? KOREAN_FINDINGS[code] : undefined;
  const filled = (text: string): string => text.replace(/\{(\w+)\}/g, (mark, name: string) => values[name] ?? mark);
  return korean?.map(filled) ?? [message, fix];
}
