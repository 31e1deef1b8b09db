import { remembered, type Remembered } from '../../host/memory';
import { peekSlice } from '../../host/slices';
import type { RecordType } from '../../records/recordType';
import { columnsOf, type Card, type Columns, type TicketStatus } from './columns';

export const TICKET: RecordType = { view: 'board', document: 'tickets', noun: 'ticket' };

/** The card that Tab leads to. */
export const cursor = (): Remembered<string> => remembered('cursor', '');

export const readyOnly = (): Remembered<boolean> => remembered('ready only', false);

export const folded = (status: TicketStatus): Remembered<boolean> =>
  remembered(`folded ${status}`, status === 'dropped');

export const currentCards = (): readonly Card[] => peekSlice('tickets') ?? [];

export const currentColumns = (): Columns => columnsOf(currentCards(), readyOnly().value);

export const currentCard = (key: string): Card | undefined => currentCards().find((card) => card.key === key);
