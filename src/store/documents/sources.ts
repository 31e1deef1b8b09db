import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import type { Named } from '../../core/documents/dialect';
import { TICKETS } from '../../core/documents/tickets';
import type { Watch } from '../cache/derived';
import { namesIn } from '../files/disk';
import { planFile } from '../layout';
import type { Session } from '../sessions';
import { allowedTarget, detailFileOf, detailFolder, type WithDetail } from './details';
import { loadDocument } from './load';
import { locateDocument } from './locate';
import { outlineFiles } from './outline';
import { loadPlan } from './plan';
import { filesOfFolder, recordFoldersOf } from './recordFiles';

/** Names all that a document is read from, for a cache that must notice any change to it. */
export function watchDocument(session: Session, name: 'decisions' | 'failures' | 'evidence', watch: Watch): void {
  watch(planFile(session));
  const location = locateDocument(session, name);
  // An adopted document may itself be a folder.
  for (const place of name === 'decisions' ? [location.file, detailFolder(location, DECISIONS)] : [location.file]) {
    watch(place);
    for (const child of namesIn(place)) if (/\.md$/i.test(child)) watch(place + path.sep + child);
  }
  if (name !== 'decisions') return;
  for (const { detail } of loadDocument(session, DECISIONS).records) {
    const elsewhere = detail && !/^decisions\/[^/\\]+$/.test(detail) && allowedTarget(location, detail);
    if (elsewhere) watch(elsewhere);
  }
}

/** Likewise for the plan, with the one that it follows, and for the ticket list without its detail files. */
export function watchWork(session: Session, watch: Watch): void {
  watch(planFile(session));
  const { follows } = loadPlan(session).plan;
  for (const file of follows ? outlineFiles(session.workspace, follows.path) : []) watch(file);
  const location = locateDocument(session, 'tickets');
  for (const place of recordFoldersOf(location)) watch(place);
  for (const file of location.folder ? filesOfFolder(location) : []) watch(file);
}

/** Likewise for a ticket's detail file, which need not exist yet. */
export function watchTicketDetail(session: Session, ticket: Named<WithDetail>, watch: Watch): void {
  const location = locateDocument(session, 'tickets');
  if (!ticket.detail) watch(detailFolder(location, TICKETS));
  const file = ticket.detail ? allowedTarget(location, ticket.detail) : detailFileOf(location, TICKETS, ticket);
  if (file) watch(file);
}
