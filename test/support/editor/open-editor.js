import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { clearedEnvironment } from '../agents/cleared-environment.js';
import { makeScratchFolder, removeScratchFolder } from '../agents/scratch.js';
import { launchBrowser } from './browser.js';
import { startServer } from './server.js';
import { workbenchOf } from './workbench.js';

/** Opens a real editor in a headless browser. docs/development.md lists the options. */
export async function openEditor(options) {
  const {
    settings,
    vsix,
    standIns,
    testsPath,
    pathDirs,
    locale = 'en',
    trust = true,
    viewport = { width: 1400, height: 900 },
  } = options;
  const storage = makeScratchFolder('editor');
  const home = options.home ?? options.env?.HOME ?? path.join(storage, 'home');
  fs.mkdirSync(home, { recursive: true });
  const env = clearedEnvironment({ home, pathDirs, env: options.env });
  let server;
  let browser;

  function stopServer() {
    process.off('exit', stopServer);
    server?.stop();
    server = undefined;
    removeScratchFolder(storage);
  }

  async function close() {
    try {
      await browser?.close();
    } finally {
      stopServer();
    }
  }

  process.on('exit', stopServer);
  try {
    server = startServer({ storage, env, settings, vsix, standIns, locale, trust });
    const address = await server.address;
    browser = await launchBrowser();
    // On loopback, compressing the workbench costs more than it saves.
    const page = await browser.newPage({ viewport, locale, extraHTTPHeaders: { 'accept-encoding': 'identity' } });
    page.setDefaultTimeout(60_000);
    const testsExit = testsPath ? (await listenToSuite(page)).exitCode : undefined;
    await page.goto(workbenchAddress(address, options));
    await page.locator('.monaco-workbench .part.statusbar').waitFor({ timeout: 90_000 });
    return { page, home, testsExit, ...workbenchOf(page), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The workbench reports an extension-host suite through these two globals. */
async function listenToSuite(page) {
  let finish;
  const exitCode = new Promise((resolve) => (finish = resolve));
  await page.exposeFunction('codeAutomationExit', finish);
  await page.exposeFunction('codeAutomationLog', (_, values) => console.log(...values));
  return { exitCode };
}

function workbenchAddress(address, { folder, workspaceFile, extensionPath, testsPath }) {
  const url = new URL(address);
  const remote = (file) => `vscode-remote://${url.host}${pathToFileURL(file).pathname}`;
  if (workspaceFile) url.searchParams.set('workspace', path.resolve(workspaceFile));
  else if (folder) url.searchParams.set('folder', path.resolve(folder));
  else url.searchParams.set('ew', 'true');
  const payload = [];
  if (extensionPath) payload.push(['extensionDevelopmentPath', remote(extensionPath)]);
  if (testsPath) payload.push(['extensionTestsPath', remote(testsPath)]);
  url.searchParams.set('payload', JSON.stringify(payload));
  return url.href;
}
