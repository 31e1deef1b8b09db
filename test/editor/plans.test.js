import fs from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject } from '../support/cli.js';
import { cardIn, openEditor } from '../support/editor/index.js';
import { BEADS, SPEC_KIT } from '../unit/adopt/fixtures.js';

const TASKS = 'specs/002-loom/tasks.md';
let project, editor;
const offers = () => editor.page.locator('.sidebar .monaco-list-row');

beforeAll(async () => {
  project = createProject({ ...SPEC_KIT, ...BEADS }, { keep: true });
  editor = await openEditor({ folder: project.root, extensionPath: '.', home: project.home });
});

afterAll(async () => {
  await editor?.close();
  project?.remove();
});

test('the welcome view lists the active feature first, and a file that is copied in', async () => {
  await editor.showSidebar();
  await expect.poll(() => offers().first().innerText()).toMatch(/specs\/002-loom.*spec-kit · Current feature/s);
  await offers().filter({ hasText: '.beads/issues.jsonl' }).waitFor();
  project.write('TICKETS.md', '- [ ] K-1 Sweep up\n');
  await offers().filter({ hasText: 'TICKETS.md' }).waitFor();
});

test('one click on a spec-kit feature gives a session of its name, a board and a briefing', async () => {
  // The editor drops a click on a row that it is drawing again, as it does after the file that was copied in.
  const isAdopted = () => fs.existsSync(project.path('store/002-loom'));
  const clickUnlessAdopted = async () =>
    isAdopted() || (await offers().first().click({ timeout: 2000 }).catch(isAdopted));
  await expect.poll(clickUnlessAdopted, { interval: 5000 }).toBe(true);
  await cardIn(editor, 'To do', 'T002').waitFor();
  const briefing = project.run('brief').stdout;
  for (const words of ['"002-loom"', 'Weave cloth at the kitchen table.', 'Folds flat', 'Use beech', 'T002'])
    expect(briefing).toContain(words);
  expect(project.read(TASKS)).toBe(SPEC_KIT[TASKS]);
});

test('sub-tasks stand under their parent, and the board groups by phase', async () => {
  const column = editor.webview().getByRole('region', { name: 'To do' });
  await column.locator('.depth-1 [data-record="T003a"]').waitFor();
  await editor.webview().getByRole('button', { name: 'Group by Phase' }).click();
  await expect.poll(() => column.locator('.phase').allInnerTexts()).toEqual(['Phase 1: Setup', 'Phase 2: Weaving']);

  project.write(TASKS, SPEC_KIT[TASKS].replace('[ ] T003a Count the ends', '[ ] T003a Count the ends (In progress)'));
  const started = editor.webview().getByRole('region', { name: 'In progress' });
  await started.locator('.parent-name', { hasText: 'T003 [US1] Thread the reed' }).waitFor();
  await cardIn(editor, 'To do', 'T003').getByText('0/2').waitFor();
});

test('when the feature moves, the board offers its new place', async () => {
  fs.mkdirSync(project.path('specs/done'));
  fs.renameSync(project.path('specs/002-loom'), project.path('specs/done/002-loom'));
  const offer = editor.webview().getByRole('button', { name: 'Use the New Place' });
  await offer.waitFor();
  await offer.click();
  await cardIn(editor, 'To do', 'T002').waitFor();
  expect(project.json('show')).toMatchObject({
    plan: { goal: 'Weave cloth at the kitchen table.' },
    decisions: [{}],
    problems: [],
  });
});
