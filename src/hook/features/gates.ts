import { gateRunsIn } from '../../core/guards/gate';
import { isLookup } from '../../core/tools/commandKinds';
import { programOf } from '../../core/tools/program';
import { beginGateRuns, endGateRuns } from '../full';
import type { Feature } from '../turn';

/** The agent's own run of a gate's command counts as a run of the gate. */
export const watchGateRuns: Feature = (turn) => {
  const { kind, tool } = turn.event;
  if (tool?.command === undefined || turn.isBlocked || turn.digest.gates.length === 0) return;
  const mayBeGate = (words: readonly string[]): boolean =>
    !isLookup(words) || turn.digest.gates.some(({ command }) => command.includes(programOf(words)[0]));
  if (!turn.use.commands.some(mayBeGate)) return;
  const runs = gateRunsIn(tool.command, turn.digest.gates);
  if (runs.length > 0 && kind === 'before-tool') beginGateRuns(turn);
  if (runs.length > 0 && kind === 'after-tool') endGateRuns(turn, runs);
};
