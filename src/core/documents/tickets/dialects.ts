import { inherited, isTitle, sectionAt, within } from '../../markdown/outline';
import { perPage, type Line, type Page } from '../../markdown/page';
import type { BlockKind } from '../forms/blockKind';
import { blockDialect } from '../forms/blocks';
import { tableDialect } from '../forms/table';
import { recordTables } from '../forms/tableColumns';
import { mentionedIds } from '../ids';
import { ownStatus, type Block } from '../status/edits';
import { readHeadline } from '../status/headline';
import type { StatusValue } from '../status/value';
import { WEIGHT, WITH_STATUS } from '../weights';
import { boldTickets, isAside, onlyListed, plainBullets, ticketHeadings } from './find';
import { followingSteps } from './steps';
import type { TicketEntry, TicketStatus } from './ticket';
import { ticketItems } from './ticketLine';
import { STATUS_WORDS, stateOfSection, TICKET_FIELDS, TICKET_STATUS, TITLE_COLUMNS, type KnownStatus } from './words';

/** A phase that is ticked off is done in all its parts. One that is under way says nothing about each. */
const sectionStatus = inherited((section, page): KnownStatus | undefined => {
  if (isTitle(page, section)) return undefined;
  const state = stateOfSection(section.heading.content);
  if (state) return state === 'active' ? 'todo' : state;
  const marked = readHeadline(section.heading.content, undefined, TICKET_STATUS).marks[0]?.value.status;
  return marked === 'done' || marked === 'dropped' ? marked : undefined;
});

function implied(page: Page, line: Line, marked: boolean): TicketStatus {
  let section = sectionAt(page, line);
  const { all, sure } = ticketHeadings(page);
  const isTicket = within(section?.heading === line ? all : sure);
  while (section && isTicket(section.heading.index)) section = section.parent;
  return sectionStatus(page, section) ?? (marked ? 'todo' : 'unknown');
}

const INLINE_DEPENDENCY = /[[(](?:deps?|depends(?: on)?|after|blocked by):([^\])]{1,200})[\])]/i;

/** The reason from beside the status, and of what a ticket depends on, only the ids. */
function complete(
  entry: TicketEntry,
  value: StatusValue<KnownStatus> | undefined,
  lines: readonly Line[] = [],
): TicketEntry {
  const inline = lines.map(({ content }) => INLINE_DEPENDENCY.exec(content)?.[1]).find(Boolean);
  const { after: given = inline?.split(','), ...rest } = entry;
  const after = given?.flatMap((text) => /^\s*(?:\p{L}+ )?(\d[\d.]*)\s*$/u.exec(text)?.[1] ?? mentionedIds(text));
  const reason = value && STATUS_WORDS[value.status].takesNote ? value.note : '';
  return { ...rest, ...(reason && { reason }), ...(after?.length && { after }) };
}

export const TICKET: BlockKind<TicketEntry, KnownStatus> = {
  idPrefix: 'T',
  words: TICKET_STATUS,
  fields: TICKET_FIELDS,
  stateOf: (heading) => {
    const state = stateOfSection(heading);
    return state === 'active' ? 'todo' : state;
  },
  implied,
  struck: 'done',
  unsaid: 'unknown',
  unreadable: 'unknown',
  complete: (entry, block, page) =>
    complete(entry, ownStatus(block), page.lines.slice(block.first.index, block.last.index + 1)),
};

const weigh = (blocks: readonly Block<KnownStatus>[], weight: number): number =>
  weight * blocks.reduce((sum, block) => sum + (ownStatus(block) ? WITH_STATUS : 1), 0);

/** `### K-07 Export`, with a Status field, a mark in the title, a state section above, or no status at all. */
export const headings = followingSteps(
  blockDialect(TICKET, {
    name: 'headings',
    select: (page) => ticketHeadings(page).all,
    score: (blocks, page) =>
      weigh(blocks, ticketHeadings(page).sure.length > 0 ? WEIGHT.marked : WEIGHT.numberedHeading),
    doubt: (page) =>
      ticketHeadings(page).onlyNumbered
        ? 'These headings are read as tickets only because they are numbered. A Status line below one confirms it.'
        : undefined,
  }),
);

/** `**7. Export**`, then prose. */
export const boldLines = blockDialect(TICKET, {
  name: 'bold paragraphs',
  select: boldTickets,
  score: (blocks) => weigh(blocks, WEIGHT.boldTicket),
});

/** `- K-07 Export` or `- ✅ Export`, with no checkbox. What is listed below a ticket's heading is part of that ticket. */
export const bullets = blockDialect(TICKET, {
  name: 'plain list',
  select: plainBullets,
  score(blocks, page) {
    const [inHeading, inBold] = [within(ticketHeadings(page).sure), within(boldTickets(page))];
    const inChecklist = within(page.lines.some(({ box }) => box) ? ticketItems(page) : []);
    const free = blocks.filter(({ first: { index } }) => !inHeading(index) && !inBold(index) && !inChecklist(index));
    const named = free.filter(({ headline }) => headline.id);
    // However many notes stand beside it, one checkbox outweighs them.
    return weigh(named, WEIGHT.listed) + Math.min(WEIGHT.listed, weigh(free, WEIGHT.note));
  },
  doubt: (page, blocks) =>
    onlyListed(page) && !blocks.some((block) => block.headline.id ?? ownStatus(block))
      ? 'These items are read as tickets only because they are listed. A status on one confirms it.'
      : undefined,
});

/** `| K7 | Export | open |`. Beside tables that give a status, one that gives none is a summary. */
export const table = tableDialect<TicketEntry, KnownStatus>({
  name: 'table',
  fields: TICKET_FIELDS,
  status: TICKET,
  tables: perPage((page: Page) => {
    const inTicket = within(ticketHeadings(page).sure);
    const tables = recordTables(page, TITLE_COLUMNS, TICKET_FIELDS, {
      words: TICKET_STATUS,
      isListed: (line) => implied(page, line, false) !== 'unknown',
    }).filter(
      ({ header, columns }) =>
        !isAside(page, header.line) && (columns.id !== undefined || !inTicket(header.line.index)),
    );
    const withStatus = tables.filter(
      ({ columns, header }) => columns.status !== undefined || implied(page, header.line, false) !== 'unknown',
    );
    return withStatus.length > 0 ? withStatus : tables.filter(({ columns }) => columns.id !== undefined);
  }),
  complete: (entry, value) => complete(entry, value),
});
