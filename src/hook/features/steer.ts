import { hasOwnWrites } from '../../store/state/ownWrites';
import { beginTelling } from '../../store/state/telling';
import { revisionOf } from '../../store/steering/digest';
import { full } from '../loadFull';
import type { Feature } from '../turn';

/** Tells the conversation what others have changed since it last heard. */
export const steer: Feature = (turn) => {
  const { event, attention, call } = turn;
  if (turn.isolated || event.kind === 'start' || event.kind === 'subagent-start') return;
  const hasWritten = hasOwnWrites(call.workspace, call.caller);
  if (hasWritten) turn.onConversation(({ round }) => (round.recorded = true));
  if (!turn.canSay || !(hasWritten || revisionOf(turn.digest) !== attention.revision)) return;
  const endTelling = beginTelling(call.workspace, turn.reader);
  if (!endTelling) return;
  try {
    full().deliverChanges(turn);
  } finally {
    turn.afterReply(endTelling);
  }
};
