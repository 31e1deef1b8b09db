import { gateRunsIn } from '../../core/guards/gate';
import { beginGateRuns, endGateRuns } from '../full';
import type { Feature } from '../turn';

/** The agent's own run of a gate's command counts as a run of the gate. */
export const watchGateRuns: Feature = (turn) => {
  const { kind, tool } = turn.event;
  if (tool?.command === undefined || turn.isBlocked || turn.digest.gates.length === 0) return;
  const runs = gateRunsIn(tool.command, turn.digest.gates);
  if (runs.length > 0 && kind === 'before-tool') beginGateRuns(turn);
  if (runs.length > 0 && kind === 'after-tool') endGateRuns(turn, runs);
};
