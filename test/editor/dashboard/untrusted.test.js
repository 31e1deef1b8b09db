import { expect, test } from 'vitest';
import { showView } from './dashboard.mjs';
import { withMenu } from './menus.mjs';
import { column, keysIn, shareEditor } from './sessions.js';

const TICKETS = '- [ ] T-001 로그인\n- [ ] T-002 로그아웃\n';

const shared = shareEditor({
  files: { 'store/login/TICKETS.md': TICKETS, 'store/login/FAILURES.md': '## F-001 쿠키\n- Why: 출처\n' },
  title: 'Carryover: 대시보드 열기',
  locale: 'ko',
  trust: false,
  settings: { 'security.workspace.trust.startupPrompt': 'never' },
});

/** The editor prevents the default too, so the event is looked at and stopped before it gets there. */
const refusesRightClick = (elements) =>
  elements.some((element) => {
    const event = new window.MouseEvent('contextmenu', { bubbles: true, cancelable: true });
    element.ownerDocument.addEventListener('contextmenu', () => event.stopPropagation(), { once: true });
    return !element.dispatchEvent(event);
  });

test("the dashboard speaks the editor's language", async () => {
  await expect.poll(() => keysIn(column(shared.tab, '할 일'))).toEqual(['T-001', 'T-002']);
  expect(await shared.tab.getByRole('progressbar').getAttribute('aria-label')).toBe('2개 중 0개 완료');
});

test("a right click brings up the editor's own menu only on selected text", async () => {
  const heading = shared.tab.locator('h1');
  expect(await heading.evaluateAll(refusesRightClick)).toBe(true);
  await heading.evaluate(({ ownerDocument: page }) => page.getSelection().selectAllChildren(page.body));
  expect(await heading.evaluateAll(refusesRightClick)).toBe(false);
  await heading.evaluate(({ ownerDocument: page }) => page.getSelection().removeAllRanges());
});

test('in an untrusted workspace it follows the files, and offers no change and no agent', async () => {
  const { tab, page, project } = shared;
  await tab.getByText('읽기 전용').waitFor();
  const card = tab.locator('[data-record="T-001"]');
  for (const key of ['Alt+ArrowDown', 'F2', 'Delete']) await card.press(key);
  const items = async () => (await tab.getByRole('menuitem').allInnerTexts()).join(', ');
  const open = () => card.click({ button: 'right' });
  expect(await withMenu(tab, open, items)).toBe('열기\nEnter, 파일에서 이 줄 열기');
  // A right click on our own menu must not bring up the editor's, which would take the next click.
  await withMenu(tab, open, () => tab.getByRole('menu').evaluateAll(refusesRightClick));
  await page.keyboard.press('Escape');
  await tab.getByRole('menu').waitFor({ state: 'detached' });
  await card.click();
  await tab.getByRole('group', { name: '설명' }).waitFor();
  const offers = tab.locator('textarea, dialog, vscode-button, [draggable="true"], .codicon-edit, .codicon-play');
  expect(await offers.count()).toBe(0);
  expect(project.read('store/login/TICKETS.md')).toBe(TICKETS);

  project.write('store/login/TICKETS.md', TICKETS.replace('[ ]', '[x]'));
  await expect.poll(() => keysIn(column(tab, '완료'))).toEqual(['T-001']);
  await showView(tab, 'failures');
  await tab.getByText('출처').click();
  expect(await offers.count()).toBe(0);
});
