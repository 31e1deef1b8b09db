import fs from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { createProject } from '../../support/cli.js';
import { openEditor } from '../../support/editor/index.js';
import { EXTENSION, openTab, pickSession, showView } from './dashboard.mjs';

/** One editor for a file's tests, with the dashboard in a tab. `files` are there when it opens, and `programs` on its PATH. */
export function shareEditor({ files = { 'store/first/PLANS.md': '' }, programs = {}, git, title, ...options } = {}) {
  const shared = {};
  beforeAll(async () => {
    shared.project = createProject(files, { keep: true, git });
    const { root: folder, home, scratch } = shared.project;
    shared.programFolder = path.join(scratch, 'bin');
    fs.mkdirSync(shared.programFolder);
    for (const [name, text] of Object.entries(programs))
      fs.writeFileSync(path.join(shared.programFolder, name), text, { mode: 0o755 });
    const pathDirs = [shared.programFolder];
    shared.editor = await openEditor({ folder, home, pathDirs, extensionPath: EXTENSION, ...options });
    shared.page = shared.editor.page;
    shared.tab = await openTab(shared.editor, title);
  });
  afterAll(async () => {
    await shared.editor?.close();
    shared.project?.remove();
  });

  let sessions = 0;
  /** Shows a session of the test's own, made of `documents`. */
  shared.show = async (documents, view = 'board') => {
    const { project, tab } = shared;
    const id = `session-${++sessions}`;
    const file = (name) => `store/${id}/${name}`;
    for (const [name, text] of Object.entries(documents)) project.write(file(name), text);
    await showView(tab, 'sessions');
    await tab.locator(`[data-record="${id}"]`).waitFor();
    await pickSession(tab, id);
    await showView(tab, view);
    return {
      id,
      read: (name) => project.read(file(name)),
      write: (name, text) => project.write(file(name), text),
      run: (...words) => project.ok('--session', id, ...words),
      record: (key) => shared.tab.locator(`[data-record="${key}"]`),
    };
  };
  return shared;
}

export const column = (frame, name) => frame.getByRole('region', { name, exact: true });

export const keysIn = (place) => place.locator('[data-record]').evaluateAll((all) => all.map((e) => e.dataset.record));

export const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

export const button = (place, name) => place.getByRole('button', { name, exact: true });

/** What axe-core rates serious or worse in a frame. */
export async function seriousFaults(frame, where) {
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
  const { violations, passes } = await frame.evaluate(() => window.axe.run());
  expect(passes.length).toBeGreaterThan(5);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${where}: ${id} at ${node.target}: ${node.failureSummary}`));
}

/** Drops `source` at that share of the height of `target`. */
export async function drag({ mouse }, source, target, heightShare) {
  await expect.poll(() => source.getAttribute('draggable')).toBe('true');
  await source.hover();
  await mouse.down();
  const { x, y, width, height } = await target.boundingBox();
  await mouse.move(x + width / 2, y + height * heightShare, { steps: 4 });
  await expect
    .poll(async () => {
      await mouse.move(x + width / 2 + Math.random(), y + height * heightShare);
      return target.getAttribute('data-drag');
    })
    .not.toBeNull();
  await mouse.up();
}
