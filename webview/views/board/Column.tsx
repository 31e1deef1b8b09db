import { useEffect, useMemo, useRef } from 'preact/hooks';
import { openRecord, wanted } from '../../host/navigation';
import { draftsIn } from '../../ui/drafts';
import { Icon } from '../../ui/Icon';
import { Badge } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import { narrow } from '../../ui/width';
import { CARD_TITLE } from './cardCommands';
import { CardView } from './CardView';
import { STATUS_ICONS, type Card, type TicketStatus } from './columns';
import { makeColumnTarget } from './dragging';
import { Placed } from './Grouping';
import { cursor, folded, LIST, readyOnly } from './state';
import { t } from './strings';

export const StatusIcon = ({ status }: { readonly status: TicketStatus }) => (
  <Icon name={STATUS_ICONS[status]} class={`status ${status}`} />
);

export function Column({ status, cards }: { readonly status: TicketStatus; readonly cards: readonly Card[] }) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => (element.current ? makeColumnTarget(element.current, status) : undefined), [status]);

  const keys = useMemo(() => new Set(cards.map(({ key }) => key)), [cards]);
  const renaming = draftsIn('board').flatMap(({ record, field }) => (field === CARD_TITLE ? record : []));
  const needed = [wanted.value?.key ?? '', ...renaming].some((key) => keys.has(key));
  const isFolded = folded(status);
  if (needed && isFolded.value) isFolded.value = false;
  const tabStop = keys.has(cursor().value) ? cursor().value : cards[0]?.key;
  const selected = openRecord('board').value;

  return (
    <section
      ref={element}
      class={isFolded.value ? 'column folded' : 'column'}
      data-status={status}
      aria-label={t(status)}
    >
      <h2>
        <button type="button" aria-expanded={!isFolded.value} onClick={() => (isFolded.value = !isFolded.value)}>
          <Icon name={isFolded.value ? 'chevron-right' : 'chevron-down'} class="fold" />
          <StatusIcon status={status} />
          <span class="truncate">{t(status === 'todo' && readyOnly().value ? 'readyColumn' : status)}</span>
          <Badge count={cards.length} />
        </button>
      </h2>
      {!isFolded.value && cards.length > 0 && (
        <VirtualList
          view="board"
          name={status}
          label={t(status)}
          rows={cards}
          estimate={narrow.value ? 24 : 62}
          keep={tabStop}
          within={narrow.value ? LIST : undefined}
        >
          {(card, index) => (
            <Placed card={card} previous={cards[index - 1]}>
              <CardView card={card} selected={card.key === selected} tabStop={card.key === tabStop} />
            </Placed>
          )}
        </VirtualList>
      )}
      {!isFolded.value && cards.length === 0 && <p class="no-cards muted">{t('emptyColumn')}</p>}
    </section>
  );
}
