import path from 'node:path';
import { expect, test } from 'vitest';
import { findDashboard } from './dashboard.mjs';
import { chooseFromMenu } from './menus.mjs';
import { button, column, drag, hasFocus, keysIn, shareEditor } from './sessions.js';

const STAND_IN = [process.execPath, path.join(import.meta.dirname, 'stand-in-agent.mjs')];
const shared = shareEditor({ settings: { 'carryover.agents': { 'stand-in': STAND_IN } } });

// Line ends, a comment and trailing spaces that no edit may touch.
const tickets = (active, done = []) =>
  [
    '# TICKETS.md',
    '<!-- keep -->',
    '',
    '## Active',
    '',
    ...active,
    '',
    '## Done',
    '',
    '- [x] T-000 Set up  ',
    ...done,
    '',
  ].join('\r\n');
const [A, B, C] = ['- [ ] T-001 Login  ', '- [ ] T-002 로그아웃 <!-- 급함 -->', '- [ ] T-003 Errors'];
const BOARD = { 'TICKETS.md': tickets([A, B, C]) };

test('dragging a card between and within columns changes only its line, and undo gives the bytes back', async () => {
  const { tab } = shared;
  const session = await shared.show(BOARD);
  await drag(shared.page, session.record('T-001'), column(tab, 'Done'), 0.8);
  await expect.poll(() => session.read('TICKETS.md')).toBe(tickets([B, C], ['- [x] T-001 Login  ']));
  await expect.poll(() => keysIn(column(tab, 'Done'))).toEqual(['T-000', 'T-001']);

  await drag(shared.page, session.record('T-003'), session.record('T-002'), 0.2);
  await expect.poll(() => session.read('TICKETS.md')).toBe(tickets([C, B], ['- [x] T-001 Login  ']));

  await tab.getByText('Moved T-003 to place 1 of 2').waitFor();
  await shared.page.keyboard.press('Control+z');
  await shared.page.keyboard.press('Control+z');
  await expect.poll(() => session.read('TICKETS.md')).toBe(BOARD['TICKETS.md']);
});

test('the keyboard does the same, asks why a ticket is blocked, and keeps the focus on the card', async () => {
  const { tab, page } = shared;
  const session = await shared.show(BOARD);
  await session.record('T-001').focus();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('Alt+ArrowDown');
  await expect.poll(() => session.read('TICKETS.md')).toBe(tickets([B, C, A]));
  await tab.getByText('Moved T-001 to place 3 of 3').waitFor();

  await page.keyboard.press('ArrowUp');
  await expect.poll(() => hasFocus(session.record('T-003'))).toBe(true);
  await page.keyboard.press('Alt+ArrowRight');
  await expect.poll(() => session.read('TICKETS.md')).toBe(tickets([B, `${C} (In progress)`, A]));
  await expect.poll(() => hasFocus(column(tab, 'In progress').locator('[data-record="T-003"]'))).toBe(true);

  await page.keyboard.press('b');
  await expect.poll(() => hasFocus(tab.getByRole('dialog').getByRole('textbox'))).toBe(true);
  await page.keyboard.type('no codes');
  await page.keyboard.press('Enter');
  await expect.poll(() => session.read('TICKETS.md')).toBe(tickets([B, `${C} (⛔ Blocked: no codes)`, A]));
  await expect.poll(() => hasFocus(column(tab, 'Blocked').locator('[data-record="T-003"]'))).toBe(true);

  await page.keyboard.press('Alt+ArrowRight');
  await expect.poll(() => session.read('TICKETS.md')).toBe(tickets([B, A], ['- [x] T-003 Errors']));
});

test('an undo is refused once the agent has changed that ticket, so its work is not erased', async () => {
  const { tab, page } = shared;
  const session = await shared.show(BOARD);
  await tab.getByRole('textbox', { name: 'Add a ticket' }).fill('Sign up');
  await page.keyboard.press('Enter');
  await tab.getByText('Added T-004').waitFor();
  session.run('ticket', 'edit', 'T-004', '--body', 'An hour of notes.');
  await button(tab.locator('.toolbar'), 'Undo').click();
  await tab.getByRole('alert').getByText('Not undone').waitFor();
  expect(session.run('ticket', 'show', 'T-004')).toContain('An hour of notes.');
});

