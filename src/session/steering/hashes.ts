import type { Steerable } from '../../core/briefing/changes';
import { hashLine, hashLines, type RecordHashes } from '../../core/briefing/hashes';
import type { HashedKind } from '../../core/briefing/keys';
import type { Watch } from '../../store/cache/derived';
import { contentHash } from '../../store/cache/hash';
import { watchTicketDetail, watchWork } from '../../store/documents/sources';
import { STATE } from '../../store/state/files';
import { revisionOf } from '../guards/digest';
import type { Failure, SessionReader } from '../reader';
import type { Decision } from '../reader/decisions';
import type { Ticket } from '../reader/tickets';

/** All that a running conversation is told about when it changes. */
export interface SteeredState extends Steerable {
  readonly tickets: readonly Ticket[];
  readonly decisions: readonly Decision[];
  readonly failures: readonly Failure[];
  readonly hashes: RecordHashes;
  readonly revision: string;
  /** Tickets whose description was lately edited by a command or on the dashboard. */
  readonly edited: readonly string[];
  /** Kinds that could not be read, whose records are not to be taken for removed. */
  readonly unreadable: readonly HashedKind[];
}

/** A hook cannot look at every ticket's file. It follows those in progress and those edited last, this many of each. */
const WATCHED_DESCRIPTIONS = 20;

export function noteEditedDescription(session: SessionReader, ticket: string): void {
  const file = STATE.editedTickets(session);
  file.write([...(file.read() ?? []).filter((id) => id !== ticket), ticket].slice(-WATCHED_DESCRIPTIONS));
}

const revisionFrom = (hashes: object): string => contentHash(Buffer.from(Object.values(hashes).join('\n')));

/** Of the index alone: a ticket whose line is deleted is told as removed, though its detail file may stay. */
export function hashWork(session: SessionReader, watch?: Watch) {
  if (watch) watchWork(session, watch);
  watch?.(STATE.editedTickets(session).path);
  const { records: tickets, document } = session.tickets().index;
  const edited = STATE.editedTickets(session).read() ?? [];
  const watched = new Set([
    ...tickets.filter(({ status }) => status === 'doing').slice(-WATCHED_DESCRIPTIONS),
    ...tickets.filter(({ id }) => edited.includes(id)),
  ]);
  if (watch) for (const ticket of watched) watchTicketDetail(session, ticket, watch);
  const descriptions = [...watched].map((ticket) => ({ id: ticket.id, body: session.ticketDetail(ticket).body }));
  const hashes = {
    plan: hashLine('plan', { id: '', ...session.plan().plan }),
    ticket: document?.table?.hashes.join('') ?? hashLines('ticket', tickets),
    description: hashLines('description', descriptions),
  };
  return { descriptions, edited, hashes, workRevision: revisionFrom(hashes) };
}

/** Of FAILURES.md alone: a log is never edited, so nothing in it is news. */
export function hashRules(session: SessionReader) {
  const hashes = {
    decision: hashLines('decision', session.decisions().records),
    failure: hashLines('failure', session.failures().index.records),
  };
  return { hashes, rulesRevision: revisionFrom(hashes) };
}

export function steeredState(session: SessionReader): SteeredState {
  const [work, rules] = [hashWork(session), hashRules(session)];
  const read = { ticket: session.tickets().index, decision: session.decisions(), failure: session.failures().index };
  return {
    plan: session.plan().plan,
    tickets: read.ticket.records,
    decisions: read.decision.records,
    failures: read.failure.records,
    descriptions: new Map(work.descriptions.map(({ id, body }) => [id, body])),
    edited: work.edited,
    hashes: { ...work.hashes, ...rules.hashes },
    revision: revisionOf({ ...work, ...rules }),
    unreadable: (['ticket', 'decision', 'failure'] as const).filter((kind) => read[kind].unreadable),
  };
}
