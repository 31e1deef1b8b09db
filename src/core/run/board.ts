import type { Named } from '../documents/dialect';
import { parentsFirst } from '../documents/family';
import { idKey, sameId } from '../documents/ids';
import { waitingOn } from '../documents/tickets/ready';
import { isOpen, type TicketEntry } from '../documents/tickets/ticket';

type Ticket = Named<TicketEntry>;

/** For each ticket, why a run may not take it yet. A parent comes after its sub-tasks, unless they wait for it. */
export function obstaclesIn(tickets: readonly Ticket[]): (ticket: Ticket) => string | undefined {
  const awaited = waitingOn(tickets);
  const families = new Map(parentsFirst(tickets).map((family) => [family.record, family]));
  return (ticket) => {
    const { id, status, reason } = ticket;
    if (status === 'doing') return 'in progress already';
    if (status === 'blocked' || !isOpen(status)) return [status, reason].filter(Boolean).join(': ');
    const { ancestors = [], parts = [] } = families.get(ticket) ?? {};
    const stopped = ancestors.find((above) => above.status === 'blocked' || above.status === 'dropped');
    if (stopped) return `part of ${stopped.id}, which is ${stopped.status}`;
    const openParts = parts.filter((part) => isOpen(part.status) && !awaited(part).some((one) => sameId(one, id)));
    const first = new Set([...awaited(ticket), ...openParts.map((part) => part.id)]);
    return first.size > 0 ? `waits for ${[...first].join(', ')}` : undefined;
  };
}

/** A ticket with no id is called by its title, so a new title gives it a new handle. This is that ticket, if it was started. */
export function retitled(before: readonly Ticket[], now: readonly Ticket[], id: string): Ticket | undefined {
  const was = before.find((ticket) => sameId(ticket.id, id));
  if (!was?.derived || now.some((ticket) => sameId(ticket.id, id))) return undefined;
  const known = new Set(before.map((ticket) => idKey(ticket.id)));
  const fresh = now.filter((ticket) => !known.has(idKey(ticket.id)));
  const begun = fresh.filter(({ status }) => status !== 'todo' && status !== 'unknown');
  return begun.length === 1 ? begun[0] : fresh.find(({ line }) => line === was.line);
}