test('Enter during Korean composition ends the syllable and does not submit', async () => {
  const { tab, page } = shared;
  const session = await shared.show(BOARD);
  const input = tab.getByRole('textbox', { name: 'Add a ticket' });
  await input.click();
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.insertText', { text: '토' });
  await ime.send('Input.imeSetComposition', { text: '큰', selectionStart: 1, selectionEnd: 1 });
  await ime.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await ime.send('Input.insertText', { text: '큰' });
  await ime.send('Input.insertText', { text: ' 갱신' });
  expect(await input.inputValue()).toBe('토큰 갱신');

  await page.keyboard.press('Enter');
  await session.record('T-004').waitFor();
  const titles = JSON.parse(session.run('ticket', 'list', '--json')).tickets.map(({ title }) => title);
  expect(titles).toEqual(['Login', '로그아웃', 'Errors', '토큰 갱신', 'Set up']);
  expect(await hasFocus(input)).toBe(true);
});

test('a draft and its focus stay while the agent writes, and a changed title is offered beside it', async () => {
  const { tab, page } = shared;
  const session = await shared.show(BOARD);
  await session.record('T-003').press('F2');
  const input = session.record('T-003').getByRole('textbox');
  await expect.poll(() => hasFocus(input)).toBe(true);
  await page.keyboard.type('My title');
  for (let step = 0; step < 'title'.length; step++) await page.keyboard.press('ArrowLeft');

  session.run('ticket', 'done', 'T-001');
  session.run('ticket', 'start', 'T-003');
  await expect.poll(() => keysIn(column(tab, 'In progress'))).toEqual(['T-003']);
  await page.keyboard.type('own ');
  expect(await input.inputValue()).toBe('My own title');

  session.run('ticket', 'edit', 'T-003', '--title', 'Their title');
  await session.record('T-003').getByRole('alert').getByText('Their title').waitFor();
  expect([await input.inputValue(), await hasFocus(input)]).toEqual(['My own title', true]);
  await page.keyboard.press('Enter');
  await button(tab, 'Use theirs').waitFor();
  expect(session.read('TICKETS.md')).toContain('T-003 Their title (In progress)');

  await button(tab, 'Save mine').click();
  await expect.poll(() => session.read('TICKETS.md')).toContain('T-003 My own title (In progress)');
});

test('what was typed into a ticket that is then removed is still offered', async () => {
  const session = await shared.show(BOARD);
  await session.record('T-003').press('F2');
  await session.record('T-003').getByRole('textbox').fill('Worth keeping');
  session.run('ticket', 'remove', 'T-003');
  await expect.poll(() => shared.tab.getByRole('alert').innerText()).toMatch(/T-003 was removed[^]*Worth keeping/);
});

test('markup in a title and links to commands or scripts are shown as text', async () => {
  const { tab } = shared;
  const markup = '<img src=x onerror="window.ran=1">';
  const links = '[a](command:workbench.action.closeWindow) [b](javascript:window.ran=1) <command:x> <b>c</b>';
  const session = await shared.show({
    'TICKETS.md': `- [ ] T-001 ${markup}\n  - tickets/T-001-x.md\n`,
    'tickets/T-001-x.md': `# x\n\n${links} ![d](https://example.com/d.png) **e**\n`,
  });
  expect(await session.record('T-001').locator('.card-title').innerText()).toBe(markup);
  await session.record('T-001').click();
  const body = tab.locator('.detail .markdown');
  expect(await body.innerText()).toBe(`${links} !d e`);
  expect(await body.locator('strong').innerText()).toBe('e');
  const addresses = await tab.locator('a').evaluateAll((all) => all.map((link) => link.href));
  expect(addresses).toEqual(['https://example.com/d.png']);
  expect([await tab.locator('img').count(), await tab.evaluate(() => window.ran)]).toEqual([0, undefined]);
});

