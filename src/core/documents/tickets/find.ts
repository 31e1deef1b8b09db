import { inherited, isTitle, itemsOf, sectionAt, within, type Item, type Section } from '../../markdown/outline';
import { perPage, type Line, type Page } from '../../markdown/page';
import { labelOf } from '../fields';
import { opensInBold, paragraphItems } from '../forms/bold';
import { isInPreface, sectionItems, strongestHeadings, type Ranked } from '../forms/headings';
import { leadingId } from '../ids';
import { findStatusField, isStatusLabel } from '../status/field';
import { readHeadline } from '../status/headline';
import { isAboutTheFile, isFrame, isPlaceholder, isTemplateLine } from '../words';
import {
  GROUP_ID,
  isCriteriaHeading,
  isDeferredNote,
  isGroupHeading,
  isPreamble,
  isTicketLabel,
  stateOfSection,
  TICKET_STATUS,
} from './words';

const inCriteria = inherited(
  ({ heading }) =>
    (heading.level > 1 && (isCriteriaHeading(heading.content) ?? isPreamble(heading.content))) || undefined,
);

/** In a section that lists something other than tickets: criteria, a legend, a pointer to the next one. */
export function isAside(page: Page, line: Line): boolean {
  const section = sectionAt(page, line);
  return (inCriteria(page, section) ?? isInPreface(page, section)) !== undefined;
}

/** How surely a heading is a ticket. From `described` up, the boxes below it are its criteria. */
const RANK = { numbered: 1, marked: 2, described: 3, shortId: 4, sureId: 5, statusField: 3 };

function rankOf(page: Page, section: Section): number {
  const { heading, ownEnd, children } = section;
  const { content } = heading;
  const id = leadingId(content);
  if (isGroupHeading(content.normalize('NFC')) || /^(?:AC|EPIC)/i.test(id?.id ?? '')) return 0;
  const named = id && id.shape !== 'number';
  if (
    !named &&
    (stateOfSection(content) ??
      isFrame(content) ??
      isAboutTheFile(content) ??
      isStatusLabel(content) ??
      isTicketLabel(content) ??
      isCriteriaHeading(content))
  )
    return 0;

  const statusEnd = children.find((child) => isStatusLabel(child.heading.content))?.end;
  // What stands below a bold line belongs to that ticket, not to the heading above.
  const firstBold = page.lines.slice(heading.index + 1, ownEnd).find(opensBoldTicket)?.index;
  const bonus = findStatusField(page, TICKET_STATUS, heading.index + 1, firstBold ?? statusEnd ?? ownEnd, 1)
    ? RANK.statusField
    : 0;
  if (id?.shape === 'sure') return RANK.sureId + bonus;
  if (named && (!GROUP_ID.test(id.id) || /^\.\s/.test(content.slice(id.start + id.id.length))))
    return RANK.shortId + bonus;
  if (bonus) return RANK.described + 1;

  const own = page.lines.slice(heading.index + 1, firstBold ?? ownEnd);
  const labels = [...own, ...children.map((child) => child.heading)].flatMap(
    (line) => (line.indent < 2 && labelOf(line)?.text) || [],
  );
  const hasBoxes = own.some((line) => line.box);
  if (!named && labels.some((label) => isCriteriaHeading(label) ?? (!hasBoxes && isTicketLabel(label))))
    return RANK.described;
  if (!hasBoxes && readHeadline(content, id, TICKET_STATUS).marks.length > 0) return RANK.marked;
  const { parent } = section;
  const underState = parent && !isTitle(page, parent) && stateOfSection(parent.heading.content);
  if (underState && !hasBoxes && own.some(({ kind }) => kind === 'text')) return RANK.marked;
  return id ? RANK.numbered : 0;
}

