import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject } from '../support/cli.js';
import { cardIn, openEditor, unfold } from '../support/editor/index.js';

// In Korean, which shows that the editor finds both the manifest's translations and the code's.
const FILES = {
  'TICKETS.md': '# 할 일\n\n- [ ] T-001 로그인 화면 (진행 중)\n- [ ] T-002 로그아웃\n- [x] T-003 회원 가입\n',
  'docs/DECISIONS.md': '# 결정\n\n## Active\n\n- D-001 JWT를 쓴다\n',
  'store/user/index.js': '',
};
let project, editor;

beforeAll(async () => {
  project = createProject(FILES, { keep: true });
  editor = await openEditor({ folder: project.root, extensionPath: '.', home: project.home, locale: 'ko' });
});

afterAll(async () => {
  await editor?.close();
  project?.remove();
});

test('a web project’s own store/ does not activate the extension', async () => {
  await editor.command('Developer: Show Running Extensions');
  const running = editor.page.locator('.runtime-extensions-editor .extension');
  // This one starts after all that a workspace's files activate.
  await running.getByText('Merge Conflict').first().waitFor();
  expect(await running.getByText('Carryover').count()).toBe(0);
});

test('the welcome view makes a board of a root TICKETS.md in one click', async () => {
  await editor.showSidebar();
  await editor.page.getByRole('button', { name: '에이전트 세션 시작' }).waitFor();
  await editor.page.locator('.sidebar').getByText('티켓 3개').click();
  await cardIn(editor, '진행 중', 'T-001').waitFor();
  await editor.statusBar.getByText('T-001 로그인 화면').waitFor();
  expect(project.read('TICKETS.md')).toBe(FILES['TICKETS.md']);
  expect(project.read('store/main/PLANS.md')).toContain('## 목표');
});

test('the other files are offered once that view is gone', async () => {
  // A toast hides itself after a while.
  await editor.command('Notifications: Show Notifications');
  const notices = editor.page.locator('.notifications-center .notification-list-item');
  await notices.filter({ hasText: 'docs/DECISIONS.md' }).getByRole('button', { name: '연결' }).click();
  await editor.page.keyboard.press('Escape');
  await expect.poll(() => project.json('show').decisions).toMatchObject([{ title: 'JWT를 쓴다' }]);
});

test('the board follows the adopted file', async () => {
  project.write('TICKETS.md', FILES['TICKETS.md'].replace('[ ] T-002', '[x] T-002'));
  await unfold(editor, '완료');
  await cardIn(editor, '완료', 'T-002').waitFor();
});

test('with no agent installed, Start Agent Session says so before it asks anything', async () => {
  await editor.command('Carryover: 에이전트 세션 시작');
  await editor.notifications.getByText('에이전트를 찾지 못했습니다').waitFor();
});
