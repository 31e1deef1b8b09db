import { bulletSource } from '../documents/fieldEdits';
import { CRITERIA } from '../documents/tickets/words';
import type { Language } from '../documents/words';
import { scan } from '../markdown/page';
import { writeProse } from '../markdown/prose';
import { paragraphs, type ForeignTicket } from './source';

/** The text of its detail file. A code block that is left open is escaped, or it would swallow the criteria. */
export function bodyOf({ body, criteria }: ForeignTicket, language: Language): string {
  const boxes = criteria.map(({ text, checked }) => `- [${checked ? 'x' : ' '}] ${bulletSource(text)}`);
  const prose = scan(`\n${body}`).problems.length > 0 ? writeProse(body).join('\n') : body;
  return paragraphs(prose, boxes.length > 0 ? `## ${CRITERIA[language]}` : '', boxes.join('\n'));
}
