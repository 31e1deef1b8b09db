import type { TicketStatus } from '../../../src/core/documents/tickets/ticket';
import type { Card } from '../../../src/extension/dashboard/slices/tickets';

export type { Card, TicketStatus };

/** A ticket can be read as `unknown`, and never made so. */
export type Destination = Exclude<TicketStatus, 'unknown'>;

export type Columns = Readonly<Record<TicketStatus, readonly Card[]>>;

export const DESTINATIONS: readonly Destination[] = ['todo', 'doing', 'blocked', 'done', 'dropped'];

/** A sidebar leads with what is under way. */
const LIST_ORDER: readonly TicketStatus[] = ['doing', 'blocked', 'todo', 'unknown', 'done', 'dropped'];

/** Where Alt with an arrow leads. Blocking and dropping need a reason, so they are not on the way to Done. */
export const NEIGHBOURS: Readonly<Record<TicketStatus, { readonly back?: Destination; readonly on?: Destination }>> = {
  unknown: { on: 'todo' },
  todo: { on: 'doing' },
  doing: { back: 'todo', on: 'done' },
  blocked: { back: 'doing', on: 'done' },
  done: { back: 'doing' },
  dropped: { back: 'todo' },
};

export const STATUS_ICONS: Readonly<Record<TicketStatus, string>> = {
  unknown: 'question',
  todo: 'circle-large',
  doing: 'play-circle',
  blocked: 'stop-circle',
  done: 'pass',
  dropped: 'circle-slash',
};

export const isOpen = ({ status }: Card): boolean => status !== 'done' && status !== 'dropped';

/** Phases in the order in which they first appear, and the cards that have none last. */
function inPhases(cards: readonly Card[]): Card[] {
  const phases = [...new Set(cards.flatMap(({ phase }) => phase ?? []))];
  const places = new Map<string | undefined, number>(phases.map((phase, at) => [phase, at]));
  const placeOf = ({ phase }: Card): number => places.get(phase) ?? phases.length;
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Each in the order of the file, with sub-tasks under their parent. */
export function columnsOf(cards: readonly Card[], readyOnly: boolean, byPhase: boolean): Columns {
  const columns: Record<TicketStatus, Card[]> = {
    unknown: [],
    todo: [],
    doing: [],
    blocked: [],
    done: [],
    dropped: [],
  };
  for (const card of byPhase ? inPhases(cards) : cards) {
    if (!readyOnly || card.status !== 'todo' || !card.waitsFor?.length) columns[card.status].push(card);
  }
  return columns;
}

/** The four of every board, and the other two once they hold something. */
export function shownStatuses(columns: Columns, asList: boolean): TicketStatus[] {
  const statuses: readonly TicketStatus[] = asList ? LIST_ORDER : ['unknown', ...DESTINATIONS];
  return statuses.filter((status) => columns[status].length > 0 || (status !== 'unknown' && status !== 'dropped'));
}
