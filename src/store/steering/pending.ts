import { absorb, changesBetween, type Change, type OwnWrite, type Prints } from '../../core/briefing/prints';
import type { Session } from '../sessions';
import { readAttention, readSeen } from '../state/attention';
import { implementersOf, isRunning, type ConversationRef } from '../state/conversations';
import { peekOwnWrites } from '../state/ownWrites';
import { loadPrints, type SessionPrints } from './steerable';

/** What differs from `seen`, less the reader's own writes, and what it will have seen once it is told. */
export function pendingChanges(
  now: SessionPrints,
  seen: Prints,
  own: readonly OwnWrite[],
): { changes: Change[]; next: Prints } {
  for (const write of own) absorb(seen, write);
  const next = { ...now.prints, ...Object.fromEntries(now.unreadable.map((kind) => [kind, seen[kind]])) };
  return { changes: changesBetween(seen, next, now.edited), next };
}

export interface Delivery extends ConversationRef {
  /** Records, as `kind:id`, whose change it will be told of at its next hook. */
  readonly waiting: readonly string[];
  /** Those that it was told of last. */
  readonly delivered: readonly string[];
}

/** For each running conversation of the session. */
export function deliveries(session: Session): Delivery[] {
  const { workspace } = session;
  const running = implementersOf(session).filter(isRunning);
  const now = running.length > 0 ? loadPrints(session) : undefined;
  return running.flatMap(({ agent, id }) => {
    const attention = readAttention(workspace, { agent, id });
    if (!now || attention.session !== session.id) return [];
    const seen = attention.revision === now.revision ? undefined : readSeen(workspace, { agent, id });
    const changes = seen ? pendingChanges(now, seen, peekOwnWrites(workspace, { agent, id }, session.id)).changes : [];
    const waiting = changes.map(({ key }) => key);
    return [
      { agent, id, waiting, delivered: Object.keys(attention.told ?? {}).filter((key) => !waiting.includes(key)) },
    ];
  });
}
