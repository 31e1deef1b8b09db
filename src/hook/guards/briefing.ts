import type { Situation } from '../situation';
import type { Guard } from './objection';

/** Stands for the briefing that the latest compaction made due. */
export const briefingMark = ({ remembered }: Situation): string => `briefing ${String(remembered.compaction?.at)}`;

const HEADING =
  'Carryover held this edit back, because you made it before you had the latest briefing. Nothing was done. ' +
  'If the edit agrees with the briefing, repeat the same call: it will go through.';

/**
 * What is said before a tool reaches the model only after it. So an edit waits for a briefing that is owed, and for one
 * that came with another call of the same reply.
 */
export const holdEditForBriefing: Guard = (situation) => {
  const mark = briefingMark(situation);
  const mayBeUnread = situation.remembered.latest?.marks.includes(mark) && situation.isAboutToEdit;
  return situation.isEditUnbriefed || mayBeUnread ? [{ mark, mode: 'once', minor: true, heading: HEADING }] : [];
};
