import type { Named } from '../dialect';
import { idKey } from '../ids';
import { isOpen, type TicketEntry } from './ticket';

type Ticket = Named<TicketEntry>;

/**
 * For each ticket, the ids that it still waits for, and that the tickets above it wait for. A dependency that is
 * dropped or gone holds nothing up.
 */
export function waitingOn(tickets: readonly Ticket[]): (ticket: Ticket) => string[] {
  let open: Map<string, Ticket> | undefined;
  const openOne = (id: string): Ticket | undefined =>
    (open ??= new Map(tickets.filter(({ status }) => isOpen(status)).map((one) => [idKey(one.id), one]))).get(
      idKey(id),
    );
  // A phase may have dozens of open tickets, and its last stands for them.
  let lastOpen: Map<string | undefined, Ticket> | undefined;
  const standsFor = (name: string): string =>
    (lastOpen ??= new Map(tickets.filter(({ status }) => isOpen(status)).map((one) => [one.phase, one]))).get(name)
      ?.id ?? name;
  return (ticket) => {
    if (!ticket.after && !ticket.awaits && ticket.parent === undefined) return [];
    const line = new Set([ticket]);
    for (const { parent } of line) line.add((parent === undefined ? undefined : openOne(parent)) ?? ticket);
    const awaited = [...line]
      .flatMap(({ after = [], awaits = [] }) => [...after, ...awaits.map(standsFor)])
      .filter((id) => openOne(id));
    // A parent may be made to wait for its own parts, which then do not wait for one another.
    const own = [...(ticket.after ?? []), ...(ticket.awaits ?? []).map(standsFor)];
    return [...new Set(awaited)].filter((id) => own.includes(id) || openOne(id)?.parent !== ticket.parent);
  };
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
