import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from '../files/disk';
import { mayStartPrograms } from '../programs';

/** The start time tells a process from a later one that was given the same id. */
export interface ProcessMark {
  readonly pid: number;
  readonly started: string;
}

export interface ProcessInfo extends ProcessMark {
  readonly parent: number;
  readonly argv: readonly string[];
}

const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'fish', 'ksh', 'ash', 'env', 'pwsh']);

/** The program that ran this hook: the nearest ancestor that is not a shell. Unknown on Windows. */
export function callingProgram(): ProcessInfo | undefined {
  let info = describe(process.ppid);
  while (info && SHELLS.has(path.basename(info.argv[0] ?? '').replace(/^-/, ''))) info = describe(info.parent);
  return info;
}

export const thisProcess = (): ProcessMark => ({ pid: process.pid, started: describe(process.pid)?.started ?? '' });

/** Where the system will not describe it, as in a sandbox on macOS, it is enough that its id is in use. */
export function isAlive({ pid, started }: ProcessMark): boolean {
  const info = describe(pid);
  if (info || process.platform === 'linux') return info?.started === started;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/** Its own id, then each parent's. None if it has ended. */
export function ancestorsOfProcess(mark: ProcessMark): number[] {
  const ids: number[] = [];
  for (let info = isAlive(mark) ? describe(mark.pid) : undefined; info; info = describe(info.parent))
    ids.push(info.pid);
  return ids;
}

function describe(pid: number): ProcessInfo | undefined {
  try {
    if (process.platform === 'linux') return describeFromProc(pid);
    return process.platform === 'win32' || !mayStartPrograms() ? undefined : describeFromPs(pid);
  } catch {
    return undefined;
  }
}

function describeFromProc(pid: number): ProcessInfo | undefined {
  const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The name in brackets may hold spaces and brackets of its own.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (fields[0] === 'Z') return undefined;
  return {
    pid,
    parent: Number(fields[1]),
    started: fields[19] ?? '',
    argv: fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0'),
  };
}

function describeFromPs(pid: number): ProcessInfo {
  // Loaded here, since every hook call would otherwise pay for it.
  const row = process
    .getBuiltinModule('node:child_process')
    .execFileSync('/bin/ps', ['-o', 'ppid=,lstart=,args=', '-p', String(pid)], {
      encoding: 'utf8',
      env: { LC_ALL: 'C' },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
  const [parent, ...words] = row.trim().split(/\s+/);
  return { pid, parent: Number(parent), started: words.slice(0, 5).join(' '), argv: words.slice(5) };
}
