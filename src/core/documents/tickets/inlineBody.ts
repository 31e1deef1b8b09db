import { insertLines, removeLines, replaceLines } from '../../markdown/edits';
import type { Item } from '../../markdown/outline';
import { lineAt, type Line, type Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import type { Entry, Named } from '../dialect';
import type { Document } from '../document';
import { assertTakesBody, reread, type Edited } from '../editing';
import { findFields } from '../fields';
import { childBullet, detailLink, nextBullet } from '../indexList';
import { findStatusField } from '../status/field';
import type { TicketEntry } from './ticket';
import { ticketLine } from './ticketLine';
import { TICKET_FIELDS, TICKET_STATUS } from './words';

/** The lines below a ticket that has no detail file, less those that give its status, what it waits for and a link. */
export function inlineBodyLines(page: Page, { line, lastLine, detail }: Entry & Pick<TicketEntry, 'detail'>): Line[] {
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

export function changeInlineBody(
  before: Document<TicketEntry>,
  ticket: Named<TicketEntry>,
  body: string,
): Edited<TicketEntry> {
  assertTakesBody(before);
  const { page } = before;
  const first = lineAt(page, ticket.line);
  const given = body ? body.split('\n') : [];
  // Under a bullet, only what is indented belongs to the ticket.
  const indent =
    first.kind === 'item' && given.some((line) => /^\S/.test(line))
      ? childBullet(nextBullet(page, first)).slice(0, -2)
      : '';
  const lines = given.map((line) => line && indent + line);
  const [top, ...others] = runsOf(inlineBodyLines(page, ticket));
  const gap = first.kind === 'item' || lines.length === 0 ? [] : [''];
  const edits = top
    ? [replaceLines(page, top.first, top.last, lines), ...others.map((run) => removeLines(page, run.first, run.last))]
    : [insertLines(page, lineAt(page, ticket.lastLine), [...gap, ...lines])];

  const { document, appeared } = reread(before, edits, ticket);
  const [record] = appeared;
  if (
    !record ||
    appeared.length > 1 ||
    record.title !== ticket.title ||
    record.status !== ticket.status ||
    (lines.length > 0 && record.lastLine === record.line)
  ) {
    throw new Refusal(
      'unsafe-edit',
      `That text would not stay inside the ticket in this file's form (${before.dialect.name}).`,
      'Nothing was changed. Reword it, or edit the file by hand.',
    );
  }
  return { document, record };
}

/** Lines that follow one another, without the blank ones at each end. */
function runsOf(lines: readonly Line[]): Item[] {
  const runs: Line[][] = [];
  for (const [position, line] of lines.entries()) {
    if (lines[position - 1]?.index !== line.index - 1) runs.push([]);
    if (line.kind !== 'blank') runs.at(-1)?.push(line);
  }
  return runs.flatMap(([first, ...rest]) => (first ? [{ first, last: rest.at(-1) ?? first }] : []));
}
