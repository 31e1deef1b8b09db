import type { Entry, Named } from '../../../core/documents/dialect';
import { idKey, sameId } from '../../../core/documents/ids';
import { waitingOn } from '../../../core/documents/tickets/ready';
import type { TicketStatus } from '../../../core/documents/tickets/ticket';
import { scan } from '../../../core/markdown/page';
import { loadTicketDetail, loadTickets } from '../../../store/documents/tickets';
import type { Session } from '../../../store/sessions';
import type { Readings } from '../readings';
import { LOADERS } from './documents';
import { byKey, type SessionContext } from './slice';

export interface Card {
  readonly key: string;
  readonly id: string;
  readonly title: string;
  readonly status: TicketStatus;
  /** Its id is a handle that the file does not show. */
  readonly derived?: true | undefined;
  readonly reason?: string | undefined;
  readonly after?: readonly string[] | undefined;
  /** Those of `after` that are still open. */
  readonly waitsFor?: readonly string[] | undefined;
  /** It has a detail file or lines below it, and so may have criteria. */
  readonly hasBody?: true | undefined;
}

const ticketsByKey = (session: Session, readings: Readings) => byKey(readings.of(session, loadTickets).records);

function cardsOf(session: Session, readings: Readings): Card[] {
  const waits = waitingOn(readings.of(session, loadTickets).records);
  return [...readings.of(session, ticketsByKey)].map(([key, ticket]) => {
    const { id, title, status, derived, reason, after } = ticket;
    const hasBody = ticket.detail !== undefined || ticket.lastLine > ticket.line || undefined;
    return { key, id, title, status, derived, reason, after, waitsFor: after && waits(ticket), hasBody };
  });
}

export const tickets = ({ session, readings }: SessionContext): Card[] => readings.of(session, cardsOf);

/** A dropped ticket is no part of the work. */
export function countTickets(session: Session, readings: Readings) {
  const { records, unreadable } = readings.of(session, loadTickets);
  const count = (status: TicketStatus): number => records.filter((ticket) => ticket.status === status).length;
  return { done: count('done'), blocked: count('blocked'), total: records.length - count('dropped'), unreadable };
}

export const ticketCounts = ({ session, readings }: SessionContext) => readings.of(session, countTickets);

/** Asked for by each card in sight, so that a large board opens no more detail files than a small one. */
export function criteriaCount({ session, readings }: SessionContext, key: string) {
  const ticket = readings.of(session, ticketsByKey).get(key);
  const criteria = ticket ? loadTicketDetail(session, ticket).criteria : [];
  return { checked: criteria.filter(({ checked }) => checked).length, total: criteria.length };
}

export function ticketDetail({ session, readings }: SessionContext, key: string) {
  const ticket = readings.of(session, ticketsByKey).get(key);
  if (!ticket) return null;
  const detail = loadTicketDetail(session, ticket);
  const mentioned = new Set(detail.body.match(/[A-Za-z]+-\d+/g)?.map(idKey));
  const linked = <R extends Named<Entry> & { readonly tickets?: readonly string[] }>(records: readonly R[]): R[] =>
    records.filter((record) => mentioned.has(idKey(record.id)) || record.tickets?.some((id) => sameId(id, ticket.id)));
  return {
    ...detail,
    prose: proseOf(detail.body),
    decisions: linked(readings.of(session, LOADERS.decisions).records).map(({ id, title, status }) => ({
      id,
      title,
      retired: status === 'superseded',
    })),
    failures: linked(readings.of(session, LOADERS.failures).records).map(({ id, title, resolved }) => ({
      id,
      title,
      retired: Boolean(resolved),
    })),
  };
}

/** The body less its comments and its criteria, which are drawn as checkboxes, and less a heading left over nothing. */
export function proseOf(body: string): string {
  const { lines } = scan(body);
  const kept = lines.filter((line) => {
    if (line.kind !== 'heading') return !line.box && line.kind !== 'comment';
    const below = lines.slice(line.index + 1).filter(({ kind }) => kind !== 'blank' && kind !== 'comment');
    const next = below.find(({ box }) => !box);
    return !below[0]?.box || (next !== undefined && next.kind !== 'heading');
  });
  const indent = kept.find(({ kind }) => kind !== 'blank')?.text.search(/\S/) ?? 0;
  const shared = new RegExp(`^[ \\t]{0,${indent}}`);
  return kept
    .map(({ text }) => text.replace(shared, ''))
    .join('\n')
    .trim();
}
