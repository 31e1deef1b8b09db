import { lineAt, type Line, type Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import type { Entry, Named } from '../dialect';
import type { Document } from '../document';
import { assertTakesBody, changeRecord, reread, type Edited } from '../editing';
import { findFields } from '../fields';
import { childBullet, detailLink, nextBullet } from '../indexList';
import { findStatusField } from '../status/field';
import type { Language } from '../words';
import { bodyEdits, keepsOthers, type BodyChange } from './bodyEdits';
import { splitBody, withProseAsNotes, type Body } from './bodyParts';
import { readTicketBody, type TicketBody } from './detail';
import type { TicketEntry } from './ticket';
import { ticketLine } from './ticketLine';
import { TICKET_FIELDS, TICKET_STATUS } from './words';

type Listed = Entry & Pick<TicketEntry, 'detail'>;

/** The lines below a ticket in its list, less those that give its status, what it waits for and a link. */
function inlineBodyLines(page: Page, { line, lastLine, detail }: Listed): Line[] {
  const { below } = ticketLine(page, lineAt(page, line));
  const status = findStatusField(page, TICKET_STATUS, below, lastLine, (page.lines[line - 1]?.indent ?? 0) + 4);
  const fields = findFields(page, TICKET_FIELDS, below, lastLine);
  const own = status ? [...fields, { first: status.label, last: status.line }] : fields;
  const link = detail && detailLink(page, { first: lineAt(page, line), last: lineAt(page, lastLine) })?.line;
  return page.lines
    .slice(below, lastLine)
    .filter((other) => other !== link)
    .filter(
      ({ index, kind }) =>
        kind !== 'underline' && !own.some(({ first, last }) => index >= first.index && index <= last.index),
    );
}

function inlineBody(page: Page, ticket: Listed, hasDetail: boolean): Body {
  const body = splitBody(page, inlineBodyLines(page, ticket));
  return hasDetail ? withProseAsNotes(body) : body;
}

/** `hasDetail` says that the ticket also has a detail file, which then holds its description. */
export const readInlineBody = (page: Page, ticket: Listed, hasDetail = false): TicketBody =>
  readTicketBody(inlineBody(page, ticket, hasDetail));

export function changeInlineBody(
  before: Document<TicketEntry>,
  ticket: Named<TicketEntry>,
  change: BodyChange,
  language: Language,
  hasDetail = false,
): Edited<TicketEntry> {
  assertTakesBody(before);
  const { page } = before;
  const [first, end] = [lineAt(page, ticket.line), lineAt(page, ticket.lastLine)];
  const body = inlineBody(page, ticket, hasDetail);
  // Under a bullet, only what is indented belongs to the ticket.
  const indent = first.kind === 'item' ? childBullet(nextBullet(page, first)).slice(0, -2) : '';
  const edits = bodyEdits({ ...body, end, indent, takesHeadings: false, language }, change);

  const { document, appeared } = reread(before, edits, ticket);
  const [record] = appeared;
  if (
    !record ||
    appeared.length > 1 ||
    record.title !== ticket.title ||
    record.status !== ticket.status ||
    ('text' in change && change.text !== '' && record.lastLine === record.line) ||
    !keepsOthers(body, inlineBody(document.page, record, hasDetail), change)
  ) {
    throw new Refusal(
      'unsafe-edit',
      `That text would not stay inside the ticket in this file's form (${before.dialect.name}).`,
      'Nothing was changed. Reword it, or edit the file by hand.',
    );
  }
  // Some files name what a ticket waits for in the midst of its text.
  return changeRecord(document, record, !record.after ? { after: ticket.after } : {}, language);
}
