// A dashboard's menu closes when its frame loses the focus, and the editor moves the focus unasked: when it restores a
// tab, and again when a webview has loaded. So whatever uses a menu is ready to open it again.
import { errors } from 'playwright-core';
import { waitFor } from '../../support/agents/wait.js';

const PATIENCE = { timeout: 5000 };

/** Repeats `open` and `use` until `use` gives something truthy, and returns that. */
export function withMenu(frame, open, use) {
  const menu = frame.getByRole('menu');
  async function attempt() {
    if ((await menu.count()) === 0) await open();
    const result = await use();
    // An open menu never lists an item that arrives later.
    if (!result) await menu.evaluateAll((all) => all.forEach((each) => each.ownerDocument.activeElement.blur()));
    return result;
  }
  return waitFor(attempt, { describe: () => `a menu to stay open for ${use}` });
}

/** Whether it heard the click. If it goes between the press and the release, Playwright still reports success. */
async function clickIfThere(frame, locator) {
  const heard = await frame.evaluateHandle(() => ({ click: false }));
  const listen = (all, note) => all.map((each) => each.addEventListener('click', () => (note.click = true))).length;
  if ((await locator.evaluateAll(listen, heard)) === 0) return false;
  try {
    await locator.click(PATIENCE);
  } catch (error) {
    if (!(error instanceof errors.TimeoutError)) throw error;
  }
  return heard.evaluate(({ click }) => click);
}

/** Clicks `opener` with the mouse's `button`, then the item, which is given by its name or as a locator. */
export async function chooseFromMenu(frame, opener, item, button = 'left') {
  const target = typeof item === 'string' ? frame.getByRole('menuitem', { name: item }) : item;
  await withMenu(
    frame,
    () => opener.click({ button }),
    () => clickIfThere(frame, target),
  );
}
