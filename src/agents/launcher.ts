import fs from 'node:fs';
import path from 'node:path';
import { VERSION } from '../core/version';
import { readIfPresent, readJson, replaceFile, writeJson } from '../store/files/disk';
import { writeFailure } from '../store/files/write';
import { EARLY_EXIT } from './earlyExit';
import { userPath, type Environment } from './environment';
import { shellWord } from './quoting';

export interface Runtime {
  /** The folder of the running bundles. */
  readonly bundles: string;
  /** Node, or an editor's own executable, which can act as Node. */
  readonly node: string;
}

interface Installed {
  readonly version?: string;
  readonly node?: string;
}

/** Each comes after those that it loads. */
export const BUNDLES = [
  'yaml.js',
  'jsonc.js',
  'picomatch.js',
  'which.js',
  'mcp.js',
  'hook-full.js',
  'hook-main.js',
  'cli-main.js',
  'hook.js',
  'cli.js',
];

/** The same on every machine, in sh and in PowerShell. */
export const PORTABLE_COMMAND = '~/.carryover/bin/carryover';

export const launcherFolder = (env: Environment): string => userPath(env, 'bin');
export const launcherPath = (env: Environment): string => path.join(launcherFolder(env), 'carryover');
/** The one that the system's own shell can run. On Windows, only Git Bash runs the other. */
export const shellLauncherPath = (env: Environment): string =>
  launcherPath(env) + (process.platform === 'win32' ? '.cmd' : '');
export const hasLauncher = (env: Environment): boolean => fs.existsSync(launcherPath(env));

const compareTo = (version: string): number => VERSION.localeCompare(version, 'en', { numeric: true });
export const isNewerThan = (version: string): boolean => compareTo(version) > 0;

/** Node's own variables slow its start, and a hook needs none of them. */
export const posixLauncher = (node: string, runtime: string): string => `#!/bin/sh
# Written by Carryover, and again at each upgrade.
${EARLY_EXIT}
node=${shellWord(node)}
[ -x "$node" ] || node=node
bundle=cli.js
if [ "$1" = hook ]; then
  bundle=hook.js
  unset NODE_OPTIONS NODE_EXTRA_CA_CERTS
fi
ELECTRON_RUN_AS_NODE=1 exec "$node" ${shellWord(runtime)}/$bundle "$@"
`;

/** The code page is set first, since cmd would misread a Korean user name. `chcp` would swallow a hook's payload. */
export const windowsLauncher = (node: string): string =>
  [
    '@echo off',
    'rem Written by Carryover, and again at each upgrade.',
    'setlocal',
    'chcp 65001 >nul <nul',
    `set "node=${node.replaceAll('%', '%%')}"`,
    'if not exist "%node%" set "node=node"',
    'set "bundle=cli.js"',
    'if "%~1"=="hook" (set "bundle=hook.js" & set "NODE_OPTIONS=" & set "NODE_EXTRA_CA_CERTS=")',
    'set ELECTRON_RUN_AS_NODE=1',
    String.raw`"%node%" "%~dp0..\runtime\%bundle%" %*`,
    '',
  ].join('\r\n');

/**
 * Copies the bundles to a path that no upgrade moves, so that hooks go on working while the editor is closed or its old
 * extension folder is gone. An older Carryover, as in a second editor, leaves a newer one's in place.
 */
export function installLauncher(env: Environment, { bundles, node }: Runtime): void {
  const runtime = userPath(env, 'runtime');
  const record = path.join(runtime, 'installed.json');
  const installed: Installed = readJson(record) ?? {};
  const isOlder = compareTo(installed.version ?? '') < 0;
  if (isOlder && hasLauncher(env) && fs.existsSync(installed.node ?? '')) return;
  try {
    for (const name of isOlder ? [] : BUNDLES)
      writeIfChanged(path.join(runtime, name), fs.readFileSync(path.join(bundles, name), 'utf8'));
    // A package.json further up, as in a home folder, could make Node read the bundles as ES modules.
    writeIfChanged(path.join(runtime, 'package.json'), '{ "type": "commonjs" }\n');
    writeIfChanged(launcherPath(env), posixLauncher(node, runtime), 0o755);
    if (process.platform === 'win32') writeIfChanged(shellLauncherPath(env), windowsLauncher(node));
    const version = isOlder ? installed.version : VERSION;
    if (installed.version !== version || installed.node !== node) writeJson(record, { version, node });
  } catch (error) {
    throw writeFailure(launcherFolder(env), error);
  }
}

/** The person's own settings.json stays. */
export function removeLauncher(env: Environment): void {
  for (const name of ['bin', 'runtime', 'bound', 'faults.jsonl'])
    fs.rmSync(userPath(env, name), { recursive: true, force: true });
  if (fs.existsSync(userPath(env)) && fs.readdirSync(userPath(env)).length === 0) fs.rmdirSync(userPath(env));
}

function writeIfChanged(file: string, content: string, mode?: number): void {
  if (readIfPresent(file) !== content) replaceFile(file, content, mode);
  // A backup or a dotfile manager may have dropped the executable bit.
  else if (mode !== undefined && !(fs.statSync(file).mode & 0o100)) fs.chmodSync(file, mode);
}
