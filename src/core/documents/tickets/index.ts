import type { DocumentType } from '../dialect';
import { indexTemplate } from '../indexList';
import { checklist } from './checklist';
import type { TicketEntry } from './ticket';
import { ACTIVE_SECTION, STATUS_WORDS } from './words';

export const TICKETS: DocumentType<TicketEntry> = {
  kind: 'tickets',
  noun: 'ticket',
  command: 'ticket',
  idPrefix: 'T',
  numbering: 'like-the-file',
  dialects: [checklist],
  template: (language) =>
    indexTemplate(
      'TICKETS.md',
      [ACTIVE_SECTION, STATUS_WORDS.done, STATUS_WORDS.dropped].map((term) => term[language]),
    ),
};
