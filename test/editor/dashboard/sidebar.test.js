import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { conversation, shell } from '../../support/hooks.js';
import { openSidebar, resizeSidebar, showView } from './dashboard.mjs';
import { chooseFromMenu } from './menus.mjs';
import { button, column, drag, hasFocus, keysIn, seriousFaults, shareEditor } from './sessions.js';

const shared = shareEditor({ git: true, viewport: { width: 1300, height: 800 } });
let sidebar;

beforeAll(async () => {
  sidebar = await openSidebar(shared.editor, 300);
});

const TITLES = ['Login endpoint', 'Rotate refresh tokens on every use', '모든 기기에서 로그아웃', 'Audit log'];
const MARKS = { 2: ' (⛔ Blocked: error codes not agreed)', 3: ' (In progress)' };
const tickets = (count) =>
  Array.from({ length: count }, (_, at) => `- [ ] T-${at + 1} ${TITLES[at % 4]}${MARKS[at + 1] ?? ''}\n`).join('');
const CLOSED = '- [x] T-9000 Set up\n- [ ] T-9001 Social login (Dropped: not now)\n';

const card = (key) => sidebar.locator(`[data-record="${key}"]`);
const needs = () => column(sidebar, 'Needs you');
const statusOf = (session, id) => JSON.parse(session.run('ticket', 'show', id, '--json')).status;

/** A session of the test's own, with the earlier tests' out of the inbox. */
async function show(documents, view = 'board') {
  for (const { id } of shared.project.json('session', 'list').sessions) shared.project.ok('session', 'archive', id);
  const session = await shared.show({ 'PLANS.md': '## Goal\n\nMove login to JWT\n', ...documents }, 'plan');
  await sidebar.locator('h1').getByText(session.id, { exact: true }).waitFor();
  await showView(sidebar, view);
  return session;
}

/** The cards that are whole on the screen: both corners can be hit, and no text overflows. */
const wholeCards = () =>
  sidebar.locator('.card').evaluateAll((cards) =>
    cards.flatMap((each) => {
      const { left, top, bottom } = each.getBoundingClientRect();
      const isClear = [top + 1, bottom - 1].every((y) => each.contains(document.elementFromPoint(left + 4, y)));
      const text = each.querySelector('.card-text');
      return isClear && text.scrollHeight <= text.clientHeight + 1 ? [each.dataset.record] : [];
    }),
  );

