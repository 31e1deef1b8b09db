import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { conversation } from '../../support/hooks.js';
import { EXTENSION, openSidebar, pickSession, setTheme, showView, VIEWS } from './dashboard.mjs';
import { chooseFromMenu } from './menus.mjs';
import { button, hasFocus, keysIn, seriousFaults, shareEditor } from './sessions.js';

const shared = shareEditor();

const decision = (title, why, more = '') =>
  `---\nid: D-001\ndate: 2026-03-04 14:20\nby: agent   # for now\n${more}---\n# ${title}\n\n## Rationale\n\n${why}\n`;
const index = (title) => `# DECISIONS.md\n\n## Active\n\n- D-001 ${title}\n  - decisions/D-001-jwt.md\n`;
const DECIDED = { 'DECISIONS.md': index('Use JWT'), 'decisions/D-001-jwt.md': decision('Use JWT', 'No shared store.') };

const decisionsOf = (session) =>
  JSON.parse(session.run('show', '--json')).decisions.map(({ id, status, by }) => `${id} ${status} ${by}`);

const choose = (frame, menu, item) => chooseFromMenu(frame, button(frame, menu), item);

test("a decision's title and fields are edited in place, and only their bytes change", async () => {
  const { page, tab } = shared;
  const session = await shared.show(DECIDED, 'decisions');
  const card = session.record('D-001');
  await card.getByText('Use JWT').click();
  await expect.poll(() => hasFocus(card.getByRole('textbox', { name: 'Title' }))).toBe(true);
  await page.keyboard.type('Use signed tokens');
  await page.keyboard.press('Enter');
  await expect.poll(() => session.read('DECISIONS.md')).toBe(index('Use signed tokens'));

  await expect.poll(() => hasFocus(button(card, 'Edit Title'))).toBe(true);
  await card.getByText('No shared store.').click();
  await expect.poll(() => hasFocus(card.getByRole('textbox', { name: 'Rationale' }))).toBe(true);
  await page.keyboard.press('Enter');
  await page.keyboard.type('Nor will there be.');
  await page.keyboard.press('Control+Enter');
  const why = 'No shared store.\nNor will there be.';
  await expect.poll(() => session.read('decisions/D-001-jwt.md')).toBe(decision('Use signed tokens', why));

  await button(card, 'All fields of D-001').click();
  await choose(tab, 'Add field', 'Paths');
  await card.getByRole('textbox', { name: 'Paths' }).fill('src/auth/**');
  await button(card, 'Save').click();
  await card.locator('code').getByText('src/auth/**').waitFor();
  expect(session.read('decisions/D-001-jwt.md')).toBe(decision('Use signed tokens', why, 'paths: [src/auth/**]\n'));

  await button(card, 'Edit Date').click();
  await card.getByRole('textbox', { name: 'Date' }).fill('2026-04-01 09:00');
  await button(card, 'Save').click();
  await shared.tab.getByRole('heading', { name: 'Apr 1, 2026' }).waitFor();
});

test("a rule shows the person's words and what it stops", async () => {
  const more = 'guard: [dependencies]\nquote: 패키지는 <b>추가하지</b> 마\n';
  const files = { ...DECIDED, 'decisions/D-001-jwt.md': decision('Use JWT', 'No shared store.', more) };
  const card = (await shared.show(files, 'decisions')).record('D-001');
  expect(await card.locator('q').textContent()).toBe('패키지는 <b>추가하지</b> 마');
  await card.getByText('dependencies').waitFor();
});

test('superseding a decision draws the chain, and the old one can be restored', async () => {
  const { tab } = shared;
  const session = await shared.show(DECIDED, 'decisions');
  await choose(tab, 'More actions for D-001', 'Supersede');
  await tab.getByRole('form').getByRole('textbox', { name: 'Title' }).fill('Use sessions');
  await button(tab, 'Add').click();
  await session.record('D-001').getByText('Superseded by D-002').waitFor();
  expect(await tab.locator('.rail').count()).toBe(2);
  expect(decisionsOf(session)).toEqual(['D-002 active user', 'D-001 superseded agent']);

  await choose(tab, 'More actions for D-001', 'Restore');
  await expect.poll(() => decisionsOf(session)).toEqual(['D-001 active agent', 'D-002 superseded user']);
});

