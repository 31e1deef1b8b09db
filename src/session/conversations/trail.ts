import type { Trail } from '../../core/briefing/trail';
import type { Session } from '../../store/sessions';
import { readAttention } from '../../store/state/attention';
import { isRunning, workersOf, type Caller } from '../../store/state/conversations';
import type { ConversationRef } from '../../store/state/files';

/** The caller's own, else that of the last conversation that is no longer running. The person sees the latest. */
export function trailOf(session: Session, caller: Caller): Trail {
  const trailIfHere = (conversation: ConversationRef): Trail | undefined => {
    const attention = readAttention(session.workspace, conversation);
    return attention.session === session.id && Object.keys(attention.trail).length > 0 ? attention.trail : undefined;
  };
  const own = caller.kind === 'conversation' ? trailIfHere(caller) : undefined;
  if (own) return own;
  for (const other of workersOf(session)) {
    const trail = caller.kind === 'person' || !isRunning(other) ? trailIfHere(other) : undefined;
    if (trail) return trail;
  }
  return {};
}
