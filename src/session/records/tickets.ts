import path from 'node:path';
import { retitleEdits } from '../../core/documents/detailFile';
import { detailFileName } from '../../core/documents/detailName';
import { changeRecord } from '../../core/documents/editing';
import { readsAsSeen } from '../../core/documents/seen';
import { TICKETS } from '../../core/documents/tickets';
import type { BodyChange } from '../../core/documents/tickets/bodyEdits';
import { changeDetailBody, ticketDetailText } from '../../core/documents/tickets/detail';
import { changeInlineBody, readInlineBody } from '../../core/documents/tickets/inlineBody';
import { applyEdits, type Edit } from '../../core/markdown/edits';
import { scan, type Page } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { detailFolder, existingTicketDetail, linkedFile } from '../../store/documents/details';
import { editDocument, keepsDetails } from '../../store/documents/edit';
import { locateDocument } from '../../store/documents/locate';
import { updateDocument } from '../../store/documents/update';
import type { Session } from '../../store/sessions';
import { confineDocument } from '../../store/workspace';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';

/** A box or note that stands below the ticket's line in the list is changed there. Gives that change, in its own count. */
function changeInList(session: SessionReader, ticket: Ticket, change: BodyChange): BodyChange | undefined {
  const { criteria, inList } = session.ticketDetail(ticket);
  if (!inList || change.field === 'body' || change.field === 'description') return undefined;
  const { was } = change;
  const texts = change.field === 'note' ? inList.notes : inList.criteria.map(({ text }) => text);
  const inFile = criteria.length - inList.criteria.length;
  const isNamed = was !== undefined && texts.some((text) => readsAsSeen(was, text));
  if (change.field !== 'tick') {
    const joinsOthers = was === undefined && change.field === 'criterion' && inFile === 0 && texts.length > 0;
    return isNamed || joinsOthers ? change : undefined;
  }
  const counted = criteria[change.number - 1];
  const isMeant = counted && (was === undefined || readsAsSeen(was, counted.text));
  return (isMeant ? change.number > inFile : isNamed) ? { ...change, number: change.number - inFile } : undefined;
}

/** Changes one field where it stands. A ticket with no text yet gets a detail file, if its list keeps such files. */
export async function changeTicketBody(
  session: SessionReader,
  ticket: Ticket,
  change: BodyChange,
  date: string,
): Promise<void> {
  const file = existingTicketDetail(session, ticket);
  const inList = file !== undefined && changeInList(session, ticket, change);
  if (inList) {
    await editDocument(session, TICKETS, ({ document, language, find }) =>
      changeInlineBody(document, find(ticket.id), inList, language, true),
    );
    return;
  }
  const editsOf = (page: Page): Edit[] => changeDetailBody(page, change, session.workspace.settings.language);
  if (file !== undefined) return editDetail(session, file, editsOf);
  const text = (id: string): string => {
    const empty = ticketDetailText({ id, title: ticket.title, date }, session.workspace.settings.language);
    return applyEdits(empty, editsOf(scan(empty)));
  };
  if (ticket.detail && !session.ticketDetail(ticket).body) {
    const missing = linkedFile(locateDocument(session, 'tickets'), ticket.detail);
    return updateDocument(session, missing, (present) => ({ text: present ?? text(ticket.id), result: undefined }));
  }
  await editDocument(session, TICKETS, ({ document, location, language, find }) => {
    const record = find(ticket.id);
    if (!keepsDetails(document, location) || record.derived || readInlineBody(document.page, record).body)
      return changeInlineBody(document, record, change, language);
    const name = detailFileName(record.id, record.title);
    const create = [
      {
        path: confineDocument(session.workspace, path.join(detailFolder(location, TICKETS), name)),
        text: text(record.id),
      },
    ];
    return { ...changeRecord(document, record, { detail: `tickets/${name}` }, language), create };
  });
}

export async function retitleTicketDetail(session: Session, ticket: Ticket, oldTitle: string): Promise<void> {
  const file = existingTicketDetail(session, ticket);
  if (file !== undefined)
    await editDetail(session, file, (page) => retitleEdits(page, ticket.id, oldTitle, ticket.title));
}

function editDetail(session: Session, file: string, editsOf: (page: Page) => Edit[]): Promise<void> {
  return updateDocument(session, file, (text = '') => {
    const page = scan(text);
    if (page.overLimit) throw new Refusal('unreadable', `${file}: ${page.problems[0]?.message ?? ''}`);
    return { text: applyEdits(text, editsOf(page)), result: undefined };
  });
}
