import type { Renumbering } from '../../core/merge/reconcile';
import type { Session } from '../../store/sessions';
import { releaseTicket } from '../conversations/claims';

/** A claim names only an id. It meant the one of the two that is in progress, or else the one made in this checkout. */
export function followClaim(session: Session, { kept, moved, to }: Renumbering, movedIsLocal: boolean): void {
  if (moved.status === 'doing' && (kept.status !== 'doing' || movedIsLocal)) releaseTicket(session, moved.id, to);
}
