import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import { TICKETS } from '../../core/documents/tickets';
import type { Watch } from '../cache/derived';
import { namesIn, resolveName } from '../files/disk';
import type { Session } from '../sessions';
import { detailFileOf, detailFolder } from './details';
import { loadDocument } from './load';
import { locateDocument } from './locate';
import { planFile } from './plan';
import type { Ticket } from './tickets';

/** Names all that a document is read from, for a cache that must notice any change to it. */
export function watchDocument(session: Session, name: 'decisions' | 'failures' | 'evidence', watch: Watch): void {
  watch(planFile(session));
  const { file } = locateDocument(session, name);
  const folder = path.dirname(file);
  // An adopted document may itself be a folder.
  for (const place of name === 'decisions' ? [file, path.join(folder, name)] : [file]) {
    watch(place);
    for (const child of namesIn(place)) if (/\.md$/i.test(child)) watch(place + path.sep + child);
  }
  if (name !== 'decisions') return;
  for (const { detail } of loadDocument(session, DECISIONS).records)
    if (detail && !/^decisions\/[^/\\]+$/.test(detail)) watch(resolveName(folder, detail));
}

/** Likewise for a ticket's detail file, which need not exist yet. */
export function watchTicketDetail(session: Session, ticket: Ticket, watch: Watch): void {
  const location = locateDocument(session, 'tickets');
  if (ticket.detail) {
    watch(resolveName(path.dirname(location.file), ticket.detail));
    return;
  }
  watch(detailFolder(location, TICKETS));
  const named = detailFileOf(location, TICKETS, ticket);
  if (named) watch(named);
}
