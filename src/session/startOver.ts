import { findSession, type Session } from '../store/sessions';
import { removeBindingCopy } from '../store/state/bindingCopy';
import { listConversations, type Caller } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { createSaidLog, SaidLog, saidLogSize } from '../store/state/said';
import { accidentsIn, lastUpheaval } from './history/accidents';

/**
 * To be called before a session is made. One that the person deleted and makes again is another line of work, so it
 * gets neither the old one's words nor its conversations. One that git or an agent took away may come back, and keeps them.
 */
export function startOver(session: Session, caller: Caller): void {
  const { workspace, id } = session;
  const state = STATE.session(session);
  const hasPast = state.exists() || saidLogSize(session) !== undefined;
  if (caller.kind !== 'person' || !hasPast || findSession(workspace, id)) return;
  if (lastUpheaval(session) === 'switch' || accidentsIn(session).some(({ cause }) => cause.by ?? cause.git)) return;
  for (const conversation of listConversations(workspace).filter(({ binding }) => binding?.session === id)) {
    removeBindingCopy(workspace, conversation);
    for (const file of [STATE.binding, STATE.claim, STATE.attention]) file(workspace, conversation).remove();
  }
  state.remove();
  // With no log at all, the old prompts would be taken in again from the journals.
  createSaidLog(session, SaidLog.of([]));
}
