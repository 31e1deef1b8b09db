import { openRecord } from '../../host/navigation';
import { tell } from '../../host/requests';
import { readOnly, sessionId } from '../../host/setting';
import { peekSlice } from '../../host/slices';
import { showTerminal, type Conversation } from '../../records/ConversationTag';
import { fileMenu } from '../../records/recordType';
import { beginDraft, type DraftName } from '../../ui/drafts';
import type { MenuGroups, MenuItem } from '../../ui/Menu';
import { DESTINATIONS, isOpen, STATUS_ICONS, type Card, type Destination } from './columns';
import { focusCard, moveAcross, moveAlong, moveTo } from './moves';
import { columnsInSight, currentColumns, TICKET } from './state';
import { t } from './strings';

const PAGE = 10;
const STATUS_KEYS: Partial<Record<Destination, string>> = { blocked: 'B', dropped: 'Delete' };
export const CARD_TITLE = 'card title';

export const titleDraft = ({ key }: Card): DraftName => ({ view: 'board', record: key, field: CARD_TITLE });

const rename = (card: Card): void => beginDraft(titleDraft(card), card.title, 'all');

export const openTicket = ({ key }: Card): void => void (openRecord('board').value = key);

export const startAgent = ({ id }: Card): void =>
  tell({ kind: 'command', name: 'carryover.startAgentSession', ticket: id });

export const holderOf = (card: Card, conversations: readonly Conversation[] = []): Conversation | undefined =>
  card.status === 'doing'
    ? conversations.find(({ session, ticket }) => ticket === card.id && session === sessionId.value)
    : undefined;

export const statusItems = (card: Card, follow: boolean): MenuItem[] =>
  DESTINATIONS.filter((status) => status !== card.status).map((status) => ({
    label: t(`to ${status}`),
    icon: STATUS_ICONS[status],
    hint: follow ? STATUS_KEYS[status] : undefined,
    run: () => moveTo(card.key, status, undefined, follow),
  }));

export function cardMenu(card: Card): MenuGroups {
  const holder = holderOf(card, peekSlice('conversations'));
  const writable = !readOnly.value;
  return [
    [
      { label: t('open'), icon: 'open-preview', hint: 'Enter', run: () => openTicket(card) },
      writable && { label: t('rename'), icon: 'edit', hint: 'F2', run: () => rename(card) },
      writable && isOpen(card) && { label: t('startAgent'), icon: 'play', run: () => startAgent(card) },
      holder?.hasTerminal && { label: t('showTerminal'), icon: 'terminal', run: () => showTerminal(holder) },
    ],
    writable && statusItems(card, true),
    writable && [
      { label: t('moveUp'), icon: 'arrow-up', hint: 'Alt+↑', run: () => moveAlong(card.key, -1) },
      { label: t('moveDown'), icon: 'arrow-down', hint: 'Alt+↓', run: () => moveAlong(card.key, 1) },
    ],
    ...fileMenu(TICKET, card, card.hasBody),
  ];
}

export function cardKeys(card: Card): Record<string, () => void> {
  const columns = currentColumns();
  const inSight = columnsInSight(columns);
  const own = columns[card.status];
  const [x, y] = [inSight.indexOf(own), own.findIndex(({ key }) => key === card.key)];
  const go = (to: Card | undefined) => (): void => to && focusCard(to.key);
  const level = (column: readonly Card[] | undefined) => column?.[Math.min(y, column.length - 1)];
  const navigation = {
    ArrowDown: go(own[y + 1] ?? inSight[x + 1]?.[0]),
    ArrowUp: go(own[y - 1] ?? inSight[x - 1]?.at(-1)),
    ArrowRight: go(level(inSight[x + 1])),
    ArrowLeft: go(level(inSight[x - 1])),
    PageDown: go(own[y + PAGE] ?? own.at(-1)),
    PageUp: go(own[y - PAGE] ?? own[0]),
    Home: go(own[0]),
    End: go(own.at(-1)),
    Enter: () => openTicket(card),
    ' ': () => openTicket(card),
  };
  if (readOnly.value) return navigation;
  return {
    ...navigation,
    F2: () => rename(card),
    b: () => moveTo(card.key, 'blocked'),
    Delete: () => moveTo(card.key, 'dropped'),
    'Alt+ArrowDown': () => moveAlong(card.key, 1),
    'Alt+ArrowUp': () => moveAlong(card.key, -1),
    'Alt+ArrowRight': () => moveAcross(card.key, 'on'),
    'Alt+ArrowLeft': () => moveAcross(card.key, 'back'),
  };
}
