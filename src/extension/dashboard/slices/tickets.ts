import { parentsFirst, type InFamily } from '../../../core/documents/family';
import { waitingOn } from '../../../core/documents/tickets/ready';
import type { TicketStatus } from '../../../core/documents/tickets/ticket';
import { scan } from '../../../core/markdown/page';
import type { SessionReader } from '../../../session/reader';
import type { Ticket } from '../../../session/reader/tickets';
import { countTickets, recordsTiedTo, workOn } from '../../../session/status/tickets';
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
  readonly phase?: string | undefined;
  /** Ids of the tickets that it is a sub-task of, the outermost first. */
  readonly ancestors?: readonly string[] | undefined;
  readonly parentName?: string | undefined;
  /** Dropped ones are not counted. */
  readonly subtasks?: { readonly done: number; readonly total: number } | undefined;
}

const ticketsByKey = (session: SessionReader) => byKey(session.tickets().records);

function familyOf({ record, ancestors, parts }: InFamily<Ticket>): Partial<Card> {
  const [parent, counted] = [ancestors.at(-1), parts.filter(({ status }) => status !== 'dropped')];
  const done = counted.filter(({ status }) => status === 'done').length;
  // A phase's own ticket may be listed apart from its heading, under which its parts stand.
  const phase = record.phase ?? parts[0]?.phase ?? parent?.phase;
  return {
    ...(phase && { phase }),
    ...(parent && {
      ancestors: ancestors.map(({ id }) => id),
      parentName: parent.derived ? parent.title : `${parent.id} ${parent.title}`,
    }),
    ...(counted.length > 0 && { subtasks: { done, total: counted.length } }),
  };
}

function cardsOf(session: SessionReader): Card[] {
  const { records } = session.tickets();
  const waits = waitingOn(records);
  const keys = new Map([...session.memo(ticketsByKey)].map(([key, ticket]) => [ticket, key]));
  return parentsFirst(records).map((member) => {
    const { record: ticket } = member;
    const { id, title, status, derived, reason, after, parent } = ticket;
    const hasBody = ticket.detail !== undefined || ticket.lastLine > ticket.line || undefined;
    const waitsFor = (after ?? ticket.awaits ?? parent) ? waits(ticket) : undefined;
    return {
      key: keys.get(ticket) ?? id,
      id,
      title,
      status,
      derived,
      reason,
      after,
      waitsFor,
      hasBody,
      ...familyOf(member),
    };
  });
}

export const tickets = ({ session }: SessionContext): Card[] => session.memo(cardsOf);

export const ticketCounts = ({ session }: SessionContext) => session.memo(countTickets);

/** Asked for by each card in sight, so that a large board opens no more detail files than a small one. */
export function criteriaCount({ session }: SessionContext, key: string) {
  const ticket = session.memo(ticketsByKey).get(key);
  const criteria = ticket ? session.ticketDetail(ticket).criteria : [];
  return { checked: criteria.filter(({ checked }) => checked).length, total: criteria.length };
}

export function ticketDetail({ session }: SessionContext, key: string) {
  const ticket = session.memo(ticketsByKey).get(key);
  if (!ticket) return null;
  const detail = session.ticketDetail(ticket);
  const { decisions, failures } = recordsTiedTo(session, ticket);
  return {
    ...detail,
    prose: proseOf(detail.description),
    decisions: decisions.map(({ id, title, status }) => ({
      id,
      title,
      retired: status === 'superseded',
    })),
    failures: failures.map(({ id, title, resolved }) => ({
      id,
      title,
      retired: Boolean(resolved),
    })),
  };
}

/** Apart from the detail, since it asks git. */
export function ticketWork({ session }: SessionContext, key: string) {
  const ticket = session.memo(ticketsByKey).get(key);
  return ticket ? workOn(session, ticket) : null;
}

/** The description as it is drawn: less its comments. */
const proseOf = (description: string): string =>
  scan(`\n${description}`)
    .lines.flatMap(({ kind, text }) => (kind === 'comment' ? [] : [text]))
    .join('\n')
    .trim();
