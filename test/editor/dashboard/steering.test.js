import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../../support/cli.js';
import { conversation, edit, shell, write } from '../../support/hooks.js';
import { showView } from './dashboard.mjs';
import { button, seriousFaults, shareEditor } from './sessions.js';

const shared = shareEditor({ programs: { claude: '#!/bin/sh\n' } });

/** A session with T-001 in progress, held by a conversation that has been briefed. */
async function withAgent(view, ...commands) {
  const session = await shared.show({ 'TICKETS.md': '- [ ] T-001 Login\n- [ ] T-002 Logout\n' }, view);
  for (const command of commands) session.run(...command);
  const agent = conversation(shared.project, { id: `${session.id}-chat`, session: session.id });
  agent.start();
  agent.run('ticket', 'start', 'T-001');
  return { session, agent, header: shared.tab.locator('.header') };
}

const JWT = ['decision', 'add', 'Use JWT', '--by', 'user', '--avoid', 'express-session'];
const expectAccessible = async () => expect(await seriousFaults(shared.tab, 'here')).toEqual([]);

test("the person's edit shows as waiting until each agent's next hook, and the agent's own never does", async () => {
  const { session, agent, header } = await withAgent('decisions', JWT);
  const other = conversation(shared.project, { agent: 'codex', id: 'second', session: session.id });
  other.start();
  const card = session.record('D-001');
  await card.getByText('Use JWT').click();
  await card.getByRole('textbox', { name: 'Title' }).fill('Use signed tokens');
  await button(card, 'Save').click();
  await card.getByText('Agent not told yet').waitFor();
  await header.getByText('Agent not told of 1 edit yet').waitFor();

  expect(agent.before(shell('ls')).context).toContain('Use signed tokens');
  await card.getByText('1 of 2 agents told').waitFor();
  other.send('SessionEnd');
  await card.getByText('Agent told', { exact: true }).waitFor();
  await header.getByText('Agent not told of 1 edit yet').waitFor({ state: 'detached' });

  await showView(shared.tab, 'board');
  agent.run('ticket', 'edit', 'T-001', '--title', 'Sign in');
  session.run('ticket', 'edit', 'T-002', '--body', 'Everywhere at once.');
  await session.record('T-002').getByText('Agent not told yet').waitFor();
  expect(await session.record('T-001').innerText()).toMatch(/Sign in(?!.*not told)/s);
  session.run('plan', 'set', '--goal', 'Ship');
  await showView(shared.tab, 'plan');
  await shared.tab.locator('.toolbar').getByText('Agent not told yet').waitFor();
});

test("the header says who waits for the person, and a ticket shows the agent's todo list and opens its diffs", async () => {
  const { tab, project, page } = shared;
  const { session, agent, header } = await withAgent('board');
  agent.send('PermissionRequest', shell('rm -r build'));
  await header.getByText('Claude Code awaits your approval').waitFor();
  const todos = [
    { content: 'Read the handler', status: 'completed' },
    { content: 'Sign the <b>token</b>', status: 'in_progress' },
    { content: 'Add a test', status: 'pending' },
  ];
  agent.use({ tool_name: 'TodoWrite', tool_input: { todos } });
  await header.getByText('Claude Code', { exact: true }).waitFor();
  await session.record('T-001').getByText('1/3 Sign the <b>token</b>').waitFor();

  project.write('src/login.js', 'const lifetime = 60;\n');
  agent.use(edit(project.path('src/login.js'), '60', '900'), () =>
    project.write('src/login.js', 'const lifetime = 900;\n'),
  );
  agent.use(write(project.path('src/토큰 검사.js'), 'check();\n'), () =>
    project.write('src/토큰 검사.js', 'check();\n'),
  );
  await session.record('T-001').locator('.card-title').click();
  const rows = (name, role) => tab.getByRole('group', { name }).getByRole(role);
  await expect
    .poll(() => rows("The agent's todo list", 'listitem').allInnerTexts())
    .toEqual(todos.map((t) => t.content));
  await expect
    .poll(() => rows('Changed files', 'button').allInnerTexts())
    .toEqual(['login.js\nsrc', '토큰 검사.js\nsrc']);
  await expectAccessible();

  await tab.getByTitle('Show the changes to src/login.js').click();
  const side = (name) => page.locator(`.monaco-diff-editor .editor.${name} .view-lines`).first().innerText();
  await expect.poll(() => side('original')).toMatch(/lifetime\s=\s60;/);
  await expect.poll(() => side('modified')).toMatch(/lifetime\s=\s900;/);
  await page.getByRole('tab', { name: 'login.js (before T-001 ↔ now)' }).click({ button: 'middle' });

  agent.stop({ stop_hook_active: true });
  await header.getByText('Claude Code is idle').waitFor();
});

test('an approved plan and a command that failed twice become records in one click each', async () => {
  const { tab } = shared;
  const { session, agent } = await withAgent('inbox');
  const plan = '# Rotate tokens\n\n## Steps\n\n1. Add a table in `src/db/tokens.js`\n2. Rotate on use\n';
  agent.after({ tool_name: 'ExitPlanMode', tool_input: {} }, { tool_response: { plan } });
  const failure = { ...shell('./deploy.sh staging'), error: 'Exit code 2\nError: no route to staging' };
  for (const command of [failure, failure]) agent.send('PostToolUseFailure', command);

  const [offer, command] = ['Rotate tokens', './deploy.sh staging'].map((name) => tab.getByRole('article', { name }));
  await offer.getByRole('group', { name: 'Tickets' }).getByText('Rotate on use').waitFor();
  await command.getByText('no route to staging').waitFor();
  await expectAccessible();
  await button(offer, 'Take the Plan').click();
  await offer.waitFor({ state: 'detached' });
  await button(command, 'Record as Failed Attempt').click();
  await tab.getByText('Nothing awaits you').waitFor();
  expect(JSON.parse(session.run('show', '--json'))).toMatchObject({
    plan: { goal: 'Rotate tokens', scope: { paths: ['src/db/tokens.js'] } },
    tickets: [{}, {}, { title: 'Add a table in `src/db/tokens.js`' }, { title: 'Rotate on use' }],
    failures: [{ title: 'Run ./deploy.sh staging', why: 'Error: no route to staging' }],
  });
});

