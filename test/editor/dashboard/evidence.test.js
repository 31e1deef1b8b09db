import { expect, test } from 'vitest';
import { openSidebar, pickSession, showView } from './dashboard.mjs';
import { button, column, seriousFaults, shareEditor } from './sessions.js';

const spec = (version) => `---\nstatus: approved\nversion: ${version}\nscope: tokens\n---\n# Tokens\n`;

const shared = shareEditor({
  files: {
    'store/login/PLANS.md': '## Goal\n\nMove login to JWT\n',
    'specs/tokens.md': spec(3),
    'src/sign.js': 'export const lifetime = 60;\n',
    'check.sh':
      'echo checking; until [ -e store/login/temps/go ]; do sleep 0.1; done\n' +
      'grep -q 900 src/sign.js || { echo "AssertionError: expected 900 at src/sign.js:1"; exit 1; }\n',
  },
  programs: { codex: '#!/bin/sh\nprintf "%s\\n" "role=$CARRYOVER_ROLE" "$@"\nread -r line\n' },
});

test('evidence, gates and steps are followed and steered from the view', async () => {
  const { project, tab, editor } = shared;
  await showView(tab, 'evidence');
  await button(tab, 'Pin a File').last().click();
  await tab.getByRole('textbox', { name: 'File' }).fill('specs/tokens.md');
  await tab.getByRole('textbox', { name: 'Why it is needed' }).fill('The rules for <b>tokens</b>');
  await button(tab, 'Add').click();
  const pinned = tab.locator('[data-record="E-001"]');
  await pinned.getByText('The rules for <b>tokens</b>').waitFor();
  await pinned.getByText('Approved spec').waitFor();

  project.ok('setup', 'codex');
  project.ok('plan', 'set', '--gate', 'test=sh check.sh', '--budget-actions', '200', '--budget-time', '2h');
  project.ok('decision', 'add', 'Short tokens', '--why', 'See specs/tokens.md');
  project.ok('fact', 'add', 'A token lasts 60 s', '--source', 'src/sign.js', '--scope', 'tokens');
  project.ok('context', 'expand', '--stage', '1', '--question', 'Where is the lifetime set?');
  project.ok('step', 'analyze', 'BLOCK', 'no lifetime agreed');
  project.ok('step', 'plan', 'DONE', 'plan.md');
  await column(tab, 'Questions asked').getByText('Where is the lifetime set?').waitFor();
  await column(tab, 'Checked facts').getByText('E-001 wins over it').waitFor();
  await column(tab, 'Budget left').getByText('200 of 200 actions').waitFor();
  await tab.locator('.header').getByText('Start a Fresh Conversation').waitFor();

  const gates = column(tab, 'Gates');
  await button(gates, 'Run Gates').click();
  await gates.getByText('Running', { exact: true }).waitFor();
  await button(gates, 'Run Gates').click({ force: true });
  await editor.command('Carryover: Run Gates');
  project.write('store/login/temps/go', '');
  await editor.waitForTerminal(/checking[^]*test: failed/);
  expect(await editor.quickInput.isVisible()).toBe(false);
  await gates.getByText('AssertionError: expected 900').waitFor();

  // The store itself does not change.
  project.write('specs/tokens.md', spec(4));
  const stale = column(tab, 'To check again');
  await stale.getByText('specs/tokens.md (3 → 4)').waitFor();
  await stale.getByText('D-001').waitFor();
  await gates.getByText('Changed since its last run').waitFor();
  await gates.getByText(/^Failed (just now|.* ago)$/).waitFor();
  await gates.getByText('Changed: specs/tokens.md').waitFor();
  expect(await seriousFaults(tab, 'evidence')).toEqual([]);
  await button(stale, 'It Still Holds').click();
  await pinned.getByText('Version 4').waitFor();
  await expect.poll(() => stale.count()).toBe(0);

  project.write('src/sign.js', 'export const lifetime = 900;\n');
  await editor.command('Carryover: Run Gates');
  await gates.getByText('Passed').waitFor();

  await editor.command('Carryover: Dispatch a Fresh Conversation');
  await editor.pick('Evaluator');
  await editor.waitForTerminal(/role=evaluator[^]*specs\/tokens\.md[^]*store\/login\/review\.md/);
  await showView(tab, 'timeline');
  await tab.getByText('no lifetime agreed').waitFor();
  await button(tab.locator('main'), 'Start a Fresh Conversation').click();
  await editor.waitForTerminal(/role=implementer[^]*store\/login\/handoff\.md/);

  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 'next', cwd: project.root });
  project.ok('hook', 'codex', { input, env: { CARRYOVER_SESSION: 'login' } });
  await expect.poll(() => tab.getByText('Start a Fresh Conversation').count()).toBe(0);

  const sidebar = await openSidebar(editor);
  await showView(sidebar, 'evidence');
  await column(sidebar, 'Gates').waitFor();
  expect(await sidebar.locator('.scroller').evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);
});

test('a pinned file that changes while another session is shown is stale, in the inbox and on return', async () => {
  const { project, tab } = shared;
  project.write('specs/cookies.md', spec(1));
  project.ok('--session', 'login', 'pin', 'specs/cookies.md', '--reason', 'The old rules');
  await showView(tab, 'evidence');
  const pinned = tab.locator('[data-record^="E-"]', { hasText: 'The old rules' });
  await pinned.getByText('Fresh').waitFor();

  await shared.show({ 'PLANS.md': '' }, 'inbox');
  project.write('specs/cookies.md', spec(2));
  await tab.getByText('specs/cookies.md').first().waitFor();
  await pickSession(tab, 'login');
  await showView(tab, 'evidence');
  await pinned.getByText('Stale').waitFor();
});
