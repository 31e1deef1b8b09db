import { ISOLATION_REASON, REVIEWER } from '../../core/guards/isolation';
import { reachForRecords } from '../full';
import type { Guard, Objection } from './objection';

const always = (heading: string): Objection[] => [{ mark: 'isolation', mode: 'always', heading }];

/** Stops an evaluator or a reviewing subagent that reaches for the implementer's records. */
export const guardIsolation: Guard = (situation) => {
  const refused = situation.isolated && situation.event.kind === 'before-tool' ? reachForRecords(situation) : undefined;
  return refused ? always(`Carryover stopped this call, because ${refused}. ${ISOLATION_REASON}`) : [];
};

/** A subagent that inherits the conversation has read the implementer's reasoning before any hook is asked. */
export const guardReviewerSpawn: Guard = ({ event, isolated }) => {
  const spawns = event.kind === 'before-tool' && !isolated ? event.tool?.spawns : undefined;
  if (!spawns?.inherits || !REVIEWER.test(spawns.name)) return [];
  return always(
    'Carryover stopped this call: a reviewer must not inherit your conversation. ' +
      'Start it again with fork_turns set to "none", and a message that holds only the paths of the files to judge.',
  );
};
