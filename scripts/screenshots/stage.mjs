import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { makeScratchFolder, removeScratchFolder } from '../../test/support/agents/scratch.js';
import { EXTENSION, openSidebar, openTab } from '../../test/editor/dashboard/dashboard.mjs';
import { openEditor } from '../../test/support/editor/index.js';

const OPEN_DASHBOARD = { en: 'Carryover: Open Dashboard', ko: 'Carryover: 대시보드 열기' };

/** Opens a copy of the example project, with the dashboard in the sidebar and in a tab, and hands it to `shoot`. */
export async function onStage({ locale, viewport, prepare, withTab = true }, shoot) {
  const scratch = makeScratchFolder('screenshots');
  const folder = path.join(scratch, 'library');
  fs.cpSync(path.join(EXTENSION, 'example'), folder, { recursive: true });
  const carryover = (words, { input, env } = {}) =>
    execFileSync(process.execPath, [path.join(EXTENSION, 'dist/cli.js'), ...words], {
      cwd: folder,
      env: { HOME: scratch, PATH: process.env.PATH, ...env },
      input,
    });
  let editor;
  try {
    const project = { folder, carryover };
    prepare(project);
    editor = await openEditor({ folder, home: scratch, locale, viewport, extensionPath: EXTENSION });
    const tab = withTab ? await openTab(editor, OPEN_DASHBOARD[locale]) : undefined;
    await shoot({ folder, project, editor, tab, sidebar: await openSidebar(editor, 300) });
  } finally {
    await editor?.close();
    removeScratchFolder(scratch);
  }
}

/** Until the lists have been measured, with the pointer out of the way. */
async function settle({ editor, tab, sidebar }) {
  await editor.page.mouse.move(20, 500);
  const drawn = 'new Promise((done) => setTimeout(() => requestAnimationFrame(done), 300))';
  await Promise.all([tab, sidebar].map((frame) => frame?.evaluate(drawn)));
}

export async function captureSidebar(stage, file) {
  await settle(stage);
  const { page } = stage.editor;
  await page.screenshot({ path: file, clip: await page.locator('.part.sidebar').boundingBox() });
}

export async function capture(stage, file) {
  const { editor } = stage;
  await settle(stage);
  // The title bar says that this is a development host.
  const { height: y } = await editor.page.locator('.part.titlebar').boundingBox();
  const { width, height } = editor.page.viewportSize();
  await editor.page.screenshot({ path: file, clip: { x: 0, y, width, height: height - y } });
}
