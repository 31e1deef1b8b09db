import fs from 'node:fs';
import path from 'node:path';
import { waitFor } from '../../support/agents/wait.js';
import { chooseFromMenu } from './menus.mjs';

export const EXTENSION = path.resolve(import.meta.dirname, '../../..');

export const VIEWS =
  'board decisions failures timeline plan briefing references evidence memory retrospective sessions doctor search inbox'.split(
    ' ',
  );

const THEMES = {
  light: ['Default Light Modern', 'vscode-light'],
  dark: ['Default Dark Modern', 'vscode-dark'],
  contrast: ['Default High Contrast', 'vscode-high-contrast'],
};

/** A page is drawn in a hidden frame first, which takes the focus when it is shown. */
const isShown = (selector) =>
  globalThis.frameElement?.id === 'active-frame' && globalThis.document.querySelector(selector) !== null;

/** The frame of the dashboard in the `sidebar` or the `tab`, once it is drawn and the editor has put it in sight. */
export function findDashboard(page, surface) {
  async function probe() {
    for (const frame of page.frames()) {
      // A frame may go away while it is being asked.
      if (await frame.evaluate(isShown, `body[data-surface="${surface}"] .app`).catch(() => false)) return frame;
    }
    return undefined;
  }
  return waitFor(probe, { timeoutMs: 60_000, describe: () => `the dashboard in the ${surface}` });
}

export async function openTab(editor, title = 'Carryover: Open Dashboard') {
  await editor.command(title);
  return findDashboard(editor.page, 'tab');
}

export async function openSidebar({ page }, width = 280) {
  await page
    .locator('.activitybar')
    .getByRole('tab', { name: /^Carryover/ })
    .click();
  const frame = await findDashboard(page, 'sidebar');
  await resizeSidebar({ page }, width);
  return frame;
}

export async function resizeSidebar({ page }, width) {
  const box = await page.locator('.part.sidebar').boundingBox();
  await page.mouse.move(box.x + box.width, 400);
  await page.mouse.down();
  await page.mouse.move(box.x + width, 400, { steps: 3 });
  await page.mouse.up();
}

export async function pickSession(frame, id) {
  const picker = frame.locator('h1 button');
  if ((await picker.innerText()).trim() === id) return;
  await chooseFromMenu(
    frame,
    picker,
    frame.getByRole('menuitem').filter({ has: frame.getByText(id, { exact: true }) }),
  );
  await picker.getByText(id, { exact: true }).waitFor();
}

/** By its name in the table of views, so that it works in either language. */
export async function showView(frame, name) {
  const [way, more] = [frame.locator(`#view-${name}`), frame.locator('.tabs > .more')];
  await more.waitFor();
  if (await way.and(frame.locator(':not([role="menuitem"])')).count()) await way.click();
  else await chooseFromMenu(frame, more, way);
  await frame.locator(`main[data-view="${name}"]:not(:has(.spinner))`).waitFor();
}

/** Through the folder's settings, which the editor applies as soon as they are saved. */
export async function setTheme(folder, frame, name) {
  const [theme, bodyClass] = THEMES[name];
  fs.mkdirSync(path.join(folder, '.vscode'), { recursive: true });
  fs.writeFileSync(path.join(folder, '.vscode/settings.json'), JSON.stringify({ 'workbench.colorTheme': theme }));
  await frame.locator(`body.${bodyClass}`).waitFor();
}