test('at 300 × 800 px the board is one list, in which twelve open tickets are whole and the closed are folded', async () => {
  await show({ 'TICKETS.md': tickets(12) + CLOSED });
  await expect.poll(wholeCards).toEqual([3, 2, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((number) => `T-${number}`));
  const sections = await sidebar.locator('.column').evaluateAll((all) => all.map((e) => e.ariaLabel));
  expect(sections).toEqual(['In progress', 'Blocked', 'To do', 'Done', 'Dropped']);
  expect(await sidebar.locator('.scroller').count()).toBe(1);

  await resizeSidebar(shared.editor, 250);
  await expect.poll(() => sidebar.evaluate(() => window.innerWidth)).toBeLessThanOrEqual(250);
  const names = sidebar.locator('.tabs button');
  expect(await names.allInnerTexts()).toEqual(['Board', 'Decisions', 'Failed Attempts', 'More']);
  const overflowing = (all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent);
  expect(await sidebar.locator('.tabs, .tabs .truncate, .scroller').evaluateAll(overflowing)).toEqual([]);
  await resizeSidebar(shared.editor, 300);
});

test('of 1,000 tickets only those in sight are drawn, under a heading that stays, and Done takes a drop', async () => {
  const session = await show({ 'TICKETS.md': tickets(1000) + CLOSED });
  await card('T-1').press('End');
  await expect.poll(wholeCards).toContain('T-1000');
  await sidebar.locator('.scroller').evaluate((list) => (list.scrollTop = list.scrollHeight / 2));
  await expect
    .poll(async () => (await wholeCards()).filter((key) => /^T-[45]\d\d$/.test(key)).length)
    .toBeGreaterThan(15);
  expect((await keysIn(sidebar)).length).toBeLessThan(70);
  const [list, heading] = await Promise.all(
    [sidebar.locator('.scroller'), column(sidebar, 'To do').locator('h2')].map((e) => e.boundingBox()),
  );
  expect(heading.y).toBeCloseTo(list.y, 0);

  const key = (await wholeCards())[5];
  await drag(shared.page, card(key), column(sidebar, 'Done'), 0.5);
  await expect.poll(() => statusOf(session, key)).toBe('done');
});

test('Alt+Right reaches Done, and the keyboard keeps its place through Ctrl+Z, Delete and a deletion', async () => {
  const { keyboard } = shared.page;
  const session = await show({ 'TICKETS.md': tickets(6) });
  await card('T-1').press('Alt+ArrowRight');
  await expect.poll(() => hasFocus(column(sidebar, 'In progress').locator('[data-record="T-1"]'))).toBe(true);
  await keyboard.press('Control+z');
  await expect.poll(() => hasFocus(column(sidebar, 'To do').locator('[data-record="T-1"]'))).toBe(true);

  await card('T-3').press('Alt+ArrowRight');
  await expect.poll(() => statusOf(session, 'T-3')).toBe('done');
  await expect.poll(() => hasFocus(card('T-2'))).toBe(true);

  await card('T-4').press('Delete');
  await sidebar.getByRole('dialog').getByRole('textbox').fill('not now');
  await keyboard.press('Enter');
  await expect.poll(() => statusOf(session, 'T-4')).toBe('dropped');
  await expect.poll(() => hasFocus(card('T-1'))).toBe(true);

  await chooseFromMenu(sidebar, card('T-5'), 'Delete…', 'right');
  await button(sidebar.getByRole('dialog'), 'Delete').press('Enter');
  await card('T-5').waitFor({ state: 'detached' });
  await expect.poll(() => hasFocus(card('T-6'))).toBe(true);
});

test('deleting or dropping a ticket that others wait for says so first', async () => {
  const session = await show({ 'TICKETS.md': '- [ ] T-001 Keys\n' });
  for (const title of ['Login', 'Logout']) session.run('ticket', 'add', title, '--after', 'T-001');
  await card('T-003').getByText('After T-001').waitFor();
  for (const item of ['Delete…', 'Drop…']) {
    await chooseFromMenu(sidebar, card('T-001'), item, 'right');
    await sidebar
      .getByRole('dialog')
      .getByText('2 tickets wait for it, and would no longer wait: T-002, T-003')
      .waitFor();
    await button(sidebar.getByRole('dialog'), 'Cancel').click();
  }
});

test('a blocked ticket and an inbox item are answered above the board, and then nothing stands there', async () => {
  const session = await show({ 'TICKETS.md': tickets(3) });
  session.run('decision', 'add', 'Use JWT', '--by', 'agent');
  await needs().getByText('error codes not agreed').waitFor();
  await button(needs(), 'Confirm').click();
  await needs().getByText('Use JWT').waitFor({ state: 'detached' });
  await button(needs(), 'Unblock').click();
  await needs().waitFor({ state: 'detached' });
  expect(JSON.parse(session.run('show', '--json')).decisions).toMatchObject([{ by: 'user' }]);
  expect(statusOf(session, 'T-2')).toBe('todo');
});

test('Enter in the search box opens the first result, also before the results have come', async () => {
  await show({ 'TICKETS.md': tickets(4) });
  await card('T-1').press('/');
  await expect.poll(() => hasFocus(sidebar.getByRole('textbox', { name: 'Search this session' }))).toBe(true);
  await shared.page.keyboard.type('audit\n');
  await sidebar.getByRole('complementary', { name: 'Ticket T-4' }).waitFor();
});

test("an agent's question and its call stand above the board in its own words, until they are answered", async () => {
  const { project } = shared;
  const session = await show({ 'TICKETS.md': tickets(1) });
  const agent = conversation(project, { id: 'asking', session: session.id });
  agent.start();
  agent.prompt('Make the login faster');
  agent.stop({ last_assistant_message: 'It is faster.\n\nDrop the <b>old</b> table?\n- yes\n- no' });
  await expect
    .poll(() => needs().locator('.need').allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Drop the <b>old<\/b> table\?\n- yes\n- no\s+Claude Code · Make the login faster/),
    ]);
  const badge = shared.page.locator('.activitybar').getByRole('tab', { name: /^Carryover/ });
  await expect.poll(() => badge.getAttribute('aria-label')).toContain('Claude Code is waiting for you');
  agent.prompt('no');
  await needs().waitFor({ state: 'detached' });

  agent.send('PermissionRequest', { ...shell('rm -r build'), transcript_path: project.path('chat.jsonl') });
  await needs()
    .getByText(/Waiting for your approval:\s*rm -r build/)
    .waitFor();
  expect(await seriousFaults(sidebar, 'needs you')).toEqual([]);
  // Escape fires no hook. Only the transcript tells.
  const content = [{ type: 'text', text: '[Request interrupted by user for tool use]' }];
  project.write('chat.jsonl', `${JSON.stringify({ type: 'user', message: { content }, timestamp: new Date() })}\n`);
  await needs().waitFor({ state: 'detached' });
  await sidebar.locator('.header').getByTitle('Claude Code is idle').waitFor();
  agent.send('SessionEnd');
});

