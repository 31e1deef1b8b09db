import fs from 'node:fs';
import path from 'node:path';
import { condaTool } from './conda.mjs';
import { findProgram, run, SetupError, toolsFolder } from './programs.mjs';
import { installSystemPackages } from './system-packages.mjs';

const WINE = { label: 'Wine', aptPackages: ['wine', 'wine64'], isPresent: () => findProgram('wine') };
const node = condaTool({ folder: 'windows-node', name: 'nodejs', version: '20.20.0', platform: 'win-64' });
const powerShell = condaTool({ folder: 'powershell', name: 'powershell', version: '7.6.6' });

export const windowsNode = path.join(node.prefix, 'node.exe');
export const winePrefix = path.join(toolsFolder, 'wine');
const readyMark = path.join(winePrefix, '.ready');

/** With no display, and none of the add-ons that Wine would download. */
export const wineEnvironment = () => ({
  PATH: process.env.PATH,
  HOME: path.join(toolsFolder, 'wine-home'),
  LANG: 'C.UTF-8',
  WINEPREFIX: winePrefix,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
});

export const hasWine = () => Boolean(WINE.isPresent()) && node.isInstalled() && fs.existsSync(readyMark);

function prepareWine() {
  installSystemPackages(WINE);
  node.install();
  if (fs.existsSync(readyMark)) return;
  console.log('Preparing Wine in .tools/wine');
  const options = { env: wineEnvironment(), stdio: 'ignore', advice: 'Check that "wine --version" runs.' };
  fs.mkdirSync(options.env.HOME, { recursive: true });
  run(['wine', 'wineboot', '--init'], options);
  // Node refuses an older Windows.
  run(['wine', 'winecfg', '-v', 'win10'], options);
  fs.writeFileSync(readyMark, '');
}

export const WINE_NOT_RUN =
  'NOT RUN: test/windows/wine.test.js (recording, hooks, writers at once, setup and Korean paths under Wine).';

/** Some machines cannot have Wine. Only in CI is that a failure. */
export function installWine() {
  try {
    prepareWine();
  } catch (error) {
    if (!(error instanceof SetupError) || process.env.CI) throw error;
    console.warn(`${error.message}\n${WINE_NOT_RUN}`);
  }
}

export const installPowerShell = powerShell.install;
export const powerShellFolder = path.join(powerShell.prefix, 'bin');
export const POWERSHELL_ENVIRONMENT = {
  DOTNET_ROOT: path.join(powerShell.prefix, 'lib', 'dotnet'),
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
};
