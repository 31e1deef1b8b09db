import { revisionOf } from '../../session/guards/digest';
import { STATE } from '../../store/state/files';
import { beginTelling } from '../../store/state/telling';
import { deliverChanges } from '../full';
import type { Feature } from '../turn';

/** Tells the conversation what others have changed since it last heard. */
export const steer: Feature = (turn) => {
  const { event, attention, call } = turn;
  if (turn.isolated || event.kind === 'start' || event.kind === 'subagent-start') return;
  const hasWritten = STATE.commandWrites(call.workspace, call.caller).exists();
  if (hasWritten) turn.onConversation(({ round }) => (round.recorded = true));
  if (!turn.canSay || !(hasWritten || revisionOf(turn.digest) !== attention.revision)) return;
  const endTelling = beginTelling(call.workspace, turn.listener);
  if (!endTelling) return;
  try {
    deliverChanges(turn);
  } finally {
    turn.afterReply(endTelling);
  }
};
