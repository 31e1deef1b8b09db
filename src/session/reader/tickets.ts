import path from 'node:path';
import { titleLine } from '../../core/documents/detailFile';
import type { Named } from '../../core/documents/dialect';
import { TICKETS } from '../../core/documents/tickets';
import { readTicketDetail, type TicketBody } from '../../core/documents/tickets/detail';
import { readInlineBody } from '../../core/documents/tickets/inlineBody';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import { readFrontMatter } from '../../core/markdown/frontMatter';
import { readInline } from '../../core/markdown/inline';
import { scan } from '../../core/markdown/page';
import { FileCache } from '../../store/cache/file';
import { existingTicketDetail, pairDetails, type Pairing } from '../../store/documents/details';
import { loadDocument, type Loaded, type LoadedDocument, type Stored } from '../../store/documents/load';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { relativePath } from '../../store/files/disk';
import { problemsIn, type Problem } from '../../store/problem';
import type { Session } from '../../store/sessions';

export type Ticket = Stored<TicketEntry>;

export interface TicketDetail extends TicketBody {
  /** Its detail file, if it has one, relative to the workspace's root. */
  readonly detailFile?: string;
  /** What stands below its line in the list, if it has a detail file too. `criteria` and `notes` include that. */
  readonly inList?: TicketBody;
  readonly problems: readonly Problem[];
}

export interface Tickets extends Loaded<Ticket> {
  /** TICKETS.md itself, and which detail file is whose. */
  readonly index: LoadedDocument<TicketEntry>;
  readonly pairing: Pairing;
}

/** The index, and a ticket of unknown status for each detail file that it forgot. No other detail file is opened. */
export function readTickets(session: Session): Tickets {
  const index = loadDocument(session, TICKETS);
  const pairing = pairDetails(session, TICKETS, index);
  const forgotten = pairing.orphans.map((orphan): Ticket => {
    const { file, value: page } = readStoreFile(session.workspace, orphan.path, PAGES);
    const heading = page && titleLine(page);
    const detail = relativePath(path.dirname(index.location.file), orphan.path);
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
    records: [...index.records, ...forgotten],
    problems: [...index.problems, ...pairing.problems],
    unreadable: index.unreadable,
    doubtful: index.doubtful,
    index,
    pairing,
  };
}

function parseDetail(text: string) {
  const page = scan(text);
  return { fields: readTicketDetail(page), problems: [...page.problems, ...readFrontMatter(page).problems] };
}

const DETAILS = new FileCache(parseDetail);

const NO_TEXT: TicketBody = { body: '', description: '', criteria: [], notes: [], paths: [] };

/** From its detail file, and from the lines below it in the list. */
export function readDetailOf(session: Session, { index }: Tickets, ticket: Named<TicketEntry>): TicketDetail {
  const file = existingTicketDetail(session, ticket);
  const page = ticket.lastLine > ticket.line + (ticket.detail ? 1 : 0) ? index.document?.page : undefined;
  const inList = page ? readInlineBody(page, ticket, file !== undefined) : NO_TEXT;
  if (file === undefined) return { ...inList, problems: [] };
  const { file: detailFile, value = parseDetail(''), problems } = readStoreFile(session.workspace, file, DETAILS);
  const { criteria, notes, paths } = value.fields;
  return {
    ...value.fields,
    ...(inList.body && {
      inList,
      criteria: [...criteria, ...inList.criteria],
      notes: [...inList.notes, ...notes],
      paths: [...new Set([...paths, ...inList.paths])],
    }),
    detailFile,
    problems: [...problems, ...problemsIn(detailFile, value.problems)],
  };
}
