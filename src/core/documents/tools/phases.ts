import { sectionsOf, type Section } from '../../markdown/outline';
import type { Page } from '../../markdown/page';
import { fieldValues, findFields } from '../fields';
import { blockDialect } from '../forms/blocks';
import { sectionItems } from '../forms/headings';
import { idKey } from '../ids';
import type { DialectReading } from '../dialect';
import { statusWords } from '../status/value';
import { TICKET } from '../tickets/dialects';
import { phaseAt } from '../tickets/relations';
import type { TicketEntry } from '../tickets/ticket';
import { STATUS_WORDS, TICKET_FIELDS, type KnownStatus } from '../tickets/words';
import { withLead } from './lead';
import type { TicketConventions } from './tool';
import { headed, readWith } from './view';

/** Our words, with the tool's as the ones that are written. */
function wordsOf({ words }: TicketConventions): typeof TICKET.words {
  const terms = Object.entries(STATUS_WORDS).map(([status, term]) => {
    const own = words?.[status as KnownStatus];
    return [status, own ? { ...term, en: own, also: [term.en, ...(term.also ?? [])] } : term] as const;
  });
  return statusWords(Object.fromEntries(terms) as typeof STATUS_WORDS);
}

/** The phases that `Depends on: Phase 1, Phases 3 and 4` names, ahead of any remark in brackets. */
function phasesAwaited(page: Page, { heading, ownEnd }: Section): string[] {
  const { after } = fieldValues(page, TICKET_FIELDS, findFields(page, TICKET_FIELDS, heading.index + 1, ownEnd));
  const said = String(after ?? '').replace(/\([^()]*\)?/g, '');
  return [...said.matchAll(/Phases? (\d[\d.]*(?:(?:,|,? and|,? &) ?\d[\d.]*)*)/gi)].flatMap(([, numbers = '']) =>
    (numbers.match(/\d+(?:\.\d+)*/g) ?? []).map((number) => `Phase ${number}`),
  );
}

/**
 * Adds what the headings of phases say to the tickets read from boxes. A phase that has an id is the parent of the
 * boxes below it. One that no box stands for, or below, is a ticket itself, so that no planned work goes unseen.
 */
export function withPhases(
  page: Page,
  conventions: TicketConventions,
  boxes: DialectReading<TicketEntry>,
): DialectReading<TicketEntry> {
  const { phases, lead } = conventions;
  if (!phases) return boxes;
  const sections = sectionsOf(page).filter((section) => section.heading.level > 1 && headed(phases)(section));
  const idOf = ({ heading }: Section): string | undefined => lead?.pattern.exec(heading.content)?.groups?.id;
  const holds = ({ heading, end }: Section, { line }: TicketEntry): boolean => line > heading.index && line <= end;
  const isFor = (section: Section, { id }: TicketEntry): boolean =>
    id !== undefined && idKey(id) === idKey(idOf(section) ?? '');
  const bare = sections.filter(
    (section) => !boxes.entries.some((entry) => holds(section, entry) || isFor(section, entry)),
  );
  const form = { name: 'headings', select: () => sectionItems(page, bare), score: () => 0 };
  const headings = withLead(readWith(blockDialect({ ...TICKET, words: wordsOf(conventions) }, form), page), lead);
  const all = [...boxes.entries, ...headings.entries].sort((a, b) => a.line - b.line);
  const entries = all.map((entry): TicketEntry => {
    const own = sections.find((section) => isFor(section, entry));
    if (own) {
      const { after, ...rest } = entry;
      const awaited = phasesAwaited(page, own);
      return awaited.length > 0 ? { ...rest, after: awaited } : own.heading.index + 1 === entry.line ? rest : entry;
    }
    const above = sections.findLast((section) => holds(section, entry));
    const parent = above && all.find((other) => isFor(above, other))?.id;
    if (parent) return { ...entry, parent };
    // No ticket stands for this phase, so its plans wait for what it waits for.
    const awaits = (above && lead ? phasesAwaited(page, above) : []).map(
      (id) =>
        all.find((other) => other.id === id)?.id ??
        phaseAt(
          page,
          sections.find((one) => idOf(one) === id),
        ) ??
        id,
    );
    return awaits.length > 0 ? { ...entry, awaits } : entry;
  });
  const main = boxes.entries.length === 0 && bare.length > 0 ? headings : boxes;
  const isHeading = ({ line }: TicketEntry): boolean => bare.some(({ heading }) => heading.index + 1 === line);
  return {
    entries,
    problems: [...(boxes.problems ?? []), ...(headings.problems ?? [])],
    dialect: {
      ...main.dialect,
      change: (whole, entry, ...rest) => (isHeading(entry) ? headings : boxes).dialect.change(whole, entry, ...rest),
    },
  };
}
