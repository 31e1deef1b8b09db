import type { Named } from '../dialect';
import { idKey } from '../ids';
import { isOpen, type TicketEntry } from './ticket';

type Ticket = Named<TicketEntry>;

/** For each ticket, the ids that it still waits for. A dependency that is dropped or gone holds nothing up. */
export function waitingOn(tickets: readonly Ticket[]): (ticket: Ticket) => string[] {
  let open: Set<string> | undefined;
  const openIds = () => new Set(tickets.filter(({ status }) => isOpen(status)).map(({ id }) => idKey(id)));
  return (ticket) => ticket.after?.filter((id) => (open ??= openIds()).has(idKey(id))) ?? [];
}

export function readyTickets<T extends Ticket>(tickets: readonly T[]): T[] {
  const waits = waitingOn(tickets);
  return tickets.filter(
    (ticket) => (ticket.status === 'todo' || ticket.status === 'unknown') && waits(ticket).length === 0,
  );
}

/** Whether making `id` wait for `after` would have it wait for itself. */
export function makesCycle(tickets: readonly Ticket[], id: string, after: readonly string[]): boolean {
  const dependencies = new Map(tickets.map((ticket) => [idKey(ticket.id), ticket.after ?? []]));
  const reached = new Set(after.map(idKey));
  for (const key of reached) for (const next of dependencies.get(key) ?? []) reached.add(idKey(next));
  return reached.has(idKey(id));
}
