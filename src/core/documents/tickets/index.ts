import { hashLine } from '../../briefing/hashes';
import type { DocumentType } from '../dialect';
import { indexTemplate } from '../indexList';
import { checklist } from './checklist';
import { boldLines, bullets, headings, table } from './dialects';
import { relateTickets } from './relations';
import type { TicketEntry } from './ticket';
import { ticketFile } from './ticketFile';
import { ACTIVE_SECTION, STATUS_WORDS } from './words';

export const TICKETS: DocumentType<TicketEntry> = {
  kind: 'tickets',
  noun: 'ticket',
  command: 'ticket',
  idPrefix: 'T',
  numbering: 'like-the-file',
  dialects: [checklist, headings, table, boldLines, bullets],
  wholeFile: ticketFile(),
  relate: relateTickets,
  hasStatus: ({ status }) => status !== 'unknown',
  hash: (ticket) => hashLine('ticket', ticket),
  template: (language) =>
    indexTemplate(
      'TICKETS.md',
      [ACTIVE_SECTION, STATUS_WORDS.done, STATUS_WORDS.dropped].map((term) => term[language]),
    ),
};
