import { sectionsOf, type Section } from '../../markdown/outline';
import { doubtAt, type Line, type Page } from '../../markdown/page';
import { readInBestDialect } from '../document';
import { idKey, leadingId } from '../ids';
import type { DialectReading } from '../dialect';
import { TICKETS } from '../tickets';
import { checklist } from '../tickets/checklist';
import { bullets, headings } from '../tickets/dialects';
import { isOpen, type TicketEntry } from '../tickets/ticket';
import { isCriteriaHeading, stateOfSection, STATUS_WORDS, type KnownStatus, type SectionState } from '../tickets/words';
import { withLead } from './lead';
import { withMarks } from './marks';
import { withOrder } from './order';
import { isOutlineHeading } from './outline';
import { withPhases } from './phases';
import type { TicketConventions } from './tool';
import { DECISIONS_HEADING, ERRORS_HEADING } from './tools';
import { headed, isPartOf, isUnder, onlySections, onView, ownLinesOf, readWith, viewOf } from './view';

type Tickets = DialectReading<TicketEntry>;

const hasBox = ({ lines }: Pick<Page, 'lines'>): boolean => lines.some(({ box }) => box);

export function readToolTickets(page: Page, conventions: TicketConventions): Tickets {
  if (conventions.states && !hasBox(page)) return readProse(page, conventions);
  const { marks, lead, areHeadings, phases } = conventions;
  const read = (view: Page): Tickets => {
    if (areHeadings && headings.detect(view) > 0) return readWith(headings, view);
    // Beside boxes, a table of phases only repeats them.
    return phases && hasBox(view) ? readWith(checklist, view) : readInBestDialect(TICKETS, view);
  };
  const own = withoutRepeats(ticketSections(page, conventions), conventions);
  const view = conventions.countsCriteria ? withoutCriteriaHeadings(own) : own;
  const boxes = onView(view, (shown) => withLead(withMarks(shown, marks, read), lead));
  const reading = withPhases(page, conventions, boxes);
  return { ...reading, entries: withOrder(page, conventions, reading.entries) };
}

/** The sections that the tool keeps its tickets in. In a file that has none, all but those of other kinds. */
function ticketSections(page: Page, { sections, boxes, phases }: TicketConventions): Page {
  const all = sectionsOf(page);
  const isTicketBox = ({ box, content }: Line): boolean => box !== undefined && boxes?.test(content) === true;
  const isNamed = (section: Section): boolean => sections !== undefined && isUnder(section, headed(sections));
  // What a phase with no box lists is its description.
  const isBarePhase = (section: Section): boolean =>
    phases !== undefined && isUnder(section, headed(phases)) && !hasBox({ lines: ownLinesOf(page, section) });
  const own = all.filter((section) => isNamed(section) || ownLinesOf(page, section).some(isTicketBox));
  const startsAtTop = page.lines.slice(0, all[0]?.heading.index).some(({ box }) => box);
  if (own.length > 0 && !startsAtTop)
    return onlySections(
      page,
      own.filter((section) => !isBarePhase(section)),
    );
  const hidden = new Set(
    all
      .filter((section) => isPartOf(section, isOfAnotherKind) || isBarePhase(section))
      .map((section) => [section.heading, ...ownLinesOf(page, section)])
      .filter((lines) => !lines.some(({ box, content }) => box ?? /^T/.test(leadingId(content)?.id ?? '')))
      .flat(),
  );
  return viewOf(page, (line) => (hidden.has(line) ? undefined : line));
}

const isOfAnotherKind = (section: Section): boolean =>
  headed(DECISIONS_HEADING)(section) || headed(ERRORS_HEADING)(section) || isOutlineHeading(section.heading.content);

/** Where the lead gives ids, a box that repeats one is a mention. */
function withoutRepeats(page: Page, { lead }: TicketConventions): Page {
  const seen = new Set<string>();
  return viewOf(page, (line) => {
    const id = line.box && lead?.pattern.exec(line.content)?.groups?.id;
    if (!id) return line;
    if (seen.has(idKey(id))) return undefined;
    seen.add(idKey(id));
    return line;
  });
}

const withoutCriteriaHeadings = (page: Page): Page =>
  viewOf(page, (line) => (line.level === 2 && isCriteriaHeading(line.content) ? { ...line, content: '' } : line));

const isOpenState = (state: SectionState | undefined): boolean =>
  state !== undefined && (state === 'active' || isOpen(state));

/** Each heading of the tool's is shown to the readers as the name of its status. */
function readProse(page: Page, { states = {}, doubt }: TicketConventions): Tickets {
  const statusOf = ({ content }: Line): KnownStatus | undefined =>
    (Object.keys(states) as KnownStatus[]).find((status) => states[status]?.test(content));
  const listed = sectionsOf(page).filter((section) =>
    isUnder(section, ({ heading }) => statusOf(heading) !== undefined || isOpenState(stateOfSection(heading.content))),
  );
  const view = viewOf(onlySections(page, listed), (line) => {
    const status = line.kind === 'heading' ? statusOf(line) : undefined;
    return status ? { ...line, content: STATUS_WORDS[status].en } : line;
  });
  const reading = onView(view, (shown) => readWith(bullets, shown));
  const doubts = doubt ? [doubtAt(listed[0]?.heading ?? { index: 0 }, doubt)] : [];
  return { ...reading, problems: [...(reading.problems ?? []), ...doubts] };
}
