import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { replaceFile } from '../../store/files/disk';
import { acquireLock } from '../../store/files/lock';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import { isAlive, thisProcess } from '../../store/state/processes';
import type * as shape from '../../store/state/shapes';
import type { Workspace } from '../../store/workspace';

export type RunState = shape.Holding<typeof shape.run>;
export type TicketResult = RunState['results'][number];

/** The run that is at work in this checkout, if any. */
export function activeRun(workspace: Workspace): RunState | undefined {
  const run = STATE.run(workspace).read();
  return run && !run.ended && isAlive(run.process) ? run : undefined;
}

/** Makes this process the checkout's one run. `killed` is the run before it, if that never came to its end. */
export async function takeCheckout(
  session: Session,
  settings: Pick<RunState, 'agent' | 'tries'>,
): Promise<{ state: RunState; killed: RunState | undefined }> {
  const { workspace } = session;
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
    const before = file.read();
    const state = { ...settings, id: randomUUID(), session: session.id, process: thisProcess(), results: [] };
    STATE.runStop(workspace).remove();
    file.write(state);
    return { state, killed: before?.ended ? undefined : before };
  } finally {
    lock.release();
  }
}

/** By a file, since Windows has no signal that lets a process end in good order. */
export const askToStop = (workspace: Workspace): void => replaceFile(STATE.runStop(workspace).writablePath(), '');
