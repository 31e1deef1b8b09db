import path from 'node:path';
import { titleLine } from '../../core/documents/detailFile';
import type { Named } from '../../core/documents/dialect';
import { TICKETS } from '../../core/documents/tickets';
import { readTicketBody, readTicketDetail, type TicketBody } from '../../core/documents/tickets/detail';
import { inlineBodyLines } from '../../core/documents/tickets/inlineBody';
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

/** From its detail file, or else from the lines below it in the list. */
export function readDetailOf(session: Session, { index }: Tickets, ticket: Named<TicketEntry>): TicketDetail {
  const file = existingTicketDetail(session, ticket);
  if (file === undefined) {
    const page = index.document?.page;
    return { ...readTicketBody(page ? inlineBodyLines(page, ticket) : []), problems: [] };
  }
  const { file: detailFile, value = parseDetail(''), problems } = readStoreFile(session.workspace, file, DETAILS);
  return { ...value.fields, detailFile, problems: [...problems, ...problemsIn(detailFile, value.problems)] };
}