test('a failed attempt is added, the most repeated leads, and a resolved one goes last', async () => {
  const { tab, page } = shared;
  const old = '# FAILURES.md\n\n## F-001 Cookies\n- Seen: 2026-03-04 15:02, 2026-03-06 09:40\n- Why: origin\n';
  const session = await shared.show({ 'FAILURES.md': old }, 'failures');
  await button(tab, 'New Failed Attempt').click();
  await expect.poll(() => hasFocus(tab.getByRole('textbox', { name: 'What was tried' }))).toBe(true);
  await page.keyboard.type('Reset the database');
  await page.keyboard.press('Enter');
  await tab.getByText('Why it failed cannot be empty.').waitFor();
  await page.keyboard.type('it drops the fixtures');
  await page.keyboard.press('Enter');
  await expect.poll(() => keysIn(tab)).toEqual(['F-001', 'F-002']);
  expect(session.read('FAILURES.md').replace(/Seen: [\d :-]+\n- Why: it/, 'Seen: NOW\n- Why: it')).toBe(
    `${old}\n## F-002 Reset the database\n- Seen: NOW\n- Why: it drops the fixtures\n`,
  );

  await session.record('F-001').getByText('Tried 2 times').waitFor();
  await button(session.record('F-001'), 'Mark Resolved').click();
  await expect.poll(() => keysIn(tab)).toEqual(['F-002', 'F-001']);
  expect(session.read('FAILURES.md')).toMatch(/- Why: origin\n- Resolved: \d/);
});

test('search finds decomposed Hangul from a word with a particle, in one session or all', async () => {
  const { tab, page } = shared;
  const other = await shared.show({ 'FAILURES.md': '## F-001 쿠키\n- Why: 로그인 화면의 출처가 다르다\n' });
  await shared.show({ 'TICKETS.md': '- [ ] T-001 로그인 고치기\n- [ ] T-002 Other\n'.normalize('NFD') });
  await page.keyboard.press('Control+f');
  await expect.poll(() => hasFocus(tab.getByRole('textbox', { name: 'Search this session' }))).toBe(true);
  await page.keyboard.insertText('로그인을');
  await tab.getByText('1 result', { exact: true }).waitFor();
  expect(await tab.locator('.hit').innerText()).toMatch(/^로그인 고치기\s+Ticket · T-001 · To do/);

  await tab.getByRole('checkbox', { name: 'All sessions' }).click();
  await tab.getByRole('button', { name: /^쿠키/ }).click();
  await expect.poll(() => hasFocus(button(tab, 'All fields of F-001'))).toBe(true);
  expect((await tab.locator('h1').innerText()).trim()).toBe(other.id);
});

test("the inbox confirms a choice in a click, dismisses the rest, and sets the view's badge", async () => {
  const { tab, page, project } = shared;
  for (const { id } of project.json('session', 'list').sessions) project.ok('session', 'archive', id);
  const session = await shared.show(DECIDED, 'inbox');
  for (const title of ['Second', 'Third']) session.run('decision', 'add', title, '--by', 'agent');
  shared.sidebar = await openSidebar(shared.editor);
  const badge = page.locator('.activitybar').getByRole('tab', { name: /^Carryover/ });
  await expect.poll(() => badge.getAttribute('aria-label')).toContain('3 in the inbox');

  session.run('ticket', 'block', session.run('ticket', 'add', 'Keys').split(' ')[0], 'no access');
  await expect.poll(() => badge.getAttribute('aria-label')).toContain('1 blocked, 3 in the inbox');
  expect((await badge.innerText()).trim()).toBe('4');

  await button(session.record(`${session.id}/D-001`), 'Confirm').click();
  await expect.poll(() => decisionsOf(session)).toContain('D-001 active user');
  await button(tab, 'Inbox, 2').waitFor();
  await button(tab, 'Dismiss All').click();
  await tab.getByText('Nothing awaits you').waitFor();
  await expect.poll(() => badge.getAttribute('aria-label')).not.toContain('in the inbox');
  expect(JSON.parse(session.run('inbox', 'list', '--dismissed', '--json')).items).toHaveLength(2);
});

test('the briefing on show is the one that is delivered, and pinning brings in what was left out', async () => {
  const { tab } = shared;
  const failure = (number) => `## F-${number} Attempt ${number}\n- Why: ${'it was too slow, '.repeat(8)}\n\n`;
  const session = await shared.show(
    { 'FAILURES.md': Array.from({ length: 45 }, (_, number) => failure(number + 1)).join('') },
    'briefing',
  );
  const shown = async () => (await tab.locator('.briefing-text .line').allTextContents()).join('\n');
  expect(await shown()).toBe(session.run('brief').trimEnd());
  expect(await shown()).not.toContain('F-9 Attempt');

  await button(tab.locator('.left-out'), 'Pin to the Briefing: F-9').click();
  await expect.poll(shown).toContain('F-9 Attempt');
  expect(session.run('brief')).toContain('F-9 Attempt');
});

