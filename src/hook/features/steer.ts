import { revisionOf } from '../../session/guards/digest';
import { STATE } from '../../store/state/files';
import { beginTelling } from '../../store/state/telling';
import { deliverChanges } from '../full';
import type { Feature, Turn } from '../turn';

/** More calls than one reply of a model usually holds. */
const CALLS_TO_HEAR = 8;

/** News is repeated after a compaction only until the model has surely had it. */
function noteHeard({ event: { kind }, attention }: Turn): void {
  const { unheard } = attention;
  if (unheard && kind === 'before-tool') unheard.calls++;
  if (kind === 'stop' || kind === 'prompt' || (unheard?.calls ?? 0) > CALLS_TO_HEAR) attention.unheard = undefined;
}

/** Tells the conversation what others have changed since it last heard. */
export const steer: Feature = (turn) => {
  const { event, attention, call } = turn;
  if (turn.isolated || event.kind === 'start' || event.kind === 'subagent-start') return;
  noteHeard(turn);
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
