import { expect, test } from 'vitest';
import { conversation, write } from '../../support/hooks.js';
import { showView } from './dashboard.mjs';
import { chooseFromMenu } from './menus.mjs';
import { button, keysIn, seriousFaults, shareEditor } from './sessions.js';

const shared = shareEditor({ files: { 'store/first/PLANS.md': '', '.carryover.json': '{"retrospectives":true}' } });

const expectAccessible = async (view) => expect(await seriousFaults(shared.tab, view)).toEqual([]);

test('the timeline shows logs, whose failed attempts join the panel and a continued session', async () => {
  const { tab, project } = shared;
  const session = await shared.show({ 'TICKETS.md': '- [ ] T-001 Login\n' });
  session.write(
    'logs/2025-02-03_0900.md',
    "## What I did\n- Drew the <b>form</b>\n\n## Failed attempts (don't repeat)\n- Poll the proxy — too slow\n",
  );
  await showView(tab, 'timeline');
  await session.record('2025-02-03_0900').getByText('Drew the <b>form</b>').waitFor();

  const agent = conversation(project, { id: 'journal', session: session.id });
  agent.start();
  agent.use(write('src/login.ts', 'x'));
  agent.send('PreCompact');
  await tab.getByText('Auto-saved at a compaction').waitFor();
  await button(tab.locator('.toolbar'), 'Wrap Up').click();
  await tab.getByRole('textbox', { name: 'Did' }).fill('Login works\nSessions expire');
  await tab.getByRole('textbox', { name: 'Next up' }).fill('Rotate the tokens');
  await button(tab.getByRole('form'), 'Add').click();
  await tab.getByRole('group', { name: 'Next up' }).getByText('Rotate the tokens').waitFor();
  expect(session.read('logs/INDEX.md')).toContain('— Login works; Sessions expire. 0 commits');
  await expectAccessible('timeline');

  await showView(tab, 'failures');
  await tab.getByText('Poll the proxy').waitFor();
  await showView(tab, 'sessions');
  await chooseFromMenu(tab, button(tab, `More actions for ${session.id}`), 'Continue as a New Session…');
  await tab.getByRole('textbox', { name: 'Name' }).fill('sequel');
  await button(tab.getByRole('dialog'), 'Continue').click();
  await tab.locator('main[data-view="board"]').getByText('Login').waitFor();
  await showView(tab, 'failures');
  await tab.getByText(`Copied from ${session.id}/2025-02-03_0900`).waitFor();
  expect(project.read('store/sequel/FAILURES.md')).toContain('Poll the proxy');
});

test('a proposal waits once in the inbox, shows its five questions, and is edited, approved and undone', async () => {
  const { tab, project } = shared;
  const session = await shared.show({ 'PLANS.md': '' }, 'inbox');
  project.write('docs/money.md', 'Cents.\n');
  session.run('memory', 'propose', 'Keep money in cents', '--source', 'docs/money.md');
  await expect.poll(() => keysIn(tab)).toEqual([`${session.id}/M-001`]);
  session.run('failure', 'add', 'Token in localStorage', '--why', 'The login page runs on another origin');
  for (let time = 0; time < 2; time++) session.run('failure', 'again', 'F-001');
  await tab.getByText('Keep money in cents').click();

  const card = session.record('M-001');
  await card.getByText('No · it has no owner').waitFor();
  expect(await card.locator('.lesson-checks li').count()).toBe(5);
  await session.record('M-002').getByText('Seen 3 times', { exact: true }).waitFor();
  await expectAccessible('memory');
  await chooseFromMenu(tab, button(card, 'Add field'), 'Owner');
  await card.getByRole('textbox', { name: 'Owner' }).fill('billing');
  await button(card, 'Save').click();
  await card.getByText('No · it has no owner').waitFor({ state: 'detached' });

  const briefed = () => project.ok('brief', '--session', 'first').includes('Keep money in cents');
  await button(card, 'Approve').click();
  await tab.getByText('M-001: Approved').waitFor();
  expect(briefed()).toBe(true);
  await button(tab, 'Undo').click();
  await card.getByText('Proposed', { exact: true }).waitFor();
  expect(briefed()).toBe(false);
  await button(card, 'Approve').click();
  await card.getByText('Approved', { exact: true }).waitFor();

  // The store itself does not change.
  project.write('docs/money.md', 'Dollars.\n');
  await card.getByText('Stale: its source has changed').waitFor();
  await button(session.record('M-002'), 'Reject').click();
  await tab.getByText('M-002: Rejected').waitFor();
  expect(project.json('memory', 'list').lessons.map(({ status }) => status)).toEqual(['approved', 'rejected']);
});

test('a caught question is recorded from the retrospective, which ranks it and writes the report', async () => {
  const { tab, project, page } = shared;
  const session = await shared.show({
    'PLANS.md': '',
    '.retro-session.md':
      '| question | concept | category | trigger |\n|---|---|---|---|\n| Lax is the default | Cookies | technical | ai-explained |\n' +
      '| Why rotate? | JWT - rotation | technical | user-asked |\n| too | short |\n\n| mistake | pattern |\n|---|---|\n| Made up sign() | guessed an API |\n',
  });
  await showView(tab, 'retrospective');
  await tab.locator('.problems summary').click();
  await tab.getByText('Skipped: it has 2 cells').waitFor();
  conversation(project, { id: 'retro', session: session.id }).prompt('Is <i>old</i> | new\nkept?');
  await button(tab, 'Record…').waitFor();
  await expectAccessible('retrospective');
  await button(tab, 'Record…').click();
  await tab.getByRole('textbox', { name: 'Concept' }).fill('JWT - rotation');
  await button(tab.getByRole('dialog'), 'Save').click();

  const top = tab.getByRole('region', { name: 'Study Keywords' }).getByRole('article').first();
  await top.getByText('High priority').waitFor();
  expect(await top.locator('.verbatim').allInnerTexts()).toEqual(['Why rotate?', 'Is <i>old</i> | new\nkept?']);
  expect(await button(tab, 'Record…').count()).toBe(0);
  await button(tab, 'Write RETRO.md').click();
  await page.getByRole('tab', { name: /^RETRO\.md/ }).waitFor();
  expect(session.read('RETRO.md')).toMatch(/\| High \| JWT - rotation \| .* \| 2 \|/);
});
