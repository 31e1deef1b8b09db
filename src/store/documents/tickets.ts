import fs from 'node:fs';
import path from 'node:path';
import { retitleEdits, titleLine } from '../../core/documents/detailFile';
import { detailFileName } from '../../core/documents/detailName';
import type { Named } from '../../core/documents/dialect';
import { changeRecord, reread } from '../../core/documents/editing';
import { TICKETS } from '../../core/documents/tickets';
import {
  bodyLines,
  readTicketBody,
  readTicketDetail,
  setBody,
  setCriterion,
  ticketDetailText,
  type TicketBody,
} from '../../core/documents/tickets/detail';
import { changeInlineBody, inlineBodyLines } from '../../core/documents/tickets/inlineBody';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import { applyEdits, type Edit } from '../../core/markdown/edits';
import { readFrontMatter } from '../../core/markdown/frontMatter';
import { readInline } from '../../core/markdown/inline';
import { scan, type Page } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { keptParser } from '../cache/readings';
import { FileCache } from '../files/cache';
import { relativePath } from '../files/disk';
import { updateFile } from '../files/write';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import { confineDocument } from '../workspace';
import { detailFileOf, detailFolder, linkedFile, pairDetails, type Pairing } from './details';
import { editDocument, keepsDetails } from './edit';
import { loadDocument, type Loaded, type LoadedDocument, type Stored } from './load';
import { locateDocument } from './locate';
import { PAGES, readStoreFile } from './readFile';

export type Ticket = Stored<TicketEntry>;

export interface TicketDetail extends TicketBody {
  /** Its detail file, if it has one, relative to the workspace's root. */
  readonly detailFile?: string;
  readonly problems: readonly Problem[];
}

/** The index, and a ticket of unknown status for each detail file that it forgot. No other detail file is opened. */
export function loadTickets(session: Session): Loaded<Ticket> {
  const loaded = loadDocument(session, TICKETS);
  return withForgotten(session, loaded, pairDetails(session, TICKETS, loaded));
}

export function withForgotten(
  session: Session,
  loaded: LoadedDocument<TicketEntry>,
  { orphans, problems }: Pairing,
): Loaded<Ticket> {
  const forgotten = orphans.map((orphan): Ticket => {
    const { file, value: page } = readStoreFile(session.workspace, orphan.path, PAGES);
    const heading = page && titleLine(page);
    const detail = relativePath(path.dirname(loaded.location.file), orphan.path);
    return {
      id: orphan.id,
      title: heading ? readInline(heading.content) : orphan.title,
      status: 'unknown',
      detail,
      file,
      line: 1,
      lastLine: 1,
    };
  });
  return {
    records: [...loaded.records, ...forgotten],
    problems: [...loaded.problems, ...problems],
    unreadable: loaded.unreadable,
  };
}

function parseDetail(text: string) {
  const page = scan(text);
  return { fields: readTicketDetail(page), problems: [...page.problems, ...readFrontMatter(page).problems] };
}

const DETAILS = new FileCache(keptParser('ticket', parseDetail));

/** From its detail file, or else from the lines below it in the list. */
export function loadTicketDetail(session: Session, ticket: Named<TicketEntry>): TicketDetail {
  const file = existingDetail(session, ticket);
  if (file === undefined) {
    const page = loadDocument(session, TICKETS).document?.page;
    return { ...readTicketBody(page ? inlineBodyLines(page, ticket) : []), problems: [] };
  }
  const { file: detailFile, value = parseDetail(''), problems } = readStoreFile(session.workspace, file, DETAILS);
  return { ...value.fields, detailFile, problems: [...problems, ...problemsIn(detailFile, value.problems)] };
}

/** Makes the detail file first, if the ticket has none. */
export async function setTicketBody(session: Session, ticket: Ticket, body: string, date: string): Promise<void> {
  const file = existingDetail(session, ticket);
  if (file !== undefined) return editDetail(session, file, (page) => setBody(page, body));
  const text = (id: string): string =>
    ticketDetailText({ id, title: ticket.title, date, body }, session.workspace.settings.language);
  if (ticket.detail) {
    const missing = confineDocument(session.workspace, linkedFile(locateDocument(session, 'tickets'), ticket.detail));
    return updateFile(missing, (present) => ({ text: present ?? text(ticket.id), result: undefined }));
  }
  await editDocument(session, TICKETS, ({ document, location, language, find }) => {
    const record = find(ticket.id);
    if (!keepsDetails(document, location) || record.derived) return changeInlineBody(document, record, body);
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
  const file = existingDetail(session, ticket);
  if (file !== undefined) return editDetail(session, file, (page) => setCriterion(bodyLines(page), number, checked));
  await editDocument(session, TICKETS, ({ document, find }) => {
    const record = find(ticket.id);
    const edits = setCriterion(inlineBodyLines(document.page, record), number, checked);
    return { document: reread(document, edits, record).document, record };
  });
}

export async function retitleTicketDetail(session: Session, ticket: Ticket, oldTitle: string): Promise<void> {
  const file = existingDetail(session, ticket);
  if (file !== undefined)
    await editDetail(session, file, (page) => retitleEdits(page, ticket.id, oldTitle, ticket.title));
}

/** A link that is refused has been reported as a problem, and counts as none. */
function existingDetail(session: Session, ticket: Named<TicketEntry>): string | undefined {
  try {
    const file = detailFileOf(locateDocument(session, 'tickets'), TICKETS, ticket);
    return file && fs.existsSync(file) ? file : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function editDetail(session: Session, file: string, editsOf: (page: Page) => Edit[]): Promise<void> {
  return updateFile(confineDocument(session.workspace, file), (text = '') => {
    const page = scan(text);
    if (page.overLimit) throw new Refusal('unreadable', `${file}: ${page.problems[0]?.message ?? ''}`);
    return { text: applyEdits(text, editsOf(page)), result: undefined };
  });
}
