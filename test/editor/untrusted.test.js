import fs from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject, snapshot } from '../support/cli.js';
import { cardIn, openEditor } from '../support/editor/index.js';

let project, editor, before;

beforeAll(async () => {
  project = createProject({ 'store/login/TICKETS.md': '- [ ] T-001 Endpoint (In progress)\n' }, { keep: true });
  before = snapshot(project.root);
  const settings = { 'security.workspace.trust.startupPrompt': 'never' };
  editor = await openEditor({ folder: project.root, extensionPath: '.', home: project.home, settings, trust: false });
});

afterAll(async () => {
  await editor?.close();
  project?.remove();
});

test('an untrusted workspace is shown and searched', async () => {
  await editor.statusBar.getByText('Restricted Mode').waitFor();
  await editor.statusBar.getByText('T-001 Endpoint').waitFor();
  await editor.showSidebar();
  await cardIn(editor, 'In progress', 'T-001').waitFor();
  await editor.command('Carryover: Search Records');
  await editor.quickInput.getByText('Search login').waitFor();
  await editor.quickInput.locator('input[type=text]').fill('endpoint');
  await editor.quickInput.getByText('T-001 Endpoint').waitFor();
  await editor.page.keyboard.press('Escape');
});

test('it offers no command that writes or starts, and refuses one that is reached anyway', async () => {
  await editor.page.locator('.command-center-center').click();
  await editor.quickInput.locator('input[type=text]').fill('>Carryover: ');
  await editor.quickInput.getByText('Carryover: Search Records').waitFor();
  const offered = await editor.quickInput.locator('.label-name').allTextContents();
  expect(offered.filter((title) => /^Carryover: (Start|New|Add|Adopt|Set Up|Remove|Pause)/.test(title))).toEqual([]);

  await editor.command('Carryover: Get Started');
  await editor.page.locator('.gettingStartedContainer').getByText('Start Agent Session', { exact: true }).click();
  await editor.notifications.getByText('This workspace is not trusted').waitFor();
  expect(snapshot(project.root)).toEqual(before);
  expect(fs.existsSync(project.path('../home/.carryover'))).toBe(false);
});

test('once it is trusted, it can be written', async () => {
  await editor.command('Workspaces: Manage Workspace Trust');
  await editor.page
    .locator('.workspace-trust-editor')
    .getByRole('button', { name: /^Trust\b/ })
    .first()
    .click();
  await editor.statusBar.getByText('Restricted Mode').waitFor({ state: 'hidden' });
  await editor.page.locator('.monaco-modal-editor-block .codicon-close').click();
  await editor.command('Carryover: Add Decision');
  await editor.answerTo('What did you decide?', 'Use JWT');
  await editor.answerTo('Why?', 'No shared store');
  await expect
    .poll(() => project.json('show').decisions)
    .toMatchObject([{ title: 'Use JWT', by: 'user', why: 'No shared store' }]);
});
