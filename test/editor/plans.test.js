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
  await offers().first().click();
  await cardIn(editor, 'To do', 'T002').waitFor();
  const briefing = project.run('brief').stdout;
  for (const words of ['"002-loom"', 'Weave cloth at the kitchen table.', 'Folds flat', 'Use beech', 'T002'])
    expect(briefing).toContain(words);
  expect(project.read(TASKS)).toBe(SPEC_KIT[TASKS]);
});
