import { absorb, changesBetween, type Change, type CommandWrite, type RecordHashes } from '../../core/briefing/hashes';
import { readAttention } from '../../store/state/attention';
import { peekCommandWrites } from '../../store/state/commandWrites';
import { implementersOf, isRunning } from '../../store/state/conversations';
import { STATE, type ConversationRef } from '../../store/state/files';
import type { SessionReader } from '../reader';
import { steeredState, type SteeredState } from './hashes';

/** What differs from `seen`, less the reader's own writes, and what it will have seen once it is told. */
export function pendingChanges(
  now: SteeredState,
  seen: RecordHashes,
  own: readonly CommandWrite[],
): { changes: Change[]; next: RecordHashes } {
  for (const write of own) absorb(seen, write);
  const next = { ...now.hashes, ...Object.fromEntries(now.unreadable.map((kind) => [kind, seen[kind]])) };
  return { changes: changesBetween(seen, next, now.edited), next };
}

export interface Delivery extends ConversationRef {
  /** Records, as `kind:id`, whose change it will be told of at its next hook. */
  readonly waiting: readonly string[];
  /** Those that it was told of last. */
  readonly delivered: readonly string[];
}

/** For each running conversation of the session. */
export function deliveries(session: SessionReader): Delivery[] {
  const { workspace } = session;
  const running = implementersOf(session).filter(isRunning);
  const now = running.length > 0 ? session.memo(steeredState) : undefined;
  return running.flatMap(({ agent, id }) => {
    const attention = readAttention(workspace, { agent, id });
    if (!now || attention.session !== session.id) return [];
    const seen = attention.revision === now.revision ? undefined : STATE.seen(workspace, { agent, id }).read();
    const changes = seen
      ? pendingChanges(now, seen, peekCommandWrites(workspace, { agent, id }, session.id)).changes
      : [];
    const waiting = changes.map(({ key }) => key);
    return [
      { agent, id, waiting, delivered: Object.keys(attention.told ?? {}).filter((key) => !waiting.includes(key)) },
    ];
  });
}
