import { bulletSource } from '../documents/fieldEdits';
import { CRITERIA } from '../documents/tickets/words';
import type { Language } from '../documents/words';
import { scan } from '../markdown/page';
import { writeProse } from '../markdown/prose';
import { paragraphs, type ForeignTicket } from './source';

/** In their own order, but each followed by its parts. */
export function parentsFirst(tickets: readonly ForeignTicket[]): ForeignTicket[] {
  const known = new Set(tickets.map(({ id }) => id));
  const parts = new Map<string | undefined, ForeignTicket[]>();
  for (const ticket of tickets) {
    const parent = ticket.parent !== undefined && known.has(ticket.parent) ? ticket.parent : undefined;
    parts.set(parent, [...(parts.get(parent) ?? []), ticket]);
  }
  const withParts = (ticket: ForeignTicket): ForeignTicket[] => [
    ticket,
    ...(parts.get(ticket.id) ?? []).flatMap(withParts),
  ];
  // Tickets that are one another's parents are reached from no other, and come last.
  return [...new Set([...(parts.get(undefined) ?? []).flatMap(withParts), ...tickets])];
}

/** The text of its detail file. A code block that is left open is escaped, or it would swallow the criteria. */
export function bodyOf({ body, criteria }: ForeignTicket, language: Language): string {
  const boxes = criteria.map(({ text, checked }) => `- [${checked ? 'x' : ' '}] ${bulletSource(text)}`);
  const prose = scan(`\n${body}`).problems.length > 0 ? writeProse(body).join('\n') : body;
  return paragraphs(prose, boxes.length > 0 ? `## ${CRITERIA[language]}` : '', boxes.join('\n'));
}
