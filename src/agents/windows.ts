import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../core/refusal';
import { findProgram, systemProgram } from '../store/programs';
import type { Environment } from './environment';

type Command = readonly [string, ...string[]];

interface System {
  readonly platform: string;
  readonly read: (file: string) => string;
  readonly exists: (file: string) => boolean;
}

const THIS_SYSTEM: System = {
  platform: process.platform,
  read: (file) => fs.readFileSync(file, 'utf8'),
  exists: fs.existsSync,
};

/** The last word before `%*` in a shim of npm, pnpm or Yarn, relative to the shim. */
const SHIM_TARGET = /"%(?:~dp0|dp0%)\\([^"%]+\.(?:[cm]?js|exe))"\s+%\*/i;
const READ_BY_CMD = /["%&|<>^!()\r\n]/;

/** Windows PowerShell runs no script until its policy is changed. PowerShell 7 does, and agents prefer it. */
export function runsScripts(env: Environment): boolean {
  if (findProgram('pwsh', env)) return true;
  const policies = ['HKCU', 'HKLM'].map((hive) => {
    const key = String.raw`${hive}\Software\Microsoft\PowerShell\1\ShellIds\Microsoft.PowerShell`;
    const words = ['query', key, '/v', 'ExecutionPolicy'];
    const { error, stdout } = spawnSync(systemProgram('reg.exe', env), words, { encoding: 'utf8', windowsHide: true });
    return error ? undefined : /REG_SZ\s+(?!Undefined)(\w+)/.exec(stdout)?.[1];
  });
  return /^(?:RemoteSigned|Unrestricted|Bypass)$/i.test(policies.find(Boolean) ?? '');
}

/**
 * Windows cannot start a batch file by argument list, and cmd would read the arguments as a command line.
 * So a package manager's shim is replaced by the program that it starts.
 */
export function runnable(command: Command, env: Environment, system = THIS_SYSTEM): Command {
  const [file, ...words] = command;
  if (system.platform !== 'win32' || !/\.(?:cmd|bat)$/i.test(file)) return command;
  const beside = (name: string): string => path.win32.join(path.win32.dirname(file), name);
  const target = SHIM_TARGET.exec(system.read(file))?.[1];
  if (target && /\.exe$/i.test(target)) return [beside(target), ...words];
  const node = system.exists(beside('node.exe')) ? beside('node.exe') : findProgram('node.exe', env);
  if (target && node) return [node, beside(target), ...words];
  if (target)
    throw new Refusal('not-found', `${file} needs Node, which is not on PATH.`, 'Install Node, then try again.');

  const unsafe = command.find((word) => READ_BY_CMD.test(word));
  // After `call`, cmd leaves the quotes around a path with spaces alone.
  if (unsafe === undefined) return [systemProgram('cmd.exe', env), '/d', '/c', 'call', ...command];
  throw new Refusal(
    'invalid',
    `${file} is a batch file, and cmd would read part of this as a command: ${unsafe}`,
    'Name the program that it starts under "agents" in your settings.',
  );
}