test("one folded line sums up what happened, without the person's own doing, until it is marked as seen", async () => {
  const { project } = shared;
  const session = await show({ 'TICKETS.md': tickets(4) });
  const news = sidebar.locator('.news');
  await card('T-3').press('Alt+ArrowRight');
  await sidebar.getByText('Moved T-3 to Done').waitFor();
  expect(await news.count()).toBe(0);

  const agent = conversation(project, { id: 'away', session: session.id });
  agent.start();
  agent.run('ticket', 'start', 'T-1');
  agent.run('ticket', 'done', 'T-1');
  agent.run('decision', 'add', 'Use JWT');
  session.run('failure', 'add', 'Cookies', '--why', 'origin', '--command', 'npm i cookie');
  expect(agent.before(shell('npm i cookie')).block).toContain('Cookies');
  const summary = '1 done, 1 decision, 1 failed, 1 stop';
  await news.getByText(summary).waitFor();
  const identity = ['-c', 'user.name=A', '-c', 'user.email=a@example.com'];
  execFileSync('git', [...identity, 'commit', '--allow-empty', '-m', 'Finish T-1'], { cwd: project.root });
  await news.getByText(`${summary}, 1 commit`).click();
  await expect
    .poll(() => news.getByRole('button', { name: /^[TDF]-/ }).allInnerTexts())
    .toEqual(['T-1 Login endpoint', 'D-001 Use JWT', 'F-001 Cookies', 'F-001 npm i cookie']);
  expect(await seriousFaults(sidebar, 'news')).toEqual([]);

  await button(news, 'T-1 Login endpoint').click();
  const pane = sidebar.getByRole('complementary', { name: 'Ticket T-1' });
  await pane.getByRole('group', { name: 'Commits' }).getByText('Finish T-1').waitFor();
  await pane.getByRole('group', { name: 'Finished' }).waitFor();
  await button(pane, 'Close').click();
  await button(news, 'Mark as Seen').click();
  await news.waitFor({ state: 'detached' });
  expect(session.run('status')).not.toContain('Since');
});

test('twelve open tickets are still whole below a question, a block, an inbox item and the news', async () => {
  const session = await show({ 'TICKETS.md': tickets(13) });
  const agent = conversation(shared.project, { id: 'busy', session: session.id });
  agent.start();
  agent.prompt('Move the login to JWT, and keep the old cookies working for a month');
  agent.run('ticket', 'done', 'T-13');
  agent.run('decision', 'add', 'Sign with RS256');
  agent.stop({ last_assistant_message: 'Should old tokens end at once?' });
  await expect.poll(() => needs().locator('.need').count()).toBe(3);
  await sidebar.locator('.news').waitFor();
  await expect.poll(wholeCards).toHaveLength(12);
});
