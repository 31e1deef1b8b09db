import fs from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject, writeFiles } from '../support/cli.js';
import { cardIn, openEditor, unfold } from '../support/editor/index.js';

const TICKETS = 'store/login/TICKETS.md';
const AGENT = { env: { CLAUDE_CODE_SESSION_ID: 'c1', CARRYOVER_SESSION: 'login' } };
const MARKUP = '[x](command:workbench.action.closeFolder) $(bug) <b>b</b>';
const list = (...lines) => `# TICKETS.md\n\n${lines.map((line) => `- ${line}\n`).join('')}`;
const visibleText = async (locator) => (await locator.allInnerTexts()).join('\n').replaceAll('\u200b', '');
let project, editor;

async function writeTickets(...lines) {
  project.write(TICKETS, list(...lines));
  await editor
    .webview()
    .getByText(lines[0].replace(/^\[.\] T-\d+ | \(.*\)$/g, ''))
    .first()
    .waitFor();
}

async function typeAtEnd(text) {
  await editor.openFile(TICKETS);
  await editor.page.keyboard.press('Control+End');
  await editor.page.keyboard.insertText(text);
  await editor.page.locator('.tab.active.dirty').waitFor();
}

/** Its id follows those of the tickets that were written over, which are not used again. */
const KEPT = /T-00[3-5](?= Kept for later)/;

beforeAll(async () => {
  project = createProject({ [TICKETS]: list('[ ] T-001 Endpoint') }, { name: 'api', git: true, keep: true });
  const folders = [{ path: 'api' }, { path: 'web' }];
  writeFiles(project.scratch, { 'both.code-workspace': JSON.stringify({ folders }), 'web/store/user/index.js': '' });
  const workspaceFile = project.path('../both.code-workspace');
  const settings = { 'files.autoSave': 'off', 'editor.autoIndent': 'none' };
  editor = await openEditor({ workspaceFile, extensionPath: '.', home: project.home, settings });
  await editor.showSidebar();
  await cardIn(editor, 'To do', 'T-001').waitFor();
});

afterAll(async () => {
  await editor?.close();
  project?.remove();
});

test('the board follows a save by rename, and the second of two saves in 10 ms', async () => {
  project.write('next', list('[x] T-001 Endpoint'));
  fs.renameSync(project.path('next'), project.path(TICKETS));
  await unfold(editor, 'Done');
  await cardIn(editor, 'Done', 'T-001').waitFor();

  project.write(TICKETS, list('[ ] T-001 First save'));
  setTimeout(() => project.write(TICKETS, list('[ ] T-001 Second save')), 10);
  await expect.poll(() => visibleText(cardIn(editor, 'To do', 'T-001'))).toContain('Second save');
});

test('the board follows git checkout', async () => {
  for (const branch of ['one', 'two']) {
    project.git('checkout', '-qb', branch);
    await writeTickets(`[ ] T-001 On branch ${branch}`);
    project.git('add', '.');
    project.git('commit', '-qm', branch);
  }
  project.git('checkout', '-q', 'one');
  await expect.poll(() => visibleText(cardIn(editor, 'To do', 'T-001'))).toContain('On branch one');
});

test('a board edit and unsaved changes to the same file both survive', async () => {
  await writeTickets('[ ] T-001 Dragged', '[x] T-002 Finished');
  await typeAtEnd('- [ ] T-003 Typed by hand\n');
  await cardIn(editor, 'To do', 'T-001').dragTo(cardIn(editor, 'Done', 'T-002'));
  await expect.poll(() => project.read(TICKETS)).toContain('- [x] T-001 Dragged\n');
  expect(project.read(TICKETS)).toContain('- [ ] T-003 Typed by hand\n');
  await editor.page.locator('.editor-instance .view-line', { hasText: /\[x\]\sT-001/ }).waitFor();
});

test('where the unsaved file has also changed on disk, nothing is written until the person has chosen', async () => {
  await typeAtEnd('- [ ] T-004 Draft\n');
  await writeTickets('[ ] T-001 From the agent');
  await editor.command('Carryover: Add Ticket');
  await editor.answerTo('What is to be done?', 'Kept for later');
  await editor.notifications.getByText('has unsaved changes that could not be saved').waitFor();
  expect(project.read(TICKETS)).toBe(list('[ ] T-001 From the agent'));
  expect(await visibleText(editor.page.locator('.editor-instance .view-line'))).toMatch(/T-004\sDraft/);

  await editor.command('File: Revert File');
  await editor.page.locator('.tab.active.dirty').waitFor({ state: 'hidden' });
  await editor.notifications.getByRole('button', { name: 'Try Again' }).click();
  await expect.poll(() => project.read(TICKETS)).toMatch(KEPT);
  await editor.page.locator('.editor-instance .view-line', { hasText: /Kept\sfor\slater/ }).waitFor();
});

