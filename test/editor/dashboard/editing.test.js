import { expect, test } from 'vitest';
import { openTab } from './dashboard.mjs';
import { chooseFromMenu } from './menus.mjs';
import { button, drag, seriousFaults, shareEditor } from './sessions.js';

const shared = shareEditor({ settings: { 'files.autoSave': 'off' } });

const DETAIL = 'tickets/T-001-login.md';
const LOGIN = {
  'TICKETS.md': `- [ ] T-001 Login\n  - ${DETAIL}\n  - Ask the desk\n`,
  [DETAIL]: '# Login\n\nUse JWT.\n\n## Criteria\n\n- [ ] Returns 401\n\n## Steps\n\n- [ ] Draw the form\n',
};
const field = (name) => shared.tab.getByRole('textbox', { name, exact: true });

async function type(name, text) {
  await button(shared.tab, `Edit ${name}`).click();
  await field(name).fill(text);
}

test('a description, criteria and notes are typed side by side, and all are kept', async () => {
  const { tab } = shared;
  const session = await shared.show(LOGIN);
  await session.record('T-001').click();
  await type('Description', 'Use PASETO.');
  await field('Add a criterion').fill('Logs it');
  await field('Add a criterion').press('Enter');
  await tab.getByRole('checkbox', { name: 'Logs it' }).waitFor();
  session.run('ticket', 'check', 'T-001', '1');
  await tab.getByRole('checkbox', { name: 'Returns 401', checked: true }).waitFor();
  await field('Description').press('Control+Enter');
  await expect
    .poll(() => session.read(DETAIL))
    .toBe(LOGIN[DETAIL].replace('JWT', 'PASETO').replace('[ ] Returns 401', '[x] Returns 401\n- [ ] Logs it'));

  await type('“Ask the desk”', 'Ask the shop');
  await field('“Ask the desk”').press('Enter');
  await expect.poll(() => session.read('TICKETS.md')).toBe(LOGIN['TICKETS.md'].replace('desk', 'shop'));

  await type('“Logs it”', 'Logs it once');
  session.run('ticket', 'edit', 'T-001', '--criterion', '', '--was', 'Logs it');
  await button(tab, 'Save mine').waitFor();
  await button(tab, 'Save mine').click();
  await expect.poll(() => session.read(DETAIL)).toContain('401\n- [ ] Logs it once\n');
  expect(await seriousFaults(tab, 'ticket')).toEqual([]);
});

test('what is typed in the file and not saved is offered beside an edit of the same field', async () => {
  const { tab, editor, page } = shared;
  const session = await shared.show({ 'FAILURES.md': '## F-001 Cookies\n- Why: origin' }, 'failures');
  await editor.openFile(`${session.id}/FAILURES.md`);
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(' differs');
  await page.locator('.tab.active.dirty').waitFor();
  await openTab(editor);
  await type('Why it failed', 'blocked by Safari');
  await field('Why it failed').press('Enter');
  await tab.getByRole('alert').getByText('origin differs', { exact: true }).waitFor();
  expect([await field('Why it failed').inputValue(), session.read('FAILURES.md')]).toEqual([
    'blocked by Safari',
    '## F-001 Cookies\n- Why: origin differs',
  ]);
  await button(tab, 'Save mine').click();
  await expect.poll(() => session.read('FAILURES.md')).toContain('Why: blocked by Safari');
});

test('a card dropped into a filled column stays under its category', async () => {
  const text = '# Work\n\n## Security\n\n### ✅ T-1 One\nA.\n\n---\n\n## Speed\n\n### T-2 Two\nB.\n';
  const session = await shared.show({ 'TICKETS.md': text });
  await drag(shared.page, session.record('T-2'), session.record('T-1'), 0.2);
  await shared.tab.getByText('Moved T-2 to Done').waitFor();
  expect(session.read('TICKETS.md')).toBe(text.replace('T-2', '✅ T-2'));
});

test('the plan changes only the lines that were typed', async () => {
  const plan = (goal, done, path, gates, note = '') =>
    `## Goal\n\n${goal}\n\n## Done when\n\n${done}\n\n## Scope\n\n- \`${path}\`\n  - Not its tests\n${note}\n## Gates\n\n${gates}\n`;
  const [fast, safe] = ['- Fast\n  - Under a second', '- Safe'];
  const gate = (name) => `- ${name}: \`make\` (paths: \`src/**\`)`;
  const session = await shared.show({ 'PLANS.md': plan('Ship.', `${fast}\n${safe}`, 'src/**', gate('test')) }, 'plan');
  for (const [name, text] of [
    ['Goal', 'Ship. \n\nThen rest. '],
    ['Done when', 'Safe\nFast\nUnder a second'],
    ['Allowed paths', 'lib/**'],
    ['Also in scope', 'Not its tests\nNode.js'],
    ['Must pass', 'test:e2e: `npm run test:e2e`\nunit: make (paths: src/**)'],
  ]) {
    await type(name, text);
    await field(name).press('Control+Enter');
    await field(name).waitFor({ state: 'hidden' });
  }
  expect(session.read('PLANS.md')).toBe(
    plan(
      'Ship.\n\nThen rest.',
      `${safe}\n${fast}`,
      'lib/**',
      `- test:e2e: \`npm run test:e2e\`\n${gate('unit')}`,
      '- Node.js\n',
    ),
  );
  expect(JSON.parse(session.run('plan', 'show', '--json')).scope.paths).toEqual(['lib/**']);
});

test('retiring a decision says which comes into force', async () => {
  const { tab } = shared;
  const session = await shared.show(LOGIN, 'decisions');
  session.run('decision', 'add', 'Cookies');
  session.run('decision', 'add', 'JWT', '--supersedes', 'D-001');
  await chooseFromMenu(tab, button(tab, 'More actions for D-002'), 'Retire');
  await tab.getByText('Retired D-002. Now in force: D-001 “Cookies”').waitFor();
});

test('a draft outlives Escape and the closing of its tab, until it is discarded', async () => {
  const { editor } = shared;
  const session = await shared.show(LOGIN);
  await session.record('T-001').click();
  await type('Description', 'Half a thought');
  await field('Description').press('Escape');
  await shared.tab.getByText('Unsaved draft').waitFor();
  await field('Add a note').fill('Half a note');

  await editor.command('View: Close Editor');
  await expect.poll(() => shared.tab.isDetached()).toBe(true);
  shared.tab = await openTab(editor);
  await session.record('T-001').click();
  expect(await field('Add a note').inputValue()).toBe('Half a note');
  await button(shared.tab, 'Continue').click();
  expect(await field('Description').inputValue()).toBe('Half a thought');
  await button(shared.tab, 'Cancel').click();
  await shared.tab.getByText('Use JWT.').waitFor();
  expect([await shared.tab.getByText('Unsaved draft').count(), session.read(DETAIL)]).toEqual([0, LOGIN[DETAIL]]);
});
