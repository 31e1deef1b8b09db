import type { Entry, Named } from '../../core/documents/dialect';
import { idKey, sameId } from '../../core/documents/ids';
import type { TicketStatus } from '../../core/documents/tickets/ticket';
import { ifPossible } from '../../store/files/disk';
import { findCommits, type Commit } from '../../store/git/commits';
import type { Session } from '../../store/sessions';
import { changedFiles } from '../../store/state/changedFiles';
import { STATE } from '../../store/state/files';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';

/** A dropped ticket is no part of the work. */
export function countTickets(session: SessionReader) {
  const { records } = session.tickets();
  const count = (status: TicketStatus): number => records.filter((ticket) => ticket.status === status).length;
  return { total: records.length - count('dropped'), done: count('done'), blocked: count('blocked') };
}

/** The decisions and failed attempts that name the ticket, or that its description names. */
export function recordsTiedTo(session: SessionReader, ticket: Ticket) {
  const { body } = session.ticketDetail(ticket);
  const mentioned = new Set(body.match(/[A-Za-z]+-\d+/g)?.map(idKey));
  const isTied = ({ id, tickets }: Named<Entry> & { readonly tickets?: readonly string[] }): boolean =>
    mentioned.has(idKey(id)) || (tickets?.some((tied) => sameId(tied, ticket.id)) ?? false);
  return { decisions: session.decisions().records.filter(isTied), failures: session.failures().records.filter(isTied) };
}

/** TICKETS.md holds no times, so they are kept on this machine. */
export function noteMove(session: Session, { id: ticket, status: to }: Pick<Ticket, 'id' | 'status'>): void {
  if (to === 'doing' || to === 'done')
    ifPossible(() => STATE.ticketMoves(session).append({ ticket, to, at: Date.now() }));
}

/** Oldest first: those that name the ticket, and those that changed its files while it was in progress. */
function commitsOf({ workspace }: Session, ticket: Ticket, files: readonly string[], since?: number, until = Infinity) {
  // Other sessions have a ticket of this id too, which the time mostly keeps out. A bare number is in many a message.
  const naming = /^\p{L}+-\d+$/u.test(ticket.id) ? findCommits(workspace, { since, word: ticket.id }) : [];
  const touching = since && files.length > 0 ? findCommits(workspace, { since, files }) : [];
  const during = touching.filter(({ at }) => at <= until);
  // Work is as often committed just after its ticket is finished.
  const own = during.length > 0 || naming.length > 0 ? during : touching.slice(0, 1);
  return [...new Map([...own, ...naming].map((commit) => [commit.hash, commit])).values()]
    .sort((a, b) => a.at - b.at)
    .map(({ hash, subject }): Commit => ({ hash, subject }));
}

/** When the ticket was first started and last finished, and what changed for it. A status edited by hand has no time. */
export function workOn(session: Session, ticket: Ticket) {
  const changes = changedFiles(session, [ticket.id]);
  const moves = STATE.ticketMoves(session)
    .read()
    .filter((move) => sameId(move.ticket, ticket.id));
  const started = moves.find(({ to }) => to === 'doing')?.at ?? changes[0]?.changedAt;
  const finished = ticket.status === 'done' ? moves.findLast(({ to }) => to === 'done')?.at : undefined;
  const paths = changes.map(({ path }) => path);
  return {
    started,
    finished,
    files: changes.map(({ path, before }) => ({ path, isNew: before === null })),
    commits: commitsOf(session, ticket, paths, started, finished),
  };
}
