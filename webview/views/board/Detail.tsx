import { useLayoutEffect, useRef } from 'preact/hooks';
import { openRecord } from '../../host/navigation';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { dayAndTimeOf } from '../../language/time';
import { EditableTitle } from '../../records/EditableTitle';
import { editField, fileMenu, nameOf, openAtLine } from '../../records/recordType';
import { draftsIn } from '../../ui/drafts';
import { Field, Shown } from '../../ui/Field';
import { Icon, IconButton } from '../../ui/Icon';
import { handleKeys } from '../../ui/keys';
import { MenuButton, openMenu } from '../../ui/Menu';
import { Scrolled } from '../../ui/Page';
import { t as common } from '../../ui/strings';
import { Button } from '../../ui/toolkit';
import { ChangedFiles, Course, Todos } from './AgentWork';
import { Badges } from './badges';
import { startAgent, statusItems } from './cardCommands';
import { StatusIcon } from './Column';
import { isOpen, type Card } from './columns';
import { Criteria, Notes } from './Items';
import { LinkDecision } from './LinkDecision';
import { Linked } from './Linked';
import { focusCard } from './moves';
import { TICKET } from './state';
import { t } from './strings';

export function Detail({ card, cards }: { readonly card: Card; readonly cards: readonly Card[] }) {
  const element = useRef<HTMLElement>(null);
  const detail = useSlice('ticketDetail', card.key);
  const name = (field: string) => ({ view: 'board', record: card.key, field });
  const { status } = card;
  const subtasks = cards
    .filter(({ ancestors }) => ancestors?.at(-1) === card.id)
    .map((part) => ({ ...part, retired: !isOpen(part) }));

  useLayoutEffect(() => {
    const typing = draftsIn('board').some(({ record }) => record === card.key);
    const choosingView = document.activeElement?.role === 'tab';
    if (document.hasFocus() && !typing && !choosingView) element.current?.focus({ preventScroll: true });
  }, [card.key]);

  function close(): void {
    openRecord('board').value = undefined;
    focusCard(card.key);
  }

  return (
    <aside
      ref={element}
      class="detail"
      tabIndex={-1}
      aria-label={t('details', nameOf(card))}
      onKeyDown={(event) => handleKeys(event, { Escape: close })}
    >
      <div class="detail-bar">
        {!card.derived && <span class="id">{card.id}</span>}
        <button
          type="button"
          class="picker"
          disabled={readOnly.value}
          aria-haspopup="menu"
          aria-label={t('status', t(status))}
          onClick={(event) => openMenu(event, [statusItems(card, false)])}
        >
          <StatusIcon status={status} />
          <span class="truncate">{t(status)}</span>
          {!readOnly.value && <Icon name="chevron-down" />}
        </button>
        <span class="grow" />
        <IconButton icon="go-to-file" label={common('openAtLine')} onClick={() => openAtLine(TICKET, card)} />
        <MenuButton
          label={common('moreFor', nameOf(card))}
          groups={() => fileMenu(TICKET, card, !!detail?.detailFile)}
        />
        <IconButton icon="close" label={common('close')} onClick={close} />
      </div>
      <Scrolled name={`ticket ${card.key}`}>
        <div class="detail-title">
          <EditableTitle type={TICKET} record={card} />
        </div>
        <div class="tags">
          {detail?.date && <span class="muted small">{dayAndTimeOf(detail.date)}</span>}
          {card.phase && <span class="muted small">{card.phase}</span>}
          <Badges card={card} />
        </div>
        {(status === 'blocked' || status === 'dropped') && (
          <Field
            name={name('reason')}
            label={t('reason')}
            shape="line"
            required
            value={card.reason}
            save={(reason, was) => editField(TICKET, card, 'reason', reason, was)}
          />
        )}
        {detail && (
          <>
            <Field
              name={name('description')}
              label={t('description')}
              shape="markdown"
              hint={t('markdownHint')}
              value={detail.description}
              save={(text, was) => editField(TICKET, card, 'description', text, was)}
            >
              <Shown shape="markdown" value={detail.prose} />
            </Field>
            <Linked
              label={t('partOf')}
              view="board"
              records={cards.filter(({ id }) => id === card.ancestors?.at(-1))}
            />
            <Linked label={t('subtasks')} view="board" records={subtasks} />
            <Criteria card={card} criteria={detail.criteria} />
            <Notes card={card} notes={detail.notes} />
            <Todos card={card} />
            <ChangedFiles card={card} />
            <Course card={card} />
            <Field
              name={name('after')}
              label={t('after')}
              shape="ids"
              hint={t('afterHint')}
              value={card.after}
              save={(after, was) => editField(TICKET, card, 'after', after, was)}
            />
            <Linked label={t('before')} view="board" records={cards.filter(({ after }) => after?.includes(card.id))} />
            <Linked label={t('decisions')} view="decisions" records={detail.decisions} />
            <LinkDecision card={card} linked={detail.decisions} />
            <Linked label={t('failures')} view="failures" records={detail.failures} />
            {isOpen(card) && !readOnly.value && (
              <div class="buttons">
                <Button onClick={() => startAgent(card)}>{t('startAgent')}</Button>
              </div>
            )}
          </>
        )}
      </Scrolled>
    </aside>
  );
}
