import { spawnSync, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { ifPossible, namesIn } from '../files/disk';
import { systemProgram } from '../programs';

/** Holds a run's id in all that the run starts. An agent's commands leave its process group, but keep its variables. */
export const RUN_VARIABLE = 'CARRYOVER_RUN';

const GRACE_MS = 3000;

interface Row {
  readonly pid: number;
  readonly parent: number;
  readonly isMarked: boolean;
}

function rowsFromProc(mark: string): Row[] {
  const rows: Row[] = [];
  for (const name of namesIn('/proc').filter(Number))
    ifPossible(() => {
      const [, state, parent] = /\) (\S) (\d+)[^)]*$/.exec(fs.readFileSync(`/proc/${name}/stat`, 'utf8')) ?? [];
      let isMarked = false;
      ifPossible(() => void (isMarked = fs.readFileSync(`/proc/${name}/environ`).includes(`${mark}\0`)));
      if (state !== 'Z') rows.push({ pid: Number(name), parent: Number(parent), isMarked });
    });
  return rows;
}

function rowsFromPs(mark: string): Row[] {
  const words = ['-AEww', '-o', 'pid=,ppid=,command='];
  const { error, stdout } = spawnSync('/bin/ps', words, { encoding: 'utf8', maxBuffer: 256 * 1024 * 1024 });
  return [...(error ? '' : stdout).matchAll(/^ *(\d+) +(\d+) (.*)/gm)].map(([, pid, parent, rest = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    isMarked: rest.includes(mark),
  }));
}

/** Those that have the run's variable or are known already, and all below them. */
function processesOf(run: string, known: readonly number[]): number[] {
  const rows = (process.platform === 'linux' ? rowsFromProc : rowsFromPs)(`${RUN_VARIABLE}=${run}`);
  const found = new Set(rows.filter(({ pid, isMarked }) => isMarked || known.includes(pid)).map(({ pid }) => pid));
  for (const pid of found) for (const row of rows) if (row.parent === pid) found.add(row.pid);
  return [...found].filter((pid) => pid !== process.pid);
}

/** Ends what a run has started: first politely, then by force. Windows can only follow the tree below a living agent. */
export async function endProcesses(run: string, agent?: ChildProcess): Promise<void> {
  const top = agent?.exitCode === null && agent.signalCode === null && agent.pid ? [agent.pid] : [];
  if (process.platform === 'win32') {
    const taskkill = systemProgram('taskkill.exe', process.env);
    for (const pid of top) spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  let left = processesOf(run, top);
  const signalAll = (signal: NodeJS.Signals): void => {
    for (const pid of left) ifPossible(() => void process.kill(pid, signal));
  };
  signalAll('SIGTERM');
  for (const deadline = Date.now() + GRACE_MS; left.length > 0 && Date.now() < deadline; left = processesOf(run, left))
    await pause(100);
  signalAll('SIGKILL');
}
