import { keyOf } from '../../core/briefing/keys';
import { recallLines } from '../full';
import { unheardOn } from '../guards/recall';
import type { Feature } from '../turn';

/** Gives the records that name a file when the agent first touches it. */
export const recall: Feature = (turn) => {
  const { event, attention } = turn;
  if (!(event.kind === 'before-tool' || event.catchesUp) || !(turn.isBlocked || turn.canSay)) return;
  const touched = [...turn.use.writes.map(({ path }) => path), ...turn.use.reads];
  // News or a guard may have given some already in this reply.
  const due = unheardOn(turn, touched).filter(({ kind, id }) => !attention.marks.includes(keyOf(kind, id)));
  if (due.length === 0) return;
  const keys = due.map(({ kind, id }) => keyOf(kind, id));
  attention.marks.push(...keys);
  turn.journal({ type: 'recall', keys: keys.slice(0, 20) });
  const records = recallLines(turn.reader, due, turn.room - 400);
  turn.say(['Carryover: these records concern the files that you are touching.', ...records].join('\n'));
};
