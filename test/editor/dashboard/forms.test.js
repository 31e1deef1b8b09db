import path from 'node:path';
import { expect, test } from 'vitest';
import { createProject, writeFiles } from '../../support/cli.js';
import { findDashboard, showView } from './dashboard.mjs';
import { chooseFromMenu } from './menus.mjs';
import { button, keysIn, seriousFaults, shareEditor } from './sessions.js';

const shared = shareEditor({
  git: true,
  programs: { codex: '#!/bin/sh\necho "on $CARRYOVER_SESSION."; read -r line\n' },
});

const TICKETS = { 'TICKETS.md': '- [ ] T-001 Login\n- [ ] T-002 로그아웃\n' };
const choose = (menu, item) => chooseFromMenu(shared.tab, button(shared.tab, menu), item);
const field = (name) => shared.tab.getByRole('textbox', { name, exact: true });
const shown = (session) => JSON.parse(session.run('show', '--json'));

test('an opened decision shows what it has and one Add field, and tickets are linked from either side by a picker', async () => {
  const { tab, page } = shared;
  const session = await shared.show(TICKETS, 'decisions');
  session.run('decision', 'add', 'Use JWT', '--why', 'No shared store');
  const card = session.record('D-001');
  await button(card, 'All fields of D-001').click();
  await expect.poll(() => card.locator('.label').allInnerTexts()).toEqual(['Rationale', 'Date']);
  expect(await card.getByText('Add').allInnerTexts()).toEqual([expect.stringContaining('Add field')]);

  await choose('Add field', 'Tickets');
  await field('Find by id or title').fill('로그');
  await expect.poll(() => tab.getByRole('dialog').locator('.row-link').allInnerTexts()).toEqual(['T-002\n로그아웃']);
  expect(await seriousFaults(tab, 'picker')).toEqual([]);
  await page.keyboard.press('Enter');
  await button(card, 'T-002 로그아웃').waitFor();

  await showView(tab, 'board');
  await session.record('T-001').click();
  await button(tab, 'Link a decision').click();
  await button(tab.getByRole('dialog'), 'D-001 Use JWT').click();
  await button(tab.getByRole('group', { name: 'Decisions' }), 'D-001 Use JWT').click();
  await button(card, 'T-001 Login').waitFor();
  await button(card, 'Unlink T-002').click();
  await expect.poll(() => JSON.parse(session.run('decision', 'show', 'D-001', '--json')).tickets).toEqual(['T-001']);
});

test('Supersede on two decisions in turn gives each a fresh form', async () => {
  const session = await shared.show(TICKETS, 'decisions');
  session.run('decision', 'add', 'Use JWT', '--path', 'src/auth/**');
  session.run('decision', 'add', 'Use Postgres');
  await choose('More actions for D-001', 'Supersede');
  await expect.poll(() => field('Paths').inputValue()).toBe('src/auth/**');
  await field('Title').fill('Use sessions');
  await choose('More actions for D-002', 'Supersede');
  const values = () => Promise.all(['Title', 'Paths', 'Supersedes'].map((name) => field(name).inputValue()));
  await expect.poll(values).toEqual(['', '', 'D-002']);
});

test('the timeline merges progress, logs and steps by time, filters them, and refuses an empty Wrap Up', async () => {
  const { tab } = shared;
  const session = await shared.show(
    {
      'PROGRESS.md': '## 2025-02-02 18:00\n\n### Next\n\n- Draw it\n\n## 2025-02-04 18:00\n\n### Next\n\n- Ship it\n',
      'logs/2025-02-03_0900.md': '## What I did\n- Drew the form\n',
    },
    'timeline',
  );
  session.run('step', 'plan', 'DONE', 'agreed');
  const rows = async () => (await tab.locator('[data-record]').allInnerTexts()).join('\n');
  await expect.poll(rows).toMatch(/agreed[^]*Ship it[^]*Drew the form[^]*Draw it/);
  await button(tab, 'Logs').click();
  await expect.poll(() => keysIn(tab)).toEqual(['2025-02-03_0900']);

  await button(tab.locator('.toolbar'), 'Wrap Up').click();
  await button(tab.getByRole('form'), 'Add').click();
  await tab.getByRole('alert').getByText('Fill in at least one of Did, Discovered and Next up.').waitFor();
  expect(await keysIn(tab)).toEqual(['2025-02-03_0900']);
});

test('a double click on Reject in the inbox rejects one item, which Undo brings back', async () => {
  const { tab, page } = shared;
  const session = await shared.show(TICKETS, 'inbox');
  for (const title of ['One', 'Two', 'Six']) session.run('decision', 'add', title, '--by', 'agent');
  await expect.poll(() => keysIn(tab)).toHaveLength(3);
  await button(tab, 'Reject').first().click();
  await expect.poll(() => keysIn(tab)).toHaveLength(2);
  // The second half, now that the next item's button is under the pointer.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  // Changes run in turn, so this one comes after any that the click made.
  await button(tab, 'Dismiss').last().click();
  await tab.getByText('Dismissed 1 item').waitFor();
  const active = () => shown(session).decisions.filter(({ status }) => status === 'active');
  expect(active()).toHaveLength(2);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect.poll(() => keysIn(tab)).toHaveLength(3);
  expect(active()).toHaveLength(3);
});

