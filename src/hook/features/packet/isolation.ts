import { ISOLATION_REASON, REVIEWER } from '../../../core/packet/isolation';
import { full } from '../../loadFull';
import type { Feature } from '../../turn';

/** Stops an evaluator or a reviewing subagent that reaches for the implementer's records. */
export const guardIsolation: Feature = (turn) => {
  const refused = turn.isolated && turn.event.kind === 'before-tool' ? full().reachForRecords(turn) : undefined;
  if (refused) turn.block(`Carryover stopped this call, because ${refused}. ${ISOLATION_REASON}`);
};

/** A subagent that inherits the conversation has read the implementer's reasoning before any hook is asked. */
export const guardReviewerSpawn: Feature = (turn) => {
  const spawns = turn.event.kind === 'before-tool' && !turn.isolated ? turn.event.tool?.spawns : undefined;
  if (!spawns?.inherits || !REVIEWER.test(spawns.name)) return;
  turn.block(
    'Carryover stopped this call: a reviewer must not inherit your conversation. ' +
      'Start it again with fork_turns set to "none", and a message that holds only the paths of the files to judge.',
  );
};
