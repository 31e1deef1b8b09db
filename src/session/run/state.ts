import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { ifPossible, makeFolder, relativePath, replaceFile, statOf } from '../../store/files/disk';
import { acquireLock } from '../../store/files/lock';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import { isAlive, thisProcess } from '../../store/state/processes';
import type * as shape from '../../store/state/shapes';
import type { Workspace } from '../../store/workspace';
import { tempsFolder } from '../temps';

export type RunState = shape.Holding<typeof shape.run>;
export type TicketResult = RunState['results'][number];

/** The run that is at work in this checkout, if any. */
export function activeRun(workspace: Workspace): RunState | undefined {
  const run = STATE.run(workspace).read();
  return run && !run.ended && isAlive(run.process) ? run : undefined;
}

/** The last run, if it was killed or could not put its ticket back. */
export function unfinishedRun(workspace: Workspace): RunState | undefined {
  const run = STATE.run(workspace).read();
  return run && (!run.ended || run.current) ? run : undefined;
}

export const BEAT_MS = 250;

/** A run keeps touching its folder, which nobody watches. So after a kill its time says when the run died. */
export const markAlive = (folder: string): void => ifPossible(() => fs.utimesSync(folder, new Date(), new Date()));

export const lastAlive = ({ root }: Workspace, run: RunState): number =>
  (statOf(path.join(root, run.folder))?.mtimeMs ?? 0) + 2 * BEAT_MS;

/** Makes this process the checkout's one run, once `clearUp` has dealt with an unfinished one. */
export async function takeCheckout(
  session: Session,
  settings: Pick<RunState, 'agent' | 'tries'>,
  clearUp: (unfinished: RunState) => Promise<void>,
): Promise<RunState> {
  const { workspace } = session;
  const folder = path.join(tempsFolder(session), `run-${new Date().toISOString().replace(/[-:.]/g, '')}`);
  const own = { id: randomUUID(), session: session.id, process: thisProcess(), results: [] };
  const state = { ...settings, ...own, folder: relativePath(workspace.root, folder) };
  const unfinished = await hold(workspace, state);
  if (unfinished) {
    await clearUp(unfinished);
    STATE.run(workspace).write(state);
  }
  makeFolder(folder);
  return state;
}

/** An unfinished run's state is taken over as it is, so that a fault or a second kill does not lose it. */
async function hold(workspace: Workspace, state: RunState): Promise<RunState | undefined> {
  const file = STATE.run(workspace);
  fs.mkdirSync(path.dirname(file.writablePath()), { recursive: true });
  const lock = await acquireLock(file.writablePath());
  try {
    const other = activeRun(workspace);
    if (other)
      throw new Refusal(
        'invalid',
        `A run is at work in this checkout already, on session "${other.session}" (process ${other.process.pid}).`,
        'Wait for it, or end it with "carryover run --stop".',
      );
    const unfinished = unfinishedRun(workspace);
    STATE.runStop(workspace).remove();
    file.write(unfinished ? { ...unfinished, process: state.process, ended: undefined } : state);
    return unfinished;
  } finally {
    lock.release();
  }
}

/** By a file, since Windows has no signal that lets a process end in good order. */
export const askToStop = (workspace: Workspace): void => replaceFile(STATE.runStop(workspace).writablePath(), '');
