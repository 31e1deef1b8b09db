import { idKey } from '../../core/documents/ids';
import { PERSON, type Caller } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { readJournal } from '../../store/state/journal';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';

/** What the conversation of one try did to the board, as far as the hooks and the journals show. */
export interface Doings {
  readonly hasHooks: boolean;
  readonly added: readonly Ticket[];
  /** Tickets that were to do, and that it started or finished. */
  readonly taken: readonly Ticket[];
  readonly mayHaveEdited: (ticket: Ticket) => boolean;
}

export function doingsOf(session: SessionReader, before: readonly Ticket[], since: string): Doings {
  const { workspace } = session;
  const calls = STATE.runCalls(workspace).read();
  const writesOf = (caller: Caller) =>
    readJournal(workspace, caller).flatMap((entry) =>
      entry.type === 'write' && entry.at >= since && entry.action.startsWith('ticket ') ? entry : [],
    );
  const conversations = new Map(calls.map(({ by }) => [by.id, by]));
  const agents = [...conversations.values()].flatMap((by) => writesOf({ kind: 'conversation', ...by }));
  const persons = new Set(writesOf(PERSON).map(({ record = '' }) => idKey(record)));
  const edited = new Set(calls.flatMap(({ writes }) => writes ?? []));
  const hasWritten = ({ id }: Ticket, actions: RegExp): boolean =>
    agents.some(({ record = '', action }) => idKey(record) === idKey(id) && actions.test(action));
  const isAgents = (ticket: Ticket): boolean =>
    hasWritten(ticket, /./) || (edited.has(ticket.file) && !persons.has(idKey(ticket.id)));

  const was = new Map(before.map(({ id, status }) => [idKey(id), status]));
  const now = session.tickets().records;
  // One call may finish a ticket and start the next, and is journalled under the first.
  const isClaimed = ({ id }: Ticket): boolean =>
    [...conversations.values()].some((by) => STATE.claim(workspace, by).read()?.ticket === id);
  return {
    hasHooks: calls.length > 0,
    added: now.filter((ticket) => !was.has(idKey(ticket.id)) && isAgents(ticket)),
    taken: now.filter(
      (ticket) =>
        ['doing', 'done'].includes(ticket.status) &&
        (was.get(idKey(ticket.id)) ?? 'todo') === 'todo' &&
        (isAgents(ticket) || isClaimed(ticket)),
    ),
    mayHaveEdited: (ticket) =>
      hasWritten(ticket, /edit/) || edited.has(session.ticketDetail(ticket).detailFile ?? ticket.file),
  };
}
