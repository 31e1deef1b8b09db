import fs from 'node:fs';
import path from 'node:path';
import { VERSION } from '../core/version';
import { ifPossible, readIfPresent, readJson, realPath, replaceFile } from '../store/files/disk';
import { writeFailure } from '../store/files/write';
import { homeOf, userPath, type Environment } from './environment';
import { forwardingLauncher, POWERSHELL_LAUNCHER, posixLauncher, windowsLauncher } from './launcherScripts';
import { programWord } from './quoting';
import { runsScripts } from './windows';

export interface Runtime {
  /** The folder of the running bundles. */
  readonly bundles: string;
  /** Node, or an editor's own executable, which can act as Node. */
  readonly node: string;
}

interface Installed {
  readonly version?: string | undefined;
  readonly node?: string;
  /** Those that installed it before, latest first. A remote editor deletes its Node at each upgrade. */
  readonly earlierNodes?: readonly string[];
  /** On Windows: whether PowerShell would run the script. */
  readonly runsScripts?: boolean;
}

/** Each comes after those that it loads. */
export const BUNDLES = [
  'yaml.js',
  'chardet.js',
  'ignore.js',
  'jsonc.js',
  'picomatch.js',
  'which.js',
  'mcp.js',
  'opencode.js',
  'hook-full.js',
  'hook-seldom.js',
  'hook-main.js',
  'main.js',
  'hook.js',
  'cli.js',
];

const EARLIER_NODES = 3;

/** The same on every machine. */
export const PORTABLE_COMMAND = '~/.carryover/bin/carryover';
/** On Windows, for PowerShell and Git Bash alike. It is off PATH, where it would hide the batch file. */
export const PORTABLE_SCRIPT = '~/.carryover/shell/carryover.ps1';

export const launcherFolder = (env: Environment): string => userPath(env, 'bin');
export const launcherPath = (env: Environment): string => path.join(launcherFolder(env), 'carryover');
/** The one that the system's own shell can run. On Windows, only Git Bash runs the other. */
export const shellLauncherPath = (env: Environment): string =>
  launcherPath(env) + (process.platform === 'win32' ? '.cmd' : '');
export const hasLauncher = (env: Environment): boolean => fs.existsSync(launcherPath(env));

const scriptPath = (env: Environment): string => userPath(env, 'shell', 'carryover.ps1');
const recordPath = (env: Environment): string => userPath(env, 'runtime', 'installed.json');
const readRecord = (env: Environment): Installed => readJson(recordPath(env)) ?? {};

export const refusesScripts = (env: Environment): boolean => readRecord(env).runsScripts === false;

/** Never the batch file: cmd reads its arguments again, and would run what follows a `&` in a URL. */
export const approvableLauncher = (env: Environment): string =>
  process.platform === 'win32' ? scriptPath(env) : launcherPath(env);

export const approvableCommands = (env: Environment): string[] => [
  programWord(approvableLauncher(env)),
  ...(process.platform === 'win32' ? [] : ['carryover']),
];

/** By its full path, which approval rules match and a login shell cannot lose. */
export const launcherCommand = (env: Environment): string =>
  programWord(process.platform === 'win32' && refusesScripts(env) ? shellLauncherPath(env) : approvableLauncher(env));

const compareTo = (version: string): number => VERSION.localeCompare(version, 'en', { numeric: true });
export const isNewerThan = (version: string): boolean => compareTo(version) > 0;

/**
 * Copies the bundles to a path that no upgrade moves, so that hooks go on working while the editor is closed or its old
 * extension folder is gone. An older Carryover, as in a second editor, leaves a newer one's in place.
 */
export function installLauncher(env: Environment, { bundles, node }: Runtime): void {
  const runtime = userPath(env, 'runtime');
  const installed = readRecord(env);
  const isOlder = compareTo(installed.version ?? '') < 0;
  const known = [installed.node ?? '', ...(installed.earlierNodes ?? [])].filter((file) => fs.existsSync(file));
  if (isOlder && hasLauncher(env) && known.length > 0) return;
  const earlierNodes = known.filter((file) => file !== node).slice(0, EARLIER_NODES);
  const isWindows = process.platform === 'win32';
  try {
    for (const name of isOlder ? [] : BUNDLES)
      writeIfChanged(path.join(runtime, name), fs.readFileSync(path.join(bundles, name), 'utf8'));
    // A package.json further up, as in a home folder, could make Node read the bundles as ES modules.
    writeIfChanged(path.join(runtime, 'package.json'), '{ "type": "commonjs" }\n');
    writeIfChanged(launcherPath(env), posixLauncher([node, ...earlierNodes], runtime), 0o755);
    if (isWindows) installForWindows(env, [node, ...earlierNodes]);
    const record: Installed = {
      version: isOlder ? installed.version : VERSION,
      node,
      earlierNodes,
      ...(isWindows && { runsScripts: installed.runsScripts === true || runsScripts(env) }),
    };
    writeIfChanged(recordPath(env), `${JSON.stringify(record, null, 2)}\n`);
  } catch (error) {
    throw writeFailure(launcherFolder(env), error);
  }
}

function installForWindows(env: Environment, nodes: readonly string[]): void {
  writeIfChanged(shellLauncherPath(env), windowsLauncher(nodes, process.env));
  writeIfChanged(scriptPath(env), POWERSHELL_LAUNCHER, 0o755);
  const other = inGitBashHome(env);
  if (!other) return;
  for (const file of [launcherPath(other), scriptPath(other)])
    ifPossible(() => writeIfChanged(file, forwardingLauncher(launcherPath(env)), 0o755));
}

/** Git Bash's `$HOME`, as on a company's network drive, where that is not USERPROFILE. */
function inGitBashHome(env: Environment): Environment | undefined {
  const homes = [env.HOME, env.HOMEDRIVE && env.HOMEPATH && env.HOMEDRIVE + env.HOMEPATH];
  const home = homes.find((folder) => folder && fs.existsSync(folder));
  return home && path.relative(realPath(home), realPath(homeOf(env))) ? { USERPROFILE: home } : undefined;
}

/** The person's own settings.json stays. */
export function removeLauncher(env: Environment): void {
  const other = process.platform === 'win32' ? inGitBashHome(env) : undefined;
  if (other) ifPossible(() => removeLauncher(other));
  for (const name of ['bin', 'shell', 'runtime', 'bound', 'faults.jsonl'])
    fs.rmSync(userPath(env, name), { recursive: true, force: true });
  if (fs.existsSync(userPath(env)) && fs.readdirSync(userPath(env)).length === 0) fs.rmdirSync(userPath(env));
}

function writeIfChanged(file: string, content: string, mode?: number): void {
  if (readIfPresent(file) !== content) replaceFile(file, content, mode);
  // A backup or a dotfile manager may have dropped the executable bit.
  else if (mode !== undefined && !(fs.statSync(file).mode & 0o100)) fs.chmodSync(file, mode);
}
