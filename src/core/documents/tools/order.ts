import { sectionAt, sectionsOf } from '../../markdown/outline';
import { lineAt, type Line, type Page } from '../../markdown/page';
import { phaseAt } from '../tickets/relations';
import type { TicketEntry } from '../tickets/ticket';
import type { TicketConventions } from './tool';
import { ownLinesOf, sectionsUnder } from './view';

type Awaited = (ticket: TicketEntry) => readonly string[];

/** Gives each ticket what a section on the order of the work makes it wait for. */
export function withOrder(
  page: Page,
  { order }: TicketConventions,
  tickets: readonly TicketEntry[],
): readonly TicketEntry[] {
  if (!order) return tickets;
  const lines = sectionsUnder(page, order.section).flatMap((section) => ownLinesOf(page, section));
  const awaited = READERS[order.form](page, lines, tickets);
  return tickets.map((ticket) => {
    const awaits = awaited(ticket);
    return awaits.length > 0 ? { ...ticket, awaits } : ticket;
  });
}

/** A block of JSON lists the tasks in waves. Each waits for the wave before it, less the optional tasks (`[ ]*`). */
function byWave(page: Page, lines: readonly Line[], tickets: readonly TicketEntry[]): Awaited {
  const code = lines.flatMap(({ kind, text }) => (kind === 'code' ? text : [])).join('\n');
  const lists = [...code.matchAll(/"tasks":\s*\[([^\]]*)\]/g)];
  const waves = lists.map(([, ids = '']): string[] => ids.match(/[\w.]+/g) ?? []);
  const isOptional = ({ line }: TicketEntry): boolean => /^[^[]*\[.\]\\?\*/.test(lineAt(page, line).text);
  const optional = new Set(tickets.filter(isOptional).map(({ id }) => id));
  const required = waves.map((wave) => wave.filter((id) => !optional.has(id)));
  return ({ id = '' }) => {
    const own = waves.findIndex((wave) => wave.includes(id));
    return required.slice(0, Math.max(0, own)).findLast(({ length }) => length > 0) ?? [];
  };
}

const NUMBERS = /Phases? ?(\d+)(?:(\+)| ?[-–~] ?(\d+))?/gi;
const STORY = /\b(?:US|User Story) ?(\d+)/gi;
const ALL_STORIES = /user stories|(?:all|모든) .*(?:stories|스토리)/i;
const ALL_BEFORE = /all (?:the )?(?:previous|prior|preceding|other) phases|모든 (?:이전 )?(?:단계|phase)/i;
const NO_DEPENDENCY = /\b(?:no|none|not|n\/a)\b|ind[eé]pend|parallel|없|독립|병렬/i;

const storiesIn = (text: string): string[] => [...text.matchAll(STORY)].map(([, number = '']) => number);

/** By number (`Phase 2`, `Phase 3-5`, `Phase 3+`), else by story, else by the first word of its name (`Setup`). */
function phasesNamed(text: string, phases: readonly string[]): string[] {
  const ranges = [...text.matchAll(NUMBERS)].map(([, from, open, to]) => [from, open ? Infinity : (to ?? from)]);
  const [stories, words] = [storiesIn(text), text.toLowerCase().split(/\P{L}+/u)];
  return phases.filter((phase) => {
    const [, number, name = ''] = /(\d+)\P{L}*(\p{L}*)/u.exec(phase) ?? [];
    if (ranges.length > 0)
      return ranges.some(([from, to]) => Number(number) >= Number(from) && Number(number) <= Number(to));
    const own = storiesIn(phase);
    if (own.length > 0) return ALL_STORIES.test(text) || own.some((story) => stories.includes(story));
    return name !== '' && words.includes(name.toLowerCase());
  });
}

/**
 * Bullets such as `**Foundational (Phase 2)**: Depends on Setup - BLOCKS all user stories`. Only the first clause
 * counts, since the rest are remarks, and only earlier phases, so that no phase can come to wait for itself.
 */
function byPhase(page: Page, lines: readonly Line[]): Awaited {
  const phases = [...new Set(sectionsOf(page).flatMap((section) => phaseAt(page, section) ?? []))];
  const direct = new Map<string, string[]>();
  for (const { kind, indent, content } of lines) {
    const [, subject = '', said = ''] = /^\*\*([^*]+)\*\*:?(.*)/.exec(content) ?? [];
    const [clause = ''] = said.split(/[;—]|\s[-–]\s|\.\s|\((?!Phase)|\b(?:can|may) (?!start|begin)/);
    if (kind !== 'item' || indent > 0 || NO_DEPENDENCY.test(clause)) continue;
    for (const phase of phasesNamed(subject, phases)) {
      const earlier = phases.slice(0, phases.indexOf(phase));
      const named = ALL_BEFORE.test(clause) ? earlier : phasesNamed(clause, earlier);
      direct.set(phase, [...(direct.get(phase) ?? []), ...named]);
    }
  }
  return ({ line }) => [...new Set(direct.get(phaseAt(page, sectionAt(page, lineAt(page, line))) ?? ''))];
}

const READERS = { waves: byWave, phases: byPhase } as const;
