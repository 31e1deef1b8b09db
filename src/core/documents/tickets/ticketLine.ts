import { itemsOf, type Item } from '../../markdown/outline';
import { perPage, problemAt, type Line, type LineProblem, type Page } from '../../markdown/page';
import { withWrapped, type WrappedLine } from '../../markdown/wrapping';
import { tagsStart } from '../status/tags';
import { isPlaceholder, isTemplateLine } from '../words';
import { isAside } from './find';
import { statusOfMark } from './legend';
import { readStatusNote } from './statusNote';
import { withSubtasks } from './subtasks';
import { statusOfBox } from './words';

export interface TicketItem extends Item {
  readonly first: WrappedLine;
  /** It stands inside another ticket's bullet. */
  readonly nested?: true;
}

const BRACKETED = /^\[([^[\]]{1,24})\]\s+(?=\S)/;

/** `[?]` and `[WIP]` are no checkboxes in Markdown, but stand for one in a list of them. */
function withBox(line: Line): Line {
  const [whole, mark] = (!line.box && line.kind === 'item' && BRACKETED.exec(line.content)) || [];
  if (!whole || !mark || !(/^\D\uFE0F?$/u.test(mark.trim()) || statusOfBox(mark))) return line;
  return {
    ...line,
    box: { mark, offset: line.contentStart + 1 },
    content: line.content.slice(whole.length),
    contentStart: line.contentStart + whole.length,
  };
}

/** Below a status in brackets, only its tags are more of the same line. */
function endsInStatus(content: string, next: string): boolean {
  const note = readStatusNote(content);
  return note !== undefined && content[note.start] === '(' && tagsStart(`. ${next}`) > 1;
}

/** A ticket's first line, with its box and all of its title. */
export const ticketLine = (page: Page, line: Line): WrappedLine => withWrapped(page, withBox(line), endsInStatus);

export const ticketItems = perPage((page: Page): TicketItem[] => {
  const isTicket = (line: Line): boolean => {
    const { box, content } = withBox(line);
    return box !== undefined && !isPlaceholder(content) && !isTemplateLine(content) && !isAside(page, line);
  };
  return withSubtasks(page, itemsOf(page, isTicket), (line) => (isTicket(line) ? withBox(line) : undefined)).map(
    (item) => ({ ...item, first: ticketLine(page, item.first) }),
  );
});

export const hasUnknownMark = (page: Page, { box }: Line): boolean =>
  box !== undefined && box.mark.trim() !== '' && statusOfMark(page, box.mark) === undefined;

/** Marks that we cannot read, on a ticket or on the bullet next to one. */
export function markProblems(page: Page): LineProblem[] {
  const items = ticketItems(page);
  const firsts = new Set(items.map(({ first }) => first.index));
  const beside = new Set(
    items.flatMap(({ first, last }) =>
      [page.lines[first.index - 1], page.lines[last.index + 1]].flatMap((line) =>
        line?.kind === 'item' && !line.box && line.indent === first.indent && !firsts.has(line.index) ? [line] : [],
      ),
    ),
  );
  return [
    ...items
      .filter(({ first }) => hasUnknownMark(page, first))
      .map(({ first }) => problemAt(first, `The mark [${first.box?.mark ?? ''}] is not understood. Use [ ] or [x].`)),
    ...[...beside]
      .filter(({ content }) => BRACKETED.test(content))
      .map((line) => problemAt(line, 'This line has no checkbox, so it is not read as a ticket. Open it with [ ].')),
  ];
}
