import { change, type Change } from '../../host/changes';
import { wanted } from '../../host/navigation';
import { act } from '../../host/requests';
import { nameOf } from '../../records/recordType';
import { askPerson } from '../../ui/Dialog';
import { NEIGHBOURS, type Card, type Destination } from './columns';
import { columnsInSight, currentCard, currentColumns, cursor, folded, waitersOf } from './state';
import { t } from './strings';

export interface Position {
  readonly side: 'above' | 'below';
  readonly neighbour: Card;
}

const PLAIN = { todo: 'ticket reopen', doing: 'ticket start', done: 'ticket done' } as const;
const WITH_REASON = { blocked: 'ticket block', dropped: 'ticket drop' } as const;

const needsReason = (status: Destination): status is keyof typeof WITH_REASON => status in WITH_REASON;

const setStatus = (id: string, status: Destination, reason = ''): Promise<unknown> =>
  needsReason(status) ? act(WITH_REASON[status], { id, reason }) : act(PLAIN[status], { id });

/** Leaves the file alone if the card stands there already among `peers`. */
async function place(
  card: Card,
  { side, neighbour }: Position,
  peers: readonly Card[],
  withinStatus: boolean,
): Promise<boolean> {
  const index = peers.findIndex(({ key }) => key === card.key);
  if (neighbour.key === card.key || peers[index + (side === 'above' ? 1 : -1)]?.key === neighbour.key) return false;
  await act('ticket move', { id: card.id, [side]: neighbour.id, withinStatus });
  return true;
}

function positionAmong(card: Card, peers: readonly Card[]): Position | undefined {
  const index = peers.indexOf(card);
  const [previous, next] = [peers[index - 1], peers[index + 1]];
  return previous ? { side: 'below', neighbour: previous } : next && { side: 'above', neighbour: next };
}

const firstInSight = (): Card | undefined => columnsInSight()[0]?.[0];

export function focusCard(key: string): void {
  cursor().value = key;
  wanted.value = { view: 'board', key };
}

async function move(card: Card, status: Destination | undefined, position?: Position): Promise<Change | undefined> {
  const name = nameOf(card);
  const changesStatus = status !== undefined && status !== card.status;
  if (changesStatus) {
    const reason = needsReason(status)
      ? await askPerson({
          title: t(`ask ${status}`, name),
          detail: [!card.derived && card.title, status === 'dropped' && waitersOf(card)].filter(Boolean).join('\n'),
          input: t('reason'),
          confirm: t(`confirm ${status}`),
        })
      : '';
    if (reason === undefined) return undefined;
    await setStatus(card.id, status, reason);
  }
  const column = (): readonly Card[] => currentColumns()[status ?? card.status];
  // A change of status is no reordering, unless the file itself is sorted by status.
  const placed = position !== undefined && (await place(card, position, column(), changesStatus));
  if (changesStatus) return { text: t('moved', name, t(status)) };
  const number = column().findIndex(({ key }) => key === card.key) + 1;
  return placed ? { text: t('reordered', name, number, column().length) } : undefined;
}

/** `where` sees the card as it is when its turn comes, after any moves that are still under way. */
function queueMove(key: string, follow: boolean, where: (card: Card) => [Destination | undefined, Position?]): void {
  change(async () => {
    const card = currentCard(key);
    if (!card) return undefined;
    const { neighbour } = positionAmong(card, currentColumns()[card.status]) ?? {};
    const made = await move(card, ...where(card));
    const status = currentCard(key)?.status;
    if (follow && status) {
      // A card that goes into a folded section hands the focus to one that stays in sight.
      focusCard(folded(status).value ? (neighbour ?? firstInSight() ?? card).key : key);
    }
    return made;
  });
}

export const moveTo = (key: string, status: Destination | undefined, position?: Position, follow = true): void =>
  queueMove(key, follow, () => [status, position]);

export const moveAcross = (key: string, way: 'back' | 'on'): void =>
  queueMove(key, true, ({ status }) => [NEIGHBOURS[status][way]]);

export function moveAlong(key: string, step: 1 | -1): void {
  queueMove(key, true, (card) => {
    const column = currentColumns()[card.status];
    const neighbour = column[column.indexOf(card) + step];
    return [undefined, neighbour && { side: step === 1 ? 'below' : 'above', neighbour }];
  });
}