test('a ticket that an agent blocks is announced as text, and one that the person blocks is not', async () => {
  // The Problems panel and the notification read the file together, so its count tells that a save has been judged.
  const judged = (problems) =>
    editor.statusBar
      .getByLabel(problems ? `Warnings: ${problems}` : 'No Problems')
      .first()
      .waitFor();
  // A save that has reached the disk, and that the editor has not yet reported.
  const unreported = '- [ ] T-006 Slowly (Blocked: mine too)\n  - tickets/gone.md\n';
  await typeAtEnd(unreported);
  project.write(TICKETS, project.read(TICKETS) + unreported);
  await judged(1);
  await editor.command('File: Revert File');
  await editor.page.locator('.tab.active.dirty').waitFor({ state: 'hidden' });

  await typeAtEnd('- [ ] T-007 By hand (Blocked: mine)\n  - tickets/missing.md\n');
  await editor.command('File: Save');
  await editor.page.locator('.tab.active.dirty').waitFor({ state: 'hidden' });
  await judged(2);
  project.ok('ticket', 'block', 'T-001', 'by command');
  const [kept] = KEPT.exec(project.read(TICKETS));
  project.ok('ticket', 'block', kept, MARKUP, AGENT);

  const toasts = editor.notifications.filter({ hasText: /blocked in/i });
  await expect.poll(() => visibleText(toasts)).toContain(`Blocked in login: ${kept} Kept for later (${MARKUP})`);
  expect(await toasts.count(), await visibleText(toasts)).toBe(1);
  expect(await toasts.locator('.notification-list-item-message a').count()).toBe(0);
  await toasts.getByRole('button', { name: 'Show Ticket' }).click();
  await cardIn(editor, 'Blocked', kept).waitFor({ state: 'hidden' });
  await editor.webview().getByText('Kept for later').filter({ visible: true }).first().waitFor();
});

test('a title with markup is text in the status bar and in a hover', async () => {
  project.ok('ticket', 'add', `$(bug) ${MARKUP}`, '--start');
  await expect.poll(() => visibleText(editor.statusBar)).toContain('T-008 $(bug) [x](command:');
  project.write('store/login/PLANS.md', 'T-008');
  await editor.openFile('store/login/PLANS.md');
  await editor.page.locator('.editor-instance .view-line', { hasText: /^T-008$/ }).waitFor();
  await editor.command('Show or Focus Hover');
  const hover = editor.page.locator('.monaco-hover .rendered-markdown:visible');
  await expect.poll(() => visibleText(hover)).toContain(MARKUP);
  expect(await hover.locator('a, .codicon').count()).toBe(0);
});

test('a store made after start-up in a second folder is found, searched, selected and remembered', async () => {
  project.write(
    '../web/store/login/TICKETS.md',
    list('[ ] T-001 Form', '[ ] T-002 Errors\n  - 비밀번호가 틀리면 알린다'),
  );
  await editor.command('Carryover: Search Records');
  await editor.quickInput.getByText('Search login').waitFor();
  await editor.quickInput.locator('input[type=text]').fill('비밀번호를');
  await editor.quickInput.locator('.quick-input-list').getByText('Search All Sessions').click();
  await editor.quickInput.getByText('To do · web · login').click();
  await editor.webview().getByText('비밀번호가 틀리면').filter({ visible: true }).first().waitFor();

  // The editor writes its memory a moment after a change; a reload by command waits for that.
  await Promise.all([editor.page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
  await editor.command('Carryover: Add Failed Attempt');
  await editor.answerTo('What was tried?', 'An alert');
  await editor.answerTo('Why did it fail?', 'It takes the focus');
  await editor.answerTo('What should be done instead?', '');
  await expect.poll(() => project.json('-C', '../web', 'show').failures).toMatchObject([{ why: 'It takes the focus' }]);
  expect(project.json('show').failures).toEqual([]);
});
