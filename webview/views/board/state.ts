import { remembered, type Remembered } from '../../host/memory';
import { peekSlice } from '../../host/slices';
import { nameOf, type RecordType } from '../../records/recordType';
import { narrow } from '../../ui/width';
import { columnsOf, isOpen, shownStatuses, type Card, type Columns, type TicketStatus } from './columns';
import { t } from './strings';

export const TICKET: RecordType = { view: 'board', document: 'tickets', noun: 'ticket', warning: waitersOf };

/** The name of the sidebar's one scroller. */
export const LIST = 'board list';

const NAMED_WAITERS = 5;

/** Said before a ticket is deleted or dropped, since those that wait for it would then pass as ready. */
export function waitersOf({ id }: Pick<Card, 'id'>): string | undefined {
  const waiters = currentCards().filter((card) => isOpen(card) && card.waitsFor?.includes(id));
  const names = waiters.slice(0, NAMED_WAITERS).map(nameOf).join(', ');
  return waiters.length > 0
    ? t('waiters', waiters.length, waiters.length > NAMED_WAITERS ? `${names}…` : names)
    : undefined;
}

/** The card that Tab leads to. */
export const cursor = (): Remembered<string> => remembered('cursor', '');

export const readyOnly = (): Remembered<boolean> => remembered('ready only', false);

export const byPhase = (): Remembered<boolean> => remembered('by phase', false);

export const folded = (status: TicketStatus): Remembered<boolean> =>
  narrow.value
    ? remembered(`folded in the list ${status}`, status === 'done' || status === 'dropped')
    : remembered(`folded ${status}`, status === 'dropped');

const currentCards = (): readonly Card[] => peekSlice('tickets') ?? [];

export const currentColumns = (): Columns => columnsOf(currentCards(), readyOnly().value, byPhase().value);

/** Those that are unfolded and hold a card, in the order that they are drawn. */
export function columnsInSight(columns = currentColumns()): (readonly Card[])[] {
  return shownStatuses(columns, narrow.value)
    .filter((status) => !folded(status).value && columns[status].length > 0)
    .map((status) => columns[status]);
}

export const currentCard = (key: string): Card | undefined => currentCards().find((card) => card.key === key);
