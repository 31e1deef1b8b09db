import path from 'node:path';
import { retitleEdits } from '../../core/documents/detailFile';
import { detailFileName } from '../../core/documents/detailName';
import { changeRecord, reread } from '../../core/documents/editing';
import { TICKETS } from '../../core/documents/tickets';
import type { BodyChange } from '../../core/documents/tickets/bodyEdits';
import { bodyLines, changeDetailBody, setCriterion, ticketDetailText } from '../../core/documents/tickets/detail';
import { changeInlineBody, inlineBodyLines } from '../../core/documents/tickets/inlineBody';
import { applyEdits, type Edit } from '../../core/markdown/edits';
import { scan, type Page } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { detailFolder, existingTicketDetail, linkedFile } from '../../store/documents/details';
import { editDocument, keepsDetails } from '../../store/documents/edit';
import { locateDocument } from '../../store/documents/locate';
import { updateDocument } from '../../store/documents/update';
import type { Session } from '../../store/sessions';
import { confineDocument } from '../../store/workspace';
import type { Ticket } from '../reader/tickets';

export const setTicketBody = (session: Session, ticket: Ticket, text: string, date: string): Promise<void> =>
  changeTicketBody(session, ticket, { field: 'body', text }, date);

export const addTicketNote = (session: Session, ticket: Ticket, text: string, date: string): Promise<void> =>
  changeTicketBody(session, ticket, { field: 'note', text }, date);

/** Makes the detail file first, if the ticket has none. */
async function changeTicketBody(session: Session, ticket: Ticket, change: BodyChange, date: string): Promise<void> {
  const file = existingTicketDetail(session, ticket);
  const editsOf = (page: Page): Edit[] => changeDetailBody(page, change, session.workspace.settings.language);
  if (file !== undefined) return editDetail(session, file, editsOf);
  const text = (id: string): string => {
    const empty = ticketDetailText({ id, title: ticket.title, date }, session.workspace.settings.language);
    return applyEdits(empty, editsOf(scan(empty)));
  };
  if (ticket.detail) {
    const missing = linkedFile(locateDocument(session, 'tickets'), ticket.detail);
    return updateDocument(session, missing, (present) => ({ text: present ?? text(ticket.id), result: undefined }));
  }
  await editDocument(session, TICKETS, ({ document, location, language, find }) => {
    const record = find(ticket.id);
    // A new detail file would hide what already stands below the ticket's line.
    const staysInline =
      change.field !== 'body' && inlineBodyLines(document.page, record).some(({ content }) => content);
    if (!keepsDetails(document, location) || record.derived || staysInline)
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

export async function setTicketCriterion(
  session: Session,
  ticket: Ticket,
  number: number,
  checked: boolean,
): Promise<void> {
  const file = existingTicketDetail(session, ticket);
  if (file !== undefined) return editDetail(session, file, (page) => setCriterion(bodyLines(page), number, checked));
  await editDocument(session, TICKETS, ({ document, find }) => {
    const record = find(ticket.id);
    const edits = setCriterion(inlineBodyLines(document.page, record), number, checked);
    return { document: reread(document, edits, record).document, record };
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