test('the detail pane ticks and adds criteria, sets dependencies, and shows a refusal beside the draft', async () => {
  const { tab, page } = shared;
  const detail = (criteria) => `# Login\n\nUse **JWT**.\n\n## Criteria\n\n${criteria}\n`;
  const session = await shared.show({
    'TICKETS.md': '- [ ] T-001 Login\n  - tickets/T-001-login.md\n- [ ] T-002 Keys\n',
    'tickets/T-001-login.md': detail('* [ ] returns 401'),
    'FAILURES.md': '## F-001 Cookies\n- Why: origin\n- Tickets: T-001\n',
  });
  await session.record('T-001').click();
  const pane = tab.getByRole('complementary', { name: 'Ticket T-001' });
  await pane.getByRole('checkbox', { name: 'returns 401' }).click();
  await expect.poll(() => session.read('tickets/T-001-login.md')).toBe(detail('* [x] returns 401'));
  await pane.getByRole('textbox', { name: 'Add a criterion' }).fill('logs it');
  await page.keyboard.press('Enter');
  await session.record('T-001').getByText('1/2').waitFor();
  expect(session.read('tickets/T-001-login.md')).toBe(detail('* [x] returns 401\n* [ ] logs it'));
  expect(await pane.getByRole('checkbox', { checked: true }).allInnerTexts()).toEqual(['returns 401']);

  await button(pane, 'Edit Comes after').click();
  await pane.getByRole('textbox', { name: 'Comes after' }).fill('T-077');
  await page.keyboard.press('Enter');
  await pane.getByRole('alert').getByText('No ticket T-077').waitFor();
  await pane.getByRole('textbox', { name: 'Comes after' }).fill('T-002');
  await page.keyboard.press('Enter');
  await session.record('T-001').getByText('After T-002').waitFor();
  session.run('ticket', 'done', 'T-002');
  await session.record('T-001').getByText('Ready').waitFor();

  await pane.getByRole('button', { name: 'F-001 Cookies' }).click();
  await expect.poll(() => hasFocus(button(tab, 'All fields of F-001'))).toBe(true);
});

test('a file that cannot be read as tickets is reported, not shown as an empty board', async () => {
  await shared.show({ 'TICKETS.md': 'We talked about logins for a while.\n' });
  await shared.tab.getByText('No ticket was found in this file').waitFor();
  expect(await shared.tab.getByText('No tickets yet').count()).toBe(0);
});

test('scroll, selection and a draft survive an update, hiding and a reload, on a board drawn only in part', async () => {
  const { page, editor } = shared;
  const lines = Array.from({ length: 2000 }, (_, index) => `- [ ] T-${index + 1} Ticket ${index + 1}\n`);
  const session = await shared.show({ 'TICKETS.md': lines.join('') });
  const scroller = () => column(shared.tab, 'To do').locator('.scroller');
  await session.record('T-1').press('End');
  await expect.poll(() => hasFocus(session.record('T-2000'))).toBe(true);
  await session.record('T-1997').click();
  await shared.tab.getByRole('textbox', { name: 'Add a ticket' }).fill('half a thought');
  expect((await keysIn(shared.tab)).length).toBeLessThan(60);

  async function expectAsLeft() {
    await shared.tab.getByRole('complementary', { name: 'Ticket T-1997' }).waitFor();
    expect(await shared.tab.getByRole('textbox', { name: 'Add a ticket' }).inputValue()).toBe('half a thought');
    await expect.poll(() => scroller().evaluate((list) => list.scrollTop / list.scrollHeight)).toBeGreaterThan(0.95);
  }
  session.run('ticket', 'done', 'T-3');
  await expect.poll(() => keysIn(column(shared.tab, 'Done'))).toEqual(['T-3']);
  await expectAsLeft();

  await button(shared.tab, 'Open File at This Line').click();
  await page.locator('.statusbar').getByText('Ln 1997, Col 1').waitFor();
  session.run('ticket', 'done', 'T-4');
  await editor.command('Carryover: Open Dashboard');
  await expect.poll(() => keysIn(column(shared.tab, 'Done'))).toEqual(['T-3', 'T-4']);
  await expectAsLeft();

  await Promise.all([page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
  shared.tab = await findDashboard(page, 'tab');
  await expectAsLeft();
});

test('an agent is started from a card, which then names its holder and opens that terminal', async () => {
  const { tab, page, editor } = shared;
  const session = await shared.show(BOARD);
  await chooseFromMenu(tab, session.record('T-002'), 'Start an Agent on This Ticket', 'right');
  await editor.waitForTerminal(/T-002 .*: doing/);
  await page.getByText(`${session.id} · T-002 · stand-in`).first().waitFor();
  await tab.locator('header').getByText('Briefed just now').waitFor();

  await editor.command('View: Toggle Panel Visibility');
  await page.locator('.terminal-wrapper.active .xterm').waitFor({ state: 'hidden' });
  await button(session.record('T-002'), 'Codex').click();
  await page.locator('.terminal-wrapper.active .xterm').waitFor();
});
