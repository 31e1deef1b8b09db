import { gateRunsIn, publicationsIn } from '../../../core/guards/gate';
import { full } from '../../loadFull';
import type { Feature } from '../../turn';
import { isOn, stopping, wayOut } from '../enforce';

export const guardCommit: Feature = (turn) => {
  const command = turn.event.kind === 'before-tool' ? turn.event.tool?.command : undefined;
  if (command === undefined || !isOn(turn, 'gate') || turn.digest.gates.length === 0) return;
  for (const publication of publicationsIn(command, turn.digest.gates)) {
    const objections = full().objectionsTo(turn, publication);
    const stops = objections.length > 0 ? stopping(turn, [{ guard: 'gate', subject: publication.action }]) : [];
    if (stops.length === 0) continue;
    const lead = `Carryover stopped this ${publication.action}: the plan's gates have not passed on what it would hold.`;
    turn.block([lead, ...objections, wayOut(turn, stops)].join('\n'));
    return;
  }
};

/** The agent's own run of a gate's command counts as a run of the gate. */
export const watchGateRuns: Feature = (turn) => {
  const { kind, tool } = turn.event;
  if (tool?.command === undefined || turn.isBlocked || turn.digest.gates.length === 0) return;
  const runs = gateRunsIn(tool.command, turn.digest.gates);
  if (runs.length > 0 && kind === 'before-tool') full().beginGateRuns(turn);
  if (runs.length > 0 && kind === 'after-tool') full().endGateRuns(turn, runs);
};
