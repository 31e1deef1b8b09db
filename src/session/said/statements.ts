import type { Statement } from '../../core/said/statement';
import type { Session } from '../../store/sessions';
import { PERSON, type Caller } from '../../store/state/conversations';
import { audibleTo, isOutsider } from './audience';
import { saidLog } from './keep';

/** All that the person typed in the session and the caller may read, oldest first. */
export function statementsOf(session: Session, caller: Caller = PERSON): Statement[] {
  if (isOutsider(session, caller)) return [];
  const all = saidLog(session).readAll();
  const readable = caller.kind === 'person' ? all : all.filter(audibleTo(session, caller));
  return readable.map(({ number, at, conversation, text }) => ({ number, at, conversation, text }));
}
