import { useEffect, useRef } from 'preact/hooks';
import { readOnly } from '../../host/setting';
import { editField, nameOf } from '../../records/recordType';
import { DraftEditor } from '../../ui/DraftEditor';
import { openDraftOf } from '../../ui/drafts';
import { handleKeys, isTyping } from '../../ui/keys';
import { TitleText } from '../../ui/Markdown';
import { MenuButton, openMenu } from '../../ui/Menu';
import { t as common } from '../../ui/strings';
import { narrow } from '../../ui/width';
import { Badges } from './badges';
import { cardKeys, cardMenu, openTicket, titleDraft } from './cardCommands';
import type { Card } from './columns';
import { makeCardDraggable } from './dragging';
import { focusCard } from './moves';
import { cursor, TICKET } from './state';

interface CardProps {
  readonly card: Card;
  readonly selected: boolean;
  readonly tabStop: boolean;
}

export function CardView({ card, selected, tabStop }: CardProps) {
  const element = useRef<HTMLElement>(null);
  const draft = readOnly.value ? undefined : openDraftOf(titleDraft(card));
  const movable = !readOnly.value && !draft;
  useEffect(
    () => (movable && element.current ? makeCardDraggable(element.current, card.key) : undefined),
    [movable, card.key],
  );

  const id = !card.derived && <span class="id">{card.id}</span>;

  return (
    <article
      ref={element}
      class={`card ${card.status}`}
      data-record={card.key}
      data-focus
      tabIndex={tabStop ? 0 : -1}
      aria-label={card.derived ? card.title : `${card.id} ${card.title}`}
      title={narrow.value ? card.reason : undefined}
      aria-describedby="card-keys"
      aria-current={selected}
      onFocus={() => (cursor().value = card.key)}
      onClick={() => openTicket(card)}
      onContextMenu={(event) => isTyping(event) || openMenu(event, cardMenu(card))}
      onKeyDown={(event) => event.target === event.currentTarget && handleKeys(event, cardKeys(card))}
    >
      {narrow.value && id}
      <div class="card-text">
        {draft ? (
          <DraftEditor
            name={titleDraft(card)}
            draft={draft}
            label={common('title')}
            stored={card.title}
            required
            save={(title, was) => editField(TICKET, card, 'title', title, was)}
            onClosed={() => focusCard(card.key)}
          />
        ) : (
          <div class="card-title clamp">
            <TitleText text={card.title} />
          </div>
        )}
        {/* In the list, a block's reason stands above, with what needs the person. */}
        {card.reason && !(narrow.value && card.status === 'blocked') && (
          <div class="card-reason clamp">{card.reason}</div>
        )}
        <div class="tags">
          {!narrow.value && id}
          <Badges card={card} tabIndex={-1} />
        </div>
      </div>
      {!draft && (
        <MenuButton label={common('moreFor', nameOf(card))} tabIndex={tabStop ? 0 : -1} groups={() => cardMenu(card)} />
      )}
    </article>
  );
}
