import path from 'node:path';
import { slugOf } from '../../core/documents/detailName';
import type { Draft } from '../../core/documents/dialect';
import { nextId } from '../../core/documents/ids';
import { TICKETS } from '../../core/documents/tickets';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import { ticketFileText } from '../../core/documents/tickets/ticketFile';
import { toolOfFolder } from '../../core/documents/tools/recognise';
import { formatMinute } from '../../core/time';
import type { Session } from '../sessions';
import type { Stored } from './load';
import type { Location } from './locate';
import { addRecordFile } from './newRecordFile';

/** Kanban Markdown names a ticket by its title and day, and Backlog.md by a number. */
function nameBeside(others: readonly Stored<TicketEntry>[], title: string): { id: string; name: string } {
  const slug = slugOf(title) || 'ticket';
  const ids = others.flatMap(({ id, derived }) => (derived ? [] : id.replace(/\.[\d.]+$/, '')));
  if (ids.some((id) => /\d{4}-\d\d-\d\d$/.test(id))) {
    const id = `${slug}-${formatMinute(new Date()).slice(0, 10)}`;
    return { id, name: `${id}.md` };
  }
  const id = ids.length > 0 ? nextId(ids, TICKETS.idPrefix) : 'task-1';
  const sample = path.basename(others.at(-1)?.file ?? 'task-1 - a');
  const prefix = sample.startsWith(sample.slice(0, 1).toLowerCase()) ? id.toLowerCase() : id;
  return { id, name: `${prefix.replace(/[^\w.-]/g, '')}${sample.includes(' - ') ? ' - ' : '-'}${slug}.md` };
}

/** A new file in an adopted folder of tickets, named and written like the last one there. */
export function addTicketFile(
  session: Session,
  { file, link = '' }: Location,
  draft: Draft<TicketEntry>,
): Promise<Stored<TicketEntry>> {
  return addRecordFile(session, TICKETS, file, draft, (records, pageOf) => {
    const { id, name } = nameBeside(records, draft.title);
    return { name, text: ticketFileText(pageOf(records.at(-1)), { ...draft, id }, toolOfFolder(link)?.tickets.words) };
  });
}
