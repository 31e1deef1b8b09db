import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { makeScratchFolder, removeScratchFolder } from '../../test/support/agents/scratch.js';
import { EXTENSION, openSidebar, openTab } from '../../test/editor/dashboard/dashboard.mjs';
import { openEditor } from '../../test/support/editor/index.js';

const OPEN_DASHBOARD = { en: 'Carryover: Open Dashboard', ko: 'Carryover: 대시보드 열기' };

/** Opens a copy of the example project, with the dashboard in the sidebar and in a tab, and hands it to `shoot`. */
export async function onStage({ locale, viewport, prepare }, shoot) {
  const scratch = makeScratchFolder('screenshots');
  const folder = path.join(scratch, 'library');
  fs.cpSync(path.join(EXTENSION, 'example'), folder, { recursive: true });
  const carryover = (words, { input, env } = {}) =>
    execFileSync(process.execPath, [path.join(EXTENSION, 'dist/cli.js'), ...words], {
      cwd: folder,
      env: { HOME: scratch, ...env },
      input,
    });
  let editor;
  try {
    prepare({ folder, carryover });
    editor = await openEditor({ folder, home: scratch, locale, viewport, extensionPath: EXTENSION });
    const tab = await openTab(editor, OPEN_DASHBOARD[locale]);
    await shoot({ folder, editor, tab, sidebar: await openSidebar(editor) });
  } finally {
    await editor?.close();
    removeScratchFolder(scratch);
  }
}

/** Once the lists have been measured, with the pointer out of the way. */
export async function capture({ editor, tab, sidebar }, file) {
  await editor.page.mouse.move(20, 500);
  const settle = 'new Promise((done) => setTimeout(() => requestAnimationFrame(done), 300))';
  await Promise.all([tab, sidebar].map((frame) => frame.evaluate(settle)));
  // The title bar says that this is a development host.
  const { height: y } = await editor.page.locator('.part.titlebar').boundingBox();
  const { width, height } = editor.page.viewportSize();
  await editor.page.screenshot({ path: file, clip: { x: 0, y, width, height: height - y } });
}
