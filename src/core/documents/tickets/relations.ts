import { inherited, isTitle, lastLineOfItem, sectionAt, type Section } from '../../markdown/outline';
import { readInline } from '../../markdown/inline';
import { lineAt, type Line, type Page } from '../../markdown/page';
import { findDate } from '../../time';
import type { Named } from '../dialect';
import { derivedHandle, idKey, partsOf } from '../ids';
import { readStatusNote } from './statusNote';
import type { TicketEntry } from './ticket';
import { isGroupHeading, stateOfSection } from './words';

type Ticket = Named<TicketEntry>;

/** `Phase 2: Lid`, `2. Lid`, or a word in any language and a number. */
const NUMBERED = /^[^A-Za-z\d\u00c0-\u1fff\u3040-\ud7ff]*(?:[^\s\d]{1,12} ?)?\d{1,3}(?!\d)/;

function isPhase(page: Page, section: Section): boolean {
  const { content } = section.heading;
  if (isTitle(page, section) || !/\d|^\W*\w+ [A-Z]\b/.test(content) || stateOfSection(content)) return false;
  return isGroupHeading(content.normalize('NFC')) || (NUMBERED.test(content) && findDate(content) === undefined);
}

/** The outermost phase, unless it is a release or a milestone that holds phases of its own. */
export const phaseAt: (page: Page, section: Section | undefined) => string | undefined = inherited((section, page) => {
  const { content } = section.heading;
  const above = phaseAt(page, section.parent);
  const isInner = above !== undefined && !(/^\W*phase/i.test(content) && !/^\W*phase/i.test(above));
  return isInner || !isPhase(page, section) ? undefined : readInline(content).replaceAll('**', '');
});

const AWAITS =
  /\((?:depends on|depends|after|requires|blocked by):? ([^()]{1,200})\)|\(([^()]{1,200}) (?:필요|이후|완료 후|의존)\)/i;

/** What `(depends on T012, T014-T016)` in a title names. Only ids that are written like the ticket's own count. */
function awaitedBy({ id, title, derived }: Ticket): string[] {
  const said = derived ? undefined : AWAITS.exec(title)?.slice(1).find(Boolean);
  if (said === undefined) return [];
  const prefix = /^\D*/.exec(id)?.[0].replace(/\W/g, '\\$&') ?? '';
  const one = String.raw`${prefix}\d+(?:\.\d+)*[a-z]?`;
  const ids = new RegExp(String.raw`(?<![\w.-])(${one})(?: ?[-–~] ?(${one}))?(?![\w-])`, 'g');
  return [...said.matchAll(ids)].flatMap(([, from = '', to]) => (to ? idsBetween(from, to) : from));
}

const LONGEST_RANGE = 50;

function idsBetween(from: string, to: string): string[] {
  const [{ family, digits }, end] = [partsOf(from), partsOf(to)];
  const length = Number(end.digits) - Number(digits) + 1;
  if (!digits || family !== end.family || !(length > 1 && length <= LONGEST_RANGE)) return [from, to];
  return Array.from({ length }, (_, step) => family + String(Number(digits) + step).padStart(digits.length, '0'));
}

/** A handle once followed the first line alone, with its tags, and with a number that nothing showed to be an id. */
function formerHandle({ content, box }: Line, { id, title }: Ticket): string | undefined {
  if (!box || content === title) return undefined;
  const note = readStatusNote(content);
  const handle = derivedHandle(
    'T',
    readInline(note?.end === content.length ? content.slice(0, note.titleEnd) : content),
  );
  return id.startsWith(handle) ? undefined : handle;
}

/** Gives each ticket its phase and its parent, and the dependencies that its title names. */
export function relateTickets(page: Page, tickets: readonly Ticket[]): Ticket[] {
  let byKey: Map<string, string> | undefined;
  const known = (id: string | undefined): string | undefined =>
    id && (byKey ??= new Map(tickets.map((ticket) => [idKey(ticket.id), ticket.id]))).get(idKey(id));
  const above: { id: string; end: number }[] = [];
  return tickets.map((ticket, at) => {
    const [first, next] = [lineAt(page, ticket.line), tickets[at + 1]];
    while ((above.at(-1)?.end ?? Infinity) < first.index) above.pop();
    const numbered = ticket.derived ? undefined : /^(.*\d)\.\d+[a-z]?$/.exec(ticket.id)?.[1];
    // GSD's "Phase 2.1" is inserted after Phase 2, and is no part of it.
    const parent = ticket.parent ?? above.at(-1)?.id ?? (ticket.id.startsWith('Phase') ? undefined : known(numbered));
    const hasParts = first.kind === 'item' && next !== undefined && lineAt(page, next.line).indent > first.indent;
    if (hasParts) above.push({ id: ticket.id, end: lastLineOfItem(page, first).index });
    const section = sectionAt(page, first);
    const phase = ticket.phase ?? phaseAt(page, section?.heading === first ? section.parent : section);
    const after = ticket.after ? [] : awaitedBy(ticket);
    const formerId =
      (ticket.derived ?? (hasParts && /^\d+$/.test(ticket.id))) ? formerHandle(first, ticket) : undefined;
    if (!parent && !phase && !formerId && after.length === 0) return ticket;
    return {
      ...ticket,
      ...(after.length > 0 && { after }),
      ...(parent && { parent }),
      ...(phase && { phase }),
      ...(formerId && { formerId }),
    };
  });
}
