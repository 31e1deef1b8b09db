import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pickSession, resizeSidebar, showView, VIEWS } from '../../test/editor/dashboard/dashboard.mjs';
import { captureSidebar, onStage } from './stage.mjs';
import { agentIn } from './story.mjs';

const SIZES = [5, 40, 1000];
const WIDTHS = [250, 300];

const DAYS = {
  en: {
    goal: 'Move login to JWT without logging anyone out',
    titles: ['Login endpoint', 'Rotate refresh tokens on every use', 'Shared error module', 'Log out everywhere'],
    request: 'Move the login to JWT, and keep old cookies working for a month',
    reason: 'error codes not agreed',
    decision: 'Sign tokens with RS256',
    failure: ['Keep the token in localStorage', 'The login page runs on another origin'],
    question: 'Rotation works.\n\nShould old refresh tokens stay valid for 30 seconds, or end at once?',
    added: 'Rate-limit the login',
  },
  ko: {
    goal: '아무도 로그아웃되지 않게 로그인을 JWT로 옮긴다',
    titles: ['로그인 엔드포인트', '리프레시 토큰을 쓸 때마다 교체하기', '공통 오류 모듈', '모든 기기에서 로그아웃'],
    request: '로그인을 JWT로 옮기고 예전 쿠키는 한 달 동안 유지해 주세요',
    reason: '오류 코드가 정해지지 않음',
    decision: '토큰은 RS256으로 서명한다',
    failure: ['토큰을 localStorage에 보관', '로그인 페이지의 출처가 다르다'],
    question: '교체가 동작합니다.\n\n예전 리프레시 토큰을 30초 동안 유지할까요, 바로 만료할까요?',
    added: '로그인 요청 수 제한',
  },
};

function prepareSessions({ folder, carryover }, { goal, titles }) {
  fs.rmSync(path.join(folder, 'store'), { recursive: true });
  execFileSync('git', ['init', '--quiet'], { cwd: folder });
  for (const size of SIZES) {
    const id = `login-${size}`;
    carryover(['session', 'new', id, '--goal', goal]);
    const line = (_, at) => `- [ ] T-${String(at + 1).padStart(3, '0')} ${titles[at % titles.length]}\n`;
    fs.writeFileSync(path.join(folder, 'store', id, 'TICKETS.md'), Array.from({ length: size }, line).join(''));
  }
}

/** What the agent does while the person is away. It ends with a question. */
function workAlone(project, session, { request, reason, decision, failure, question }) {
  const { hook, run } = agentIn(project, session, `chat-${session}`);
  hook('SessionStart', { source: 'startup' });
  hook('UserPromptSubmit', { prompt: request });
  run('ticket', 'done', 'T-001');
  run('ticket', 'start', 'T-002');
  run('ticket', 'block', 'T-003', reason);
  run('decision', 'add', decision);
  run('failure', 'add', failure[0], '--why', failure[1], '--command', 'npm i store2');
  hook('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'npm i store2' } });
  const identity = ['-c', 'user.name=Example', '-c', 'user.email=example@example.com'];
  execFileSync('git', [...identity, 'commit', '--quiet', '--allow-empty', '-m', 'T-002 Rotate'], {
    cwd: project.folder,
  });
  hook('Stop', { last_assistant_message: question, stop_hook_active: true });
  return hook;
}

/** A day's work in the sidebar alone, for each size of board, shot at both widths. */
export function shootDay(into, locale) {
  const day = DAYS[locale];
  const prepare = (project) => prepareSessions(project, day);
  return onStage({ locale, viewport: { width: 900, height: 800 }, prepare, withTab: false }, async (stage) => {
    const { sidebar, editor, project } = stage;
    for (const size of SIZES) {
      const session = `login-${size}`;
      let shots = 0;
      async function shoot(name, widths = WIDTHS) {
        shots++;
        for (const width of widths) {
          await resizeSidebar(editor, width);
          await captureSidebar(stage, path.join(into, `${locale}-${size}-${shots}-${name}-${width}.png`));
        }
      }
      await pickSession(sidebar, session);
      await showView(sidebar, 'board');
      const hook = workAlone(project, session, day);
      await sidebar.locator('.need').getByText('?').waitFor();
      await shoot('return');

      hook('PermissionRequest', { tool_name: 'Bash', tool_input: { command: 'npm run migrate -- --env staging' } });
      await sidebar.locator('.news [aria-expanded]').click();
      await sidebar.locator('.need code').waitFor();
      await shoot('news');

      await sidebar.locator('[data-record="T-002"] .card-title').click();
      await sidebar.locator('.detail .row-text').first().waitFor();
      await shoot('ticket');
      await sidebar.locator('.detail .codicon-close').click();
      if (size === SIZES[0]) {
        for (const view of VIEWS.slice(1)) {
          await showView(sidebar, view);
          await shoot(view, WIDTHS.slice(0, 1));
        }
        await showView(sidebar, 'board');
      }

      hook('SessionEnd');
      await sidebar.locator('.news .codicon-check').click();
      for (const need of ['T-003', `${session}/D-001`]) {
        await sidebar.locator(`[data-need="${need}"] .need-actions button`).first().click();
        await sidebar.locator(`[data-need="${need}"]`).waitFor({ state: 'detached' });
      }
      await sidebar.locator('[data-record="T-002"]').press('Alt+ArrowRight');
      await sidebar.locator('.quick-add textarea').fill(day.added);
      await sidebar.locator('.quick-add textarea').press('Enter');
      await sidebar
        .locator('.notice')
        .getByText(`${size + 1}`)
        .waitFor();
      await shoot('evening');
    }
  });
}
