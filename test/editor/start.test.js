import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PACKAGES } from '../../scripts/tools/packages.mjs';
import { briefingIn, startScriptedModel } from '../support/agents/index.js';
import { createProject } from '../support/cli.js';
import { cardIn, openEditor, unfold } from '../support/editor/index.js';

// One person's first hour with the packaged extension, in order: each test goes on where the last ended.
const GOAL = 'Move login to JWT';
const SHOW_LAUNCH = 'echo "[$1] $CARRYOVER_SESSION $CODEX_SESSION_ID $(command -v carryover)"; read line';
let project, model, editor;

const inHome = (file) => path.join(project.home, file);
const terminalTab = (name) =>
  editor.page.locator('.single-terminal-tab, .terminal-tabs-entry.is-active').getByText(name);

beforeAll(async () => {
  project = createProject(
    {
      '.gitignore': 'node_modules',
      '.vscode/settings.json': JSON.stringify({ 'carryover.agents': { 'from the project': ['sh'] } }),
    },
    { name: '내 project', git: true, keep: true },
  );
  model = await startScriptedModel({ agent: 'claude', cwd: project.root, home: project.home, compactAfter: 2 });
  const settings = { 'carryover.agents': { script: ['sh', '-c', SHOW_LAUNCH, 'sh', '$HOME; two words'] } };
  editor = await openEditor({ folder: project.root, vsix: PACKAGES.vsix, env: model.env, settings });
});

afterAll(async () => {
  await editor?.close();
  model?.close();
  project?.remove();
});

test('Start Agent Session makes the session, and shows what setup will change before it changes it', async () => {
  await editor.showSidebar();
  await editor.page.getByRole('button', { name: 'Start Agent Session' }).click();
  await editor.answerTo('Name the session', 'login');
  await editor.answerTo('What is the goal?', GOAL);
  await editor.quickInput.getByPlaceholder('Pick an agent').waitFor();
  await expect
    .poll(() => editor.quickInput.locator('.label-name').allTextContents())
    .toEqual(['Claude Code', 'script']);
  await editor.pick('Claude Code');

  await editor.dialog.getByText('~/.claude/settings.json').waitFor();
  await editor.dialog.getByRole('button', { name: 'Show the Lines' }).click();
  await editor.page.locator('.editor-instance').getByText('SessionStart').first().waitFor();
  expect(fs.existsSync(inHome('.claude/settings.json'))).toBe(false);
  await editor.pick('Set Up');
  await editor.pick('Ignore it');

  await terminalTab('login · Claude Code').waitFor();
  expect(project.read(inHome('.claude/settings.json'))).toContain('SessionStart');
  expect(project.read('.gitignore')).toBe('node_modules\n/store/\n');
});

test('the agent is briefed, also after a compaction, and a card moves when its command finishes a ticket', async () => {
  const carryover = (words) => ({ shell: `carryover ${words}` });
  model.addSteps(
    carryover('ticket add "Login endpoint" --start'),
    carryover('decision add "Sign with RS256" --why "keys rotate"'),
    { say: 'Started.' },
    carryover('ticket done T-001'),
  );
  await editor.waitForTerminal(/^❯/m);
  await editor.typeInTerminal('begin');
  expect((await model.waitForTurn()).text).toContain(GOAL);
  await cardIn(editor, 'In progress', 'T-001').waitFor();
  await editor.statusBar.getByText('T-001 Login endpoint').waitFor();

  await editor.waitForTerminal(/Started\./);
  const briefing = briefingIn(model.requests[model.firstAfterCompaction]);
  expect(briefing).toContain('In progress: T-001 Login endpoint');
  expect(briefing).toContain('D-001 Sign with RS256');
  await editor.typeInTerminal('finish');
  await unfold(editor, 'Done');
  await cardIn(editor, 'Done', 'T-001').waitFor();
  await editor.statusBar.getByText('T-001').waitFor({ state: 'hidden' });
});

test('the agent’s terminal has the variables and the command', async () => {
  await editor.waitForTerminal(/Done\./);
  await editor.typeInTerminal('!echo "($CARRYOVER_SESSION $CODEX_SESSION_ID)" $(command -v carryover)');
  await editor.waitForTerminal(/\(login login\) \S+\/\.carryover\/bin\/carryover/);
});

test('an agent from the user’s settings gets its arguments as written, and nothing is asked twice', async () => {
  await editor.command('Carryover: Start Agent Session');
  await editor.answerTo('Pick a session, or type a new name', '결제');
  await editor.answerTo('What is the goal?', '');
  await editor.pick('script');
  await editor.waitForTerminal(/\[\$HOME; two words\] 결 ?제 +결 ?제 +\S+\/\.carryover\/bin\/carryover/);
  await editor.typeInTerminal('');
});

test('an ordinary terminal has the carryover command', async () => {
  await editor.command('Terminal: Create New Terminal');
  await editor.waitForTerminal(/project[$#]/);
  await editor.typeInTerminal('carryover --session login ticket list');
  await editor.waitForTerminal(/T-001.*Login endpoint/);
});

test('a card leads to the terminal of the conversation that holds it', async () => {
  const { conversationId } = model.turns[0];
  project.ok('ticket', 'add', 'Logout', '--start', { env: { CLAUDE_CODE_SESSION_ID: conversationId } });
  await editor.command('Carryover: Select Session');
  await editor.pick('login');
  await cardIn(editor, 'In progress', 'T-002').getByText('Claude Code').click();
  await editor.waitForTerminal(/\(login login\)/);
});

test('Pause silences the hook until the status bar’s item is clicked', async () => {
  const input = JSON.stringify({
    hook_event_name: 'SessionStart',
    source: 'compact',
    session_id: 'c1',
    cwd: project.root,
  });
  const hookSays = () => project.ok('hook', 'claude', { input, env: { CARRYOVER_SESSION: 'login' } });
  await editor.command('Carryover: Pause');
  await editor.statusBar.getByText('Carryover paused').waitFor();
  expect(hookSays()).not.toContain(GOAL);
  await editor.statusBar.getByText('Carryover paused').click();
  await expect.poll(hookSays).toContain(GOAL);
});

test("removing the setup leaves nothing of it but the store's history", async () => {
  await editor.command("Carryover: Remove an Agent's Setup");
  await editor.pick('Claude Code');
  await editor.dialog.getByRole('button', { name: 'Remove' }).click();
  await editor.notifications.getByText('Carryover was removed from Claude Code.').waitFor();
  const files = [inHome('.claude/settings.json'), project.path('AGENTS.md')];
  expect(files.filter((file) => fs.existsSync(file))).toEqual([]);
  expect(fs.readdirSync(inHome('.carryover'))).toEqual(['history']);
});
