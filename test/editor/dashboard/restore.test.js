import fs from 'node:fs';
import { expect, test } from 'vitest';
import { showView } from './dashboard.mjs';
import { chooseFromMenu } from './menus.mjs';
import { button, shareEditor } from './sessions.js';

const shared = shareEditor({ git: true });

const TICKETS = '# TICKETS.md\r\n\r\n## Active\r\n\r\n* [ ] T-001 Login  \r\n* [ ] T-002 로그아웃 <!-- 급함 -->\r\n';

test('Ctrl+Z after a delete undoes the delete, and then the change before it', async () => {
  const { tab, page } = shared;
  const session = await shared.show({ 'TICKETS.md': TICKETS });
  await session.record('T-001').press('Alt+ArrowRight');
  await expect.poll(() => session.read('TICKETS.md')).toContain('(In progress)');
  const started = session.read('TICKETS.md');
  await chooseFromMenu(tab, session.record('T-002'), 'Delete…', 'right');
  await button(tab.getByRole('dialog'), 'Delete').click();
  await tab.getByText('Deleted T-002').waitFor();
  for (const text of [started, TICKETS]) {
    await page.keyboard.press('Control+z');
    await expect.poll(() => session.read('TICKETS.md')).toBe(text);
  }
  await page.keyboard.press('Control+z');
  await tab.getByText('Nothing to undo').waitFor();
});

test('the inbox brings back what a reset took, in one click that can be undone', async () => {
  const { tab, project } = shared;
  const session = await shared.show({ 'TICKETS.md': TICKETS });
  project.git('add', '-A');
  project.git('commit', '-qm', 'Work');
  session.run('ticket', 'add', 'Audit');
  const before = session.read('TICKETS.md');
  project.git('reset', '--hard');
  await showView(tab, 'inbox');
  const item = tab.getByRole('article', { name: 'T-003 Audit' });
  await item.waitFor();
  await button(item, 'Restore').click();
  await expect.poll(() => session.read('TICKETS.md')).toBe(before);
  await button(tab.getByRole('status'), 'Undo').click();
  await expect.poll(() => session.read('TICKETS.md')).toBe(TICKETS);
  await item.waitFor();
});

test('with the whole store gone, a notification offers it back', async () => {
  const { page, project } = shared;
  const session = await shared.show({ 'TICKETS.md': TICKETS });
  session.run('ticket', 'done', 'T-001');
  const before = session.read('TICKETS.md');
  fs.rmSync(project.path('store'), { recursive: true });
  await button(page.locator('.notifications-toasts'), 'Restore').click();
  await expect.poll(() => session.read('TICKETS.md')).toBe(before);
});
