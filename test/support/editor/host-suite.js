import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { runTests } from '@vscode/test-electron';
import { projectRoot, toolsFolder } from '../../../scripts/tools/programs.mjs';
import { clearedEnvironment } from '../agents/cleared-environment.js';
import { makeScratchFolder, removeScratchFolder } from '../agents/scratch.js';

const LAUNCHER = fileURLToPath(new URL('launcher.js', import.meta.url));
const DISPLAY_VARIABLES = ['DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'XDG_RUNTIME_DIR'];

/**
 * Runs `testsPath`, a CommonJS module that exports `run()`, inside the extension host, and rejects if it throws.
 * With CARRYOVER_TEST_VSCODE set to a version, such as "stable", it runs in a downloaded VS Code.
 */
export async function runHostSuite({ testsPath, extensionPath = projectRoot, timeoutMs = 120_000, ...editorOptions }) {
  const suite = { extensionDevelopmentPath: path.resolve(extensionPath), extensionTestsPath: path.resolve(testsPath) };
  const version = process.env.CARRYOVER_TEST_VSCODE;
  if (version) return runInDesktop(suite, version, editorOptions);
  const extensionTestsEnv = { CARRYOVER_TEST_EDITOR_OPTIONS: JSON.stringify({ ...editorOptions, timeoutMs }) };
  return runTests({ ...suite, vscodeExecutablePath: LAUNCHER, extensionTestsEnv });
}

async function runInDesktop(suite, version, { folder, workspaceFile, settings = {}, home, pathDirs, env }) {
  const storage = makeScratchFolder('vscode');
  fs.mkdirSync(path.join(storage, 'User'));
  fs.writeFileSync(path.join(storage, 'User', 'settings.json'), JSON.stringify(settings));
  // The library adds these to its own environment, so each inherited variable is unset by name.
  const unset = Object.keys(process.env).filter((name) => !DISPLAY_VARIABLES.includes(name));
  const extensionTestsEnv = {
    ...Object.fromEntries(unset.map((name) => [name, undefined])),
    ...clearedEnvironment({ home: home ?? path.join(storage, 'home'), pathDirs, env }),
  };
  const launchArgs = [
    ...[workspaceFile ?? folder].filter(Boolean),
    `--user-data-dir=${storage}`,
    `--extensions-dir=${path.join(storage, 'extensions')}`,
    '--force-disable-user-env',
  ];
  try {
    return await runTests({
      ...suite,
      version,
      cachePath: path.join(toolsFolder, 'vscode'),
      launchArgs,
      extensionTestsEnv,
    });
  } finally {
    removeScratchFolder(storage);
  }
}
