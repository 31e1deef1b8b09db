import { insertLines, replaceLines } from '../../markdown/edits';
import { lineAt } from '../../markdown/page';
import { Refusal } from '../../refusal';
import type { Named } from '../dialect';
import type { Document } from '../document';
import { reread, type Edited } from '../editing';
import { childBullet, nextBullet } from '../indexList';
import type { TicketEntry } from './ticket';

/** Replaces the lines below a ticket that has no detail file. */
export function changeInlineBody(
  before: Document<TicketEntry>,
  ticket: Named<TicketEntry>,
  body: string,
): Edited<TicketEntry> {
  const { page } = before;
  const first = lineAt(page, ticket.line);
  const below = page.lines.slice(ticket.line, ticket.lastLine).filter((line) => line.kind !== 'blank');
  const given = body ? body.split('\n') : [];
  // Under a bullet, only what is indented belongs to the ticket.
  const indent =
    first.kind === 'item' && given.some((line) => /^\S/.test(line))
      ? childBullet(nextBullet(page, first)).slice(0, -2)
      : '';
  const lines = given.map((line) => line && indent + line);
  const [top, bottom] = [below[0], below.at(-1)];

  const { document, appeared } = reread(
    before,
    [top && bottom ? replaceLines(page, top, bottom, lines) : insertLines(page, first, lines)],
    ticket,
  );
  const [record] = appeared;
  if (
    !record ||
    appeared.length > 1 ||
    record.title !== ticket.title ||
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
