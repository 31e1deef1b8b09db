import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject, snapshot, writeFiles } from '../support/cli.js';
import { openEditor } from '../support/editor/index.js';
import { conversation } from '../support/hooks.js';
import { EXTENSION, openSidebar, showView } from './dashboard/dashboard.mjs';

// The agents' own extensions cannot be installed here. These have their ids, and note how they were opened.
const STAND_INS = {
  'anthropic.claude-code': (vscode) =>
    vscode.window.registerUriHandler({
      handleUri: ({ path, query }) =>
        vscode.workspace.fs.writeFile(
          vscode.Uri.file(`${process.env.HOME}/../opened`),
          Buffer.from(`${path} ${new URLSearchParams(query).get('prompt')}`),
        ),
    }),
  'openai.chatgpt': (vscode) =>
    vscode.commands.registerCommand('chatgpt.openSidebar', async () =>
      vscode.workspace.fs.writeFile(
        vscode.Uri.file(`${process.env.HOME}/../opened`),
        Buffer.from(`sidebar ${await vscode.env.clipboard.readText()}`),
      ),
    ),
};
const SESSION = '결제 & 100%';
let project, editor, sidebar;

const finding = (code) => sidebar.locator(`[data-finding="${code}"]`);
const opened = () => fs.readFileSync(path.join(project.scratch, 'opened'), 'utf8');
const dialogButton = (name) => editor.dialog.getByRole('button', { name, exact: true });

async function startOn(session, agent) {
  await editor.command('Carryover: Start Agent Session');
  await editor.pick(session);
  await editor.quickInput.getByPlaceholder('Pick an agent').waitFor();
  await expect
    .poll(() => editor.quickInput.locator('.label-name:visible').allTextContents())
    .toEqual(['Codex', expect.stringMatching(/ panel$/), expect.stringMatching(/ panel$/)]);
  await editor.pick(agent);
}

beforeAll(async () => {
  project = createProject({}, { keep: true });
  for (const id of [SESSION, 'login']) project.ok('session', 'new', id, '--goal', `Finish ${id}`);
  const bin = path.join(project.scratch, 'bin');
  writeFiles(bin, { codex: '#!/bin/sh\necho "Usage: codex"\n' });
  fs.chmodSync(path.join(bin, 'codex'), 0o755);
  const { root: folder, home } = project;
  // MCP comes with the chat, whose own control would take the place of the command centre.
  const settings = { 'chat.disableAIFeatures': false, 'chat.agentsControl.enabled': 'hidden' };
  editor = await openEditor({ folder, home, pathDirs: [bin], extensionPath: EXTENSION, standIns: STAND_INS, settings });
  await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  sidebar = await openSidebar(editor, 320);
});

afterAll(async () => {
  await editor?.close();
  project?.remove();
});

test('a conversation with no session is shown by its first request, and bound in a click', async () => {
  const chat = conversation(project, { session: null });
  chat.start();
  chat.prompt('Round late fees to whole cents, always.');
  const need = sidebar.locator('.need').filter({ hasText: 'Round late fees' });
  await need.waitFor();
  await need.getByRole('button', { name: `Continue ${SESSION}` }).click();
  await need.waitFor({ state: 'hidden' });
  expect(chat.prompt('go on').context).toContain(`Goal: Finish ${SESSION}`);
  expect(project.ok('said', '--session', SESSION)).toContain('Round late fees');
  chat.send('SessionEnd');
});

test('cancelling the setup dialog changes nothing', async () => {
  const before = [snapshot(project.root), fs.readdirSync(path.join(project.home, '.carryover'))];
  await startOn('login', 'Codex');
  await editor.dialog.getByText('~/.codex/hooks.json').waitFor();
  await dialogButton('Cancel').click();
  await showView(sidebar, 'doctor');
  await finding('not-set-up').filter({ hasText: 'Codex' }).waitFor();
  expect(await finding('hooks-missing').count()).toBe(0);
  expect([snapshot(project.root), fs.readdirSync(path.join(project.home, '.carryover'))]).toEqual(before);
});

test('Doctor follows setup, pause and removal that are done in a terminal', async () => {
  const unconnected = finding('not-set-up').filter({ hasText: 'Claude Code' });
  await unconnected.waitFor();
  project.ok('setup', 'claude');
  await unconnected.waitFor({ state: 'hidden' });
  project.ok('pause');
  await finding('paused').waitFor();
  project.ok('resume');
  await finding('paused').waitFor({ state: 'hidden' });
  project.ok('setup', 'claude', '--remove');
  await unconnected.waitFor();
});

test("Claude Code's panel is set up, and opened with a prompt that binds its conversation", async () => {
  await startOn(SESSION, 'Claude Code panel');
  await dialogButton('Set Up').click();
  await expect.poll(opened).toMatch(/^\/open Continue the Carryover session/);
  const chat = conversation(project, { id: 'panel', session: null });
  expect(chat.prompt(opened().replace('/open ', '')).context).toContain(`Goal: Finish ${SESSION}`);
});

test("Codex's panel is said to skip hooks that are not trusted, and gets its prompt by the clipboard", async () => {
  await startOn('login', 'Codex panel');
  await dialogButton('Set Up').click();
  await editor.dialog.getByText('skips hooks that you have not trusted').waitFor();
  await editor.dialog.getByText('Trust all and continue').waitFor();
  await dialogButton('Start in a Terminal').waitFor();
  await dialogButton('Open the Panel Anyway').click();
  await expect.poll(opened).toMatch(/^sidebar Continue the Carryover session "login"/);
});

test("the editor lists Carryover's MCP server, starts it, and finds its tools", async () => {
  await editor.command('MCP: List Servers');
  await editor.pick('Carryover');
  await editor.pick('Start Server');
  await editor.page.getByText(/Discovered\s8\stools/).waitFor();
});