test('the feed lists what the agent was told, and an override also comes to the inbox', async () => {
  const { tab } = shared;
  const { session, agent } = await withAgent('board', JWT);
  agent.prompt('Make the login page faster, please');
  session.run('ticket', 'block', 'T-002', 'Not yet');
  expect(agent.before(shell('npm install express-session')).block).toContain('Use JWT');
  agent.use(shell('npm install express-session'));
  agent.send('PreCompact', { trigger: 'auto' });
  agent.start('compact');

  await showView(tab, 'timeline');
  await button(tab, 'Activity').click();
  const feed = async () =>
    (await tab.locator('.happening > div').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
  await expect
    .poll(feed)
    .toEqual([
      expect.stringMatching(/^Briefed after a compaction \([\d,]+ bytes\)$/),
      'Its context was compacted',
      'Went ahead despite decision D-001 express-session',
      'Stopped by decision D-001 express-session',
      'Told of a change to T-002',
      'Blocked T-002 Logout',
      'Started T-001 Login',
      expect.stringMatching(/^Briefed \(/),
      'Decided D-001 Use JWT',
    ]);
  await button(tab, 'Also Show Requests, Edits and Failed Commands').click();
  await expect.poll(feed).toContain('You asked Make the login page faster, please');
  await expectAccessible();

  await button(tab, 'Inbox, 1').click();
  await tab.getByText('The agent went against a decision').waitFor();
  await button(tab, 'D-001 Use JWT').click();
  await session.record('D-001').getByText('Use JWT').waitFor();
});

test('an agent at work with no hook seen raises a warning, and the doctor names the fault and mends it', async () => {
  const { tab, project, editor } = shared;
  const session = await shared.show({ 'TICKETS.md': '- [ ] T-001 Login\n' });
  const env = { PATH: `${shared.programFolder}:${project.env.PATH}` };
  project.ok('start', session.id, '--agent', 'claude', '--print', { env });
  // Its transcript is outside the store, so only polling can notice this.
  await tab.getByText('Start an agent').waitFor();
  const transcripts = path.join(project.home, '.claude/projects', project.root.replace(/[^A-Za-z0-9]/g, '-'));
  writeFiles(transcripts, { 'chat.jsonl': `${JSON.stringify({ type: 'assistant', timestamp: new Date() })}\n` });
  await button(tab, 'Claude Code runs with no hook seen').click();

  const finding = (code) => tab.locator(`[data-finding="${code}"]`);
  await finding('hooks-missing').getByText('Run "carryover setup claude".').waitFor();
  await button(finding('hooks-missing'), 'Set Up…').click();
  await button(editor.dialog, 'Set Up').click();
  await finding('hooks-silent').getByText('then restart it').waitFor();
  expect(fs.readFileSync(path.join(project.home, '.claude/settings.json'), 'utf8')).toContain('SessionStart');
  await expectAccessible();

  conversation(project, { id: 'restarted', session: session.id }).start();
  await tab.getByText('No faults').waitFor();
  const event = tab.locator('.firings > div', { hasText: 'SessionStart' });
  await event.getByText('just now').waitFor();
  expect(await tab.getByText('no hook seen').count()).toBe(0);
});

test('the block on show is the one that is sent, and a statement becomes a decision or is forgotten in a click', async () => {
  const { tab, project } = shared;
  const session = await shared.show({ 'TICKETS.md': '- [ ] T-001 Login\n' }, 'briefing');
  const agent = conversation(project, { id: `${session.id}-7f3a`, session: session.id });
  agent.start();
  const prompts = [
    'Build the <b>login</b> page.\nAlways use pnpm.',
    '답은 한국어로 해줘',
    'I told you, my cat is Miso',
  ];
  for (const prompt of prompts) agent.prompt(prompt);
  agent.stop();
  const shown = async () => (await tab.locator('.briefing-text .line').allTextContents()).join('\n');
  await expect.poll(shown).toBe(agent.start('compact').context.replace('</briefing>\n\n', '</briefing>\n'));
  expect(await seriousFaults(tab, 'here')).toEqual([]);

  const block = tab.getByRole('region', { name: 'Your own words' });
  await button(block, 'Make It a Decision: 답은 한국어로 해줘').click();
  await block.getByText('답은 한국어로 해줘').waitFor({ state: 'detached' });
  await button(block, 'Make It a Decision: Build the <b>login</b> page.').click();
  await tab.getByRole('menuitem', { name: 'Always use pnpm.' }).click();
  await block.getByText('Always use pnpm.').waitFor({ state: 'detached' });
  expect(JSON.parse(session.run('show', '--json')).decisions).toMatchObject([
    { title: '답은 한국어로 해줘', quote: '답은 한국어로 해줘', by: 'user' },
    { quote: 'Always use pnpm.', by: 'user' },
  ]);

  await showView(tab, 'timeline');
  await tab.getByText('You had to say it again').waitFor();
  await showView(tab, 'briefing');
  await button(block, 'Forget for Good: I told you, my cat is Miso').click();
  await expect.poll(shown).not.toContain('Miso');
  expect(session.run('said') + session.run('activity')).not.toContain('Miso');
});