/** `sure` are those with an id or a ticket's fields. Failing any, `all` are those that are only numbered or marked. */
export const ticketHeadings = perPage((page: Page): { sure: Item[]; all: Item[]; onlyNumbered: boolean } => {
  const found = strongestHeadings(page, (section) => rankOf(page, section));
  const itemsFrom = (ranked: typeof found): Item[] =>
    sectionItems(
      page,
      ranked.map(({ section }) => section),
    );
  const strong = found.filter(({ rank }) => rank >= RANK.described);
  const named = strong.filter(({ section }) => leadingId(section.heading.content));
  // Among numbered tickets, a heading with no number needs a status of its own.
  const kept =
    named.length * 2 > strong.length
      ? strong.filter((one) => one.rank > RANK.described || leadingId(one.section.heading.content))
      : strong;
  if (kept.length === 0)
    return {
      sure: [],
      all: itemsFrom(withSiblings(page, found)),
      onlyNumbered: found.every(({ rank }) => rank === RANK.numbered),
    };

  // A ticket with less to show counts too, if it is numbered, or marked, like its neighbours.
  const styles = new Set(kept.map(({ section }) => styleOfHeading(section)));
  const keeps = new Set(kept);
  const sure = itemsFrom(
    found.filter(
      (one) =>
        keeps.has(one) ||
        ((one.rank === RANK.marked || leadingId(one.section.heading.content)?.shape === 'number') &&
          styles.has(styleOfHeading(one.section))),
    ),
  );
  return { sure, all: sure, onlyNumbered: false };
});

const styleOfHeading = ({ heading }: Section): string => `${heading.level} ${leadingId(heading.content)?.shape ?? ''}`;

/** Where the finished tickets are ticked, the headings beside them are the open ones. */
function withSiblings(page: Page, found: readonly Ranked[]): Ranked[] {
  if (found.some(({ section }) => leadingId(section.heading.content))) return [...found];
  const parents = new Set(found.map(({ section }) => section.parent));
  return strongestHeadings(page, (section) =>
    parents.has(section.parent) && !(isFrame(section.heading.content) ?? stateOfSection(section.heading.content))
      ? RANK.marked
      : 0,
  );
}

function opensBoldTicket(line: Line): boolean {
  const { content } = line;
  const id = opensInBold(line) ? leadingId(content) : undefined;
  return id !== undefined && id.titleStart < content.length && !GROUP_ID.test(id.id) && !id.id.startsWith('AC');
}

/** `**7. Export CSV**` on a line of its own, with the text up to the next one. */
export const boldTickets = perPage((page: Page): Item[] => {
  const firsts = page.lines.filter((line) => opensBoldTicket(line) && !isAside(page, line));
  return ticketHeadings(page).sure.length > 0 ? [] : paragraphItems(page, firsts);
});

const inState = inherited((section, page) =>
  isTitle(page, section) || !isFrame(section.heading.content) ? stateOfSection(section.heading.content) : 'none',
);

/** The file is little but one list, with no box, state or ticket heading to say which of its items are tickets. */
function isBareList(page: Page, items: readonly Item[]): boolean {
  if (items.length < 3 || ticketHeadings(page).all.length + boldTickets(page).length > 0) return false;
  const inItem = within(items);
  const others = page.lines.filter(
    ({ kind, index }) => !inItem(index) && !['blank', 'heading', 'rule', 'comment'].includes(kind),
  );
  return (
    others.length * 2 < items.length &&
    !page.lines.some(({ box }) => box) &&
    items.every(({ first }) => (inState(page, sectionAt(page, first)) ?? 'none') === 'none')
  );
}

/** Nothing but their being listed makes these bullets tickets. */
export const onlyListed = (page: Page): boolean => isBareList(page, plainBullets(page));

/** Bullets with no box: those with an id or a status, and all under a heading such as `To do`. */
export const plainBullets = perPage((page: Page): Item[] => {
  const items = itemsOf(page).filter(
    ({ first }) =>
      !first.box && !isPlaceholder(first.content) && !isTemplateLine(first.content) && !isAside(page, first),
  );
  const listed = items.filter(({ first }) => !isDeferredNote(sectionAt(page, first)?.heading.content ?? ''));
  const named = listed.filter(({ first }) => leadingId(first.content)?.shape === 'sure');
  if (named.length * 2 > listed.length) return named;
  if (isBareList(page, listed)) return listed.filter(({ first }) => inState(page, sectionAt(page, first)) !== 'none');
  const marked = listed.filter(({ first }) => readHeadline(first.content, undefined, TICKET_STATUS).marks.length > 0);
  const markedSections = new Set(marked.map(({ first }) => sectionAt(page, first)));
  const [isNamed, mostlyMarked] = [new Set(named), marked.length * 3 > listed.length];
  return listed.filter((item) => {
    const section = sectionAt(page, item.first);
    return (
      isNamed.has(item) ||
      (mostlyMarked && markedSections.has(section)) ||
      (inState(page, section) ?? 'none') !== 'none'
    );
  });
});
