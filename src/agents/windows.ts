import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../core/refusal';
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
  if (target) return [system.exists(beside('node.exe')) ? beside('node.exe') : 'node.exe', beside(target), ...words];

  const unsafe = command.find((word) => READ_BY_CMD.test(word));
  // After `call`, cmd leaves the quotes around a path with spaces alone.
  if (unsafe === undefined) return [env.ComSpec ?? 'cmd.exe', '/d', '/c', 'call', ...command];
  throw new Refusal(
    'invalid',
    `${file} is a batch file, and cmd would read part of this as a command: ${unsafe}`,
    'Name the program that it starts under "agents" in your settings.',
  );
}
