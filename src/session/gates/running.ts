import type { Gate } from '../../core/documents/plan/plan';
import { ifPossible } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import { isAlive, thisProcess } from '../../store/state/processes';

/** Notes that this process is running the gate, and gives the function that takes the note away. */
export function markRunning(session: Session, { name }: Gate): () => void {
  const file = STATE.gateRuns(session).at(String(process.pid));
  ifPossible(() => file.write({ gate: name, tree: session.workspace.tree, process: thisProcess() }));
  return () => ifPossible(() => file.remove());
}

/** By name. A run that was killed leaves its note behind, so each process is checked. */
export const runningGates = (session: Session): string[] =>
  STATE.gateRuns(session)
    .read()
    .filter((run) => run.tree === session.workspace.tree && isAlive(run.process))
    .map(({ gate }) => gate);