test('wrong input is refused in the words of its field, with no flag or command, and nothing is written', async () => {
  const { tab } = shared;
  const failures = '## F-001 Cookies\n- Why: origin\n';
  const session = await shared.show({ ...TICKETS, 'FAILURES.md': failures }, 'decisions');
  session.run('decision', 'add', 'Use JWT');
  const before = session.run('show', '--json');
  async function expectRefusal(name, text, words) {
    await field(name).fill(text);
    await field(name).press('Control+Enter');
    await expect.poll(() => tab.getByRole('alert').allInnerTexts()).toEqual([expect.stringContaining(words)]);
    expect(await tab.getByRole('alert').innerText()).not.toMatch(/--|carryover/);
  }
  const cancel = () => button(tab, 'Cancel').click();

  await button(tab, 'All fields of D-001').click();
  await button(tab, 'Edit Date').click();
  for (const date of ['soon', '2026-02-31', '2026-03-01 25:00'])
    await expectRefusal('Date', date, 'The date must be a day that exists');
  await cancel();
  await button(tab.locator('.toolbar'), 'New Decision').click();
  await field('Title').fill('Use sessions');
  await expectRefusal('Supersedes', 'D-077', 'No decision D-077');
  await cancel();

  await showView(tab, 'failures');
  await button(tab, 'Edit Why it failed').click();
  await expectRefusal('Why it failed', ' ', 'Why it failed cannot be empty.');
  await cancel();

  await showView(tab, 'evidence');
  await button(tab, 'Add a Fact').last().click();
  await field('What is so').fill('Tokens last an hour');
  await field('File').fill(`store/${session.id}/TICKETS.md`);
  await expectRefusal('Expires', '2026-02-31', 'Expires must be a day that exists');
  await field('Expires').fill('');
  await expectRefusal('File', 'no/such.md', 'no/such.md');
  await cancel();

  await showView(tab, 'sessions');
  await button(tab, 'New Session').click();
  await expectRefusal('Name', 'First', 'There is already a session First.');
  await cancel();
  await choose(`More actions for ${session.id}`, 'Continue as a New Session…');
  await expectRefusal('Name', 'first', 'There is already a session first.');
  expect(session.run('show', '--json')).toBe(before);
});

test('the palette makes the session that was meant, or nothing, and a start opens the sidebar', async () => {
  const { editor, project, page } = shared;
  const sessions = () => project.json('session', 'list').sessions.map(({ id }) => id);
  project.ok('session', 'new', 'billing');
  await editor.command('Carryover: New Session');
  await editor.answerTo('Name the session', 'billing');
  await editor.quickInput.getByText('There is already a session "billing"').waitFor();
  await page.keyboard.press('Escape');

  async function startOnBill() {
    await editor.command('Carryover: Start Agent Session');
    await editor.answerTo('Pick a session, or type a new name', 'bill');
    await editor.answerTo('What is the goal?', '');
  }
  // The hooks are the user's own, so a second project lacks only its instructions.
  const other = createProject();
  other.ok('setup', 'codex', { env: { HOME: project.home } });
  await startOnBill();
  await editor.dialog.getByText('AGENTS.md').waitFor();
  await button(editor.dialog, 'Set Up').click();
  await editor.quickInput.getByText('Should store/ go into git?').waitFor();
  await page.keyboard.press('Escape');
  await editor.quickInput.waitFor({ state: 'hidden' });
  expect(project.read('AGENTS.md')).toContain('carryover');

  await editor.command('Carryover: Start Agent Session');
  await editor.quickInput.getByText('billing').waitFor();
  expect([sessions().includes('bill'), await page.locator('.xterm').count()]).toEqual([false, 0]);
  await page.keyboard.press('Escape');

  await startOnBill();
  await editor.pick('Commit it');
  await editor.waitForTerminal(/on bill\./);
  await (await findDashboard(page, 'sidebar')).locator('h1').getByText('bill', { exact: true }).waitFor();
});

test("Show the Lines shows only our rules as added to the user's one-line allow list", async () => {
  const { editor, project, page } = shared;
  const settings = path.join(project.home, '.claude/settings.json');
  writeFiles(project.home, { '.claude/settings.json': '{ "permissions": { "allow": ["Bash(make mine)"] } }\n' });
  await editor.command('Carryover: Set Up an Agent');
  await editor.pick('Claude Code');
  await button(editor.dialog, 'Show the Lines').click();
  await editor.quickInput.getByText('Set Up', { exact: true }).waitFor();
  await page.keyboard.press('Escape');

  // The editor draws only the lines in sight, so its own search counts them.
  await page.locator('.editor-instance .view-lines').click();
  await page.keyboard.press('Control+f');
  const find = page.locator('.editor-instance .find-widget');
  for (const [text, count] of [
    ['ticket add', / of \d+$/],
    ['make mine', /^No results$/],
  ]) {
    await find.getByRole('textbox', { name: 'Find' }).fill(text);
    await expect.poll(() => find.locator('.matchesCount').innerText()).toMatch(count);
  }
  expect(project.read(settings)).not.toContain('carryover');
});
