import { idKey } from '../../core/documents/ids';
import { isOpen } from '../../core/documents/tickets/ticket';
import { statOf } from '../../store/files/disk';
import { listConversations, PERSON, sameConversation, type Caller } from '../../store/state/conversations';
import { STATE, type ConversationRef } from '../../store/state/files';
import { readJournal } from '../../store/state/journal';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';

/** What the conversation of one try did to the board, as far as the hooks and the journals show. */
export interface Doings {
  readonly hasHooks: boolean;
  /** By any agent, this try's or another. */
  readonly added: readonly Ticket[];
  /** The open tickets that it unblocked, started, finished or dropped, each as it was before. */
  readonly taken: readonly Ticket[];
  readonly mayHaveEdited: (ticket: Ticket) => boolean;
}

const asCaller = ({ agent, id }: ConversationRef): Caller => ({ kind: 'conversation', agent, id });

export function doingsOf(session: SessionReader, before: readonly Ticket[], since: string): Doings {
  const { workspace } = session;
  const calls = STATE.runCalls(workspace).read();
  const writesOf = (caller: Caller) =>
    readJournal(workspace, caller).flatMap((entry) =>
      entry.type === 'write' && entry.at >= since && entry.action.startsWith('ticket ') ? entry : [],
    );
  const conversations = new Map(calls.map(({ by }) => [by.id, by]));
  const agents = [...conversations.values()].flatMap((by) => writesOf(asCaller(by)));
  const otherAgents = listConversations(workspace)
    .filter((other) => !calls.some(({ by }) => sameConversation(by, other)))
    .filter((other) => (statOf(STATE.journal(workspace, asCaller(other)).path)?.mtimeMs ?? 0) >= Date.parse(since))
    .flatMap((other) => writesOf(asCaller(other)));
  const recordsOf = (writes: typeof agents) => new Set(writes.map(({ record = '' }) => idKey(record)));
  const [byOtherAgents, byOthers] = [recordsOf(otherAgents), recordsOf([...otherAgents, ...writesOf(PERSON)])];
  const edited = new Set(calls.flatMap(({ writes }) => writes ?? []));
  const hasWritten = ({ id }: Ticket, actions: RegExp): boolean =>
    agents.some(({ record = '', action }) => idKey(record) === idKey(id) && actions.test(action));
  const isAgents = (ticket: Ticket): boolean =>
    hasWritten(ticket, /^(?!ticket note)/) || (edited.has(ticket.file) && !byOthers.has(idKey(ticket.id)));

  const was = new Map(before.map((ticket) => [idKey(ticket.id), ticket]));
  const now = session.tickets().records;
  // One call may finish a ticket and start the next, and is journalled under the first.
  const isClaimed = ({ id }: Ticket): boolean =>
    [...conversations.values()].some((by) => STATE.claim(workspace, by).read()?.ticket === id);
  return {
    hasHooks: calls.length > 0,
    added: now.filter(
      (ticket) => !was.has(idKey(ticket.id)) && (isAgents(ticket) || byOtherAgents.has(idKey(ticket.id))),
    ),
    taken: now.flatMap((ticket) => {
      const earlier: Ticket = was.get(idKey(ticket.id)) ?? { ...ticket, status: 'todo' };
      const isMoved = isOpen(earlier.status) && earlier.status !== ticket.status;
      const isTaken = isMoved && (earlier.status === 'blocked' || ticket.status === 'doing' || !isOpen(ticket.status));
      return isTaken && (isAgents(ticket) || isClaimed(ticket)) ? earlier : [];
    }),
    mayHaveEdited: (ticket) =>
      hasWritten(ticket, /edit/) || edited.has(session.ticketDetail(ticket).detailFile ?? ticket.file),
  };
}