test('the plan is edited in place, and references are behind More', async () => {
  const { tab } = shared;
  const plan = (gates) => `# PLANS.md\n\n## Goal\n\nShip. <!-- soon -->\n\n## Gates\n\n${gates}`;
  const session = await shared.show({ 'PLANS.md': plan('- test: `npm test`\n- lint: `eslint .`\n') }, 'plan');
  await button(tab, 'Edit Must pass').click();
  await tab.getByRole('textbox').fill('test: npm test\ntypes: tsc');
  await button(tab, 'Save').click();
  await expect.poll(() => session.read('PLANS.md')).toBe(plan('- test: `npm test`\n- types: `tsc`\n'));

  session.run('reference', 'add', 'https://example.com/a', '--takeaway', 'It says so', '--use', 'Here');
  await choose(tab, 'More', 'References');
  await session.record('R-001').getByText('It says so').waitFor();
});

test('a card names its holder, and the overview makes sessions, moves conversations, sets the default and archives', async () => {
  const { tab, project } = shared;
  const session = await shared.show({ 'TICKETS.md': '- [ ] T-001 Login\n' });
  const env = { CODEX_THREAD_ID: 'chat-7f3a', CODEX_SESSION_ID: 'chat-7f3a' };
  conversation(project, { agent: 'codex', id: 'chat-7f3a', session: session.id }).prompt('Fix the login');
  session.run('ticket', 'start', 'T-001', { env });
  await session.record('T-001').getByTitle('Codex · Fix the login').waitFor();

  await showView(tab, 'sessions');
  await button(tab, 'New Session').click();
  await tab.getByRole('textbox', { name: 'Name' }).fill('next');
  await button(tab, 'Add').click();
  await tab.getByText('No tickets yet').waitFor();
  await showView(tab, 'sessions');
  await choose(tab, 'Move Codex · Fix the login to Another Session', 'next');
  await session.record('next').getByText('Codex · Fix the login').waitFor();
  expect(project.json('conversation', 'list').conversations).toMatchObject([{ id: 'chat-7f3a', session: 'next' }]);

  await choose(tab, 'More actions for next', 'Default');
  await choose(tab, `More actions for ${session.id}`, 'Archive');
  await session.record(session.id).getByText('Archived').waitFor();
  const { sessions } = project.json('session', 'list');
  expect(sessions.find(({ isDefault }) => isDefault).id).toBe('next');
  expect(sessions.map(({ id }) => id)).not.toContain(session.id);
});

test(
  'axe-core finds nothing serious in any view, narrow or wide, in light, dark or high contrast',
  { tags: ['slow'] },
  async () => {
    const { tab, project } = shared;
    const sidebar = shared.sidebar ?? (await openSidebar(shared.editor));
    fs.cpSync(path.join(EXTENSION, 'example/store/late-fees'), project.path('store/late-fees'), { recursive: true });
    await showView(tab, 'sessions');
    await tab.locator('[data-record="late-fees"]').waitFor();
    await pickSession(tab, 'late-fees');

    const faults = [];
    for (const [theme, frame] of [
      ['light', tab],
      ['dark', sidebar],
      ['contrast', tab],
    ]) {
      await setTheme(project.root, frame, theme);
      const check = async (where) => faults.push(...(await seriousFaults(frame, `${theme} ${where}`)));
      for (const view of VIEWS) {
        await showView(frame, view);
        if (view === 'search') await frame.getByRole('textbox').fill('fee');
        if (view === 'search') await frame.locator('mark').getByText('fee').first().waitFor();
        if (view === 'failures') await button(frame, 'New Failed Attempt').click();
        await check(view);
      }
      await showView(frame, 'board');
      await frame.locator('[data-record="T-003"] .card-title').click();
      await button(frame, 'Edit Description').click();
      await button(frame, 'Status: In progress').click();
      await check('ticket and menu');
      await choose(frame, 'Status: In progress', 'Block');
      await frame.getByRole('dialog').waitFor();
      await check('dialog');
      await button(frame.getByRole('dialog'), 'Cancel').click();
      await button(frame.locator('.draft'), 'Cancel').click();
      await frame.locator('.detail .codicon-close').click();
    }
    expect(faults).toEqual([]);
  },
);
