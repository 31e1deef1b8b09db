import { errors } from 'playwright-core';
import { waitFor } from '../agents/wait.js';

/** What a person does in the editor's page. */
export function workbenchOf(page) {
  const quickInput = page.locator('.quick-input-widget');
  const row = (label) => quickInput.locator('.quick-input-list').getByText(label, { exact: true }).first();
  const terminal = page.locator('.terminal-wrapper.active .xterm:visible').last();

  // An open palette never lists a command that arrives later, and closes when a webview that has just loaded takes the
  // focus. So each try opens it afresh, and waits longer than the last.
  async function pickFromPalette(typed, label) {
    let tries = 0;
    async function attempt() {
      const briefly = { timeout: 1000 * ++tries };
      try {
        // A shortcut would go to whichever terminal or webview has the focus.
        await page.locator('.command-center-center').click(briefly);
        await quickInput.locator('.quick-input-box input').fill(typed, briefly);
        await row(label).waitFor(briefly);
        // Long, since a click that was only slow would run the command twice.
        await row(label).click({ timeout: 20_000 });
        return true;
      } catch (error) {
        if (!(error instanceof errors.TimeoutError)) throw error;
        await page.keyboard.press('Escape');
        return false;
      }
    }
    await waitFor(attempt, { timeoutMs: 90_000, describe: () => `"${label}" in the palette` });
  }

  async function describeTerminal() {
    if ((await terminal.count()) > 0) return `It shows:\n${await terminalText()}`;
    const others = await page.locator('.notification-toast, .quick-input-widget:visible').allInnerTexts();
    return ['No terminal is in sight.', ...others].join('\n');
  }

  async function terminalText() {
    const rows = await terminal.locator('.xterm-rows > div').allTextContents();
    return rows
      .map((text) => text.replaceAll('\u00a0', ' ').trimEnd())
      .join('\n')
      .trimEnd();
  }

  return {
    command: (title) => pickFromPalette(`>${title}`, title),
    pick: (label) => row(label).click(),
    async answer(text) {
      await quickInput.locator('.quick-input-box input').fill(text);
      await page.keyboard.press('Enter');
    },
    /** Answers once the quick pick or input box shows `prompt`, so that the text cannot land in the one before. */
    async answerTo(prompt, text) {
      await quickInput.getByText(prompt).or(quickInput.getByPlaceholder(prompt)).first().waitFor();
      await quickInput.locator('.quick-input-box input').fill(text);
      await page.keyboard.press('Enter');
    },
    async openFile(name) {
      // Quoted, so that it has one match: rows are reused, and a loose match that comes later could take the click.
      await pickFromPalette(`"${name}"`, name.split('/').at(-1));
      await page.locator(`.editor-instance .monaco-editor.focused[data-uri$="${name}"]`).waitFor();
    },
    showSidebar: () => page.locator('.activitybar a[aria-label^="Carryover"]').click(),
    quickInput,
    dialog: page.locator('.monaco-dialog-box'),
    notifications: page.locator('.notification-toast'),
    statusBar: page.locator('.part.statusbar'),
    webview: (index = 0) => page.frameLocator(`iframe.webview:visible >> nth=${index}`).frameLocator('#active-frame'),
    terminalText,
    waitForTerminal(pattern) {
      const probe = async () => pattern.exec(await terminalText());
      return waitFor(probe, {
        describe: async () => `${pattern} in the terminal. ${await describeTerminal()}`,
      });
    },
    async typeInTerminal(line) {
      await terminal.click();
      // An agent takes an Enter that it reads together with a burst of keys for part of a paste.
      await page.keyboard.type(line, { delay: 15 });
      const unwrapped = (text) => text.replace(/\s/g, '');
      await waitFor(async () => unwrapped(await terminalText()).includes(unwrapped(line)), {
        describe: async () => `"${line}" to be echoed. ${await describeTerminal()}`,
      });
      await page.keyboard.press('End');
      await page.keyboard.press('Enter');
    },
    screenshot: (file) => page.screenshot({ path: file }),
  };
}
