import { expect, onTestFinished, test } from 'vitest';
import { startScriptedModel } from '../support/agents/index.js';
import { cardIn, openEditor } from '../support/editor/index.js';
import { boardOfThree, THREE_TICKETS } from '../support/run.js';
import { EXTENSION, openSidebar } from './dashboard/dashboard.mjs';

test('the board is run, stopped, run again and steered from the dashboard, and one notification opens the summary', async () => {
  const project = boardOfThree('claude');
  let goOn;
  const mayGoOn = new Promise((resolve) => (goOn = resolve));
  const never = () => new Promise(() => undefined);
  const script = [never, ...THREE_TICKETS(project, { beforeSecondTry: () => mayGoOn })];
  const model = await startScriptedModel({ agent: 'claude', cwd: project.root, home: project.home, script });
  onTestFinished(model.close);
  const editor = await openEditor({ folder: project.root, extensionPath: EXTENSION, env: model.env });
  onTestFinished(editor.close);
  const board = await openSidebar(editor, 300);
  const notices = editor.notifications;
  async function pressRun(...options) {
    await board.getByRole('button', { name: /^Run:/ }).click();
    await editor.quickInput.getByPlaceholder('Press Enter to run').waitFor();
    for (const option of options) await editor.quickInput.getByText(option).click();
    await editor.quickInput.getByRole('button', { name: 'OK' }).click();
  }

  await pressRun();
  await model.waitForTurn();
  await cardIn(editor, 'In progress', 'T-001').getByText('Try 1/3').waitFor();
  await board.getByRole('button', { name: 'Stop the run' }).click();
  await notices.getByText('It was stopped').waitFor();
  await cardIn(editor, 'To do', 'T-001').waitFor();
  await editor.command('Notifications: Clear All Notifications');

  await pressRun('Commit each finished ticket');
  await cardIn(editor, 'In progress', 'T-001').getByText('Try 2/3 · test failed').waitFor({ timeout: 120_000 });
  await model.waitForTurn(({ text }) => text.includes('An earlier try'));
  const quickAdd = board.getByRole('textbox', { name: 'Add a ticket' });
  await quickAdd.fill('Typed meanwhile');
  await quickAdd.press('Enter');
  await cardIn(editor, 'To do', 'T-004').waitFor();
  model.addSteps({ shell: '~/.carryover/bin/carryover ticket done T-004' });
  goOn();
  await model.waitForTurn(({ text }) => /has just changed[^]*Typed meanwhile/.test(text));

  await notices.getByText('3 of 4 tickets done').waitFor({ timeout: 180_000 });
  expect(await notices.count()).toBe(1);
  await notices.getByRole('button', { name: 'Open Summary' }).click();
  await editor.page.locator('.editor-instance').getByText('Which colour should it have?').first().waitFor();
  expect(project.git('log', '--format=%s')).toBe('Say so\nAdd two and two\nBegin\n');
});
