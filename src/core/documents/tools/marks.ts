import { lineAt, type Page } from '../../markdown/page';
import type { DialectReading } from '../dialect';
import type { TicketEntry } from '../tickets/ticket';
import type { TicketConventions } from './tool';
import { onView, viewOf } from './view';

const USUAL_MARKS = { todo: ' ', doing: '/' };

/** Shows the readers each of the tool's marks as the usual one, and writes the tool's for a ticket in progress. */
export function withMarks(
  page: Page,
  marks: TicketConventions['marks'],
  read: (view: Page) => DialectReading<TicketEntry>,
): DialectReading<TicketEntry> {
  if (!marks) return read(page);
  const view = viewOf(page, (line) => {
    const status = line.box && marks[line.box.mark];
    return line.box && status ? { ...line, box: { ...line.box, mark: USUAL_MARKS[status] } } : line;
  });
  const reading = onView(view, read);
  const { dialect } = reading;
  const started = Object.keys(marks).find((mark) => marks[mark] === 'doing');
  return {
    ...reading,
    dialect: {
      ...dialect,
      change(whole, entry, patch, language) {
        const { box } = lineAt(page, entry.line);
        if (!box || !started || patch.status !== 'doing') return dialect.change(whole, entry, patch, language);
        // As a ticket to do it loses any note that it had, and the mark says the rest.
        const edits = dialect.change(whole, entry, { ...patch, status: 'todo' }, language);
        const mark = { start: box.offset, end: box.offset + box.mark.length, text: started };
        return [...edits.filter(({ start }) => start !== box.offset), mark];
      },
    },
  };
}
