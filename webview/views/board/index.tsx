import { useEffect, useMemo } from 'preact/hooks';
import { undo, undoable, type Change } from '../../host/changes';
import { openRecord, wanted } from '../../host/navigation';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { Problems } from '../../records/Problems';
import { OpenFileButton } from '../../records/RecordList';
import { added } from '../../records/recordType';
import { OrphanedDrafts } from '../../ui/DraftEditor';
import { IconButton } from '../../ui/Icon';
import { Empty, Scrolled } from '../../ui/Page';
import { t as common } from '../../ui/strings';
import { Spinner } from '../../ui/toolkit';
import { narrow } from '../../ui/width';
import type { View } from '../view';
import './board.css';
import { Column } from './Column';
import { columnsOf, shownStatuses } from './columns';
import { Detail } from './Detail';
import { watchDrops } from './dragging';
import { NeedsYou } from './glance/NeedsYou';
import { News } from './glance/News';
import './glance/glance.css';
import { PhaseToggle } from './Grouping';
import { QuickAdd } from './QuickAdd';
import { RunButton } from './run';
import { byPhase, LIST, readyOnly } from './state';
import { t } from './strings';

export const BOARD: View = { name: 'board', title: () => t('board'), icon: 'tasklist', Content: Board };

async function addTicket(title: string): Promise<Change> {
  const ticket = await act('ticket add', { title });
  // In the list, going to its end would take the person away from what is in progress.
  if (!narrow.value) wanted.value = { view: 'board', key: ticket.id, leaveFocus: true };
  return added(ticket);
}

function Board() {
  const cards = useSlice('tickets');
  const readable = useSlice('problems', 'tickets')?.unreadable === false;
  const filter = readyOnly();
  const grouped = byPhase().value;
  const columns = useMemo(() => columnsOf(cards ?? [], filter.value, grouped), [cards, filter.value, grouped]);
  useEffect(watchDrops, []);
  if (!cards) return <Spinner />;
  const openKey = openRecord('board').value;
  const open = cards.find(({ key }) => key === openKey);
  const content = (
    <>
      <div class="glance">
        <NeedsYou blocked={columns.blocked} />
        <News />
      </div>
      {cards.length === 0 && readable && <Empty icon={BOARD.icon} title={t('emptyTitle')} text={t('emptyText')} />}
      {cards.length > 0 && (
        <div class="columns">
          {shownStatuses(columns, narrow.value).map((status) => (
            <Column key={status} status={status} cards={columns[status]} />
          ))}
        </div>
      )}
    </>
  );

  return (
    <div class={open ? 'board with-detail' : 'board'}>
      <div class="board-main">
        <div class="toolbar">
          <div class="quick-add">
            {!readOnly.value && <QuickAdd name="ticket" label={t('quickAdd')} add={addTicket} />}
          </div>
          <RunButton cards={cards} />
          {undoable.value.length > 0 && <IconButton icon="discard" label={common('undo')} onClick={undo} />}
          {cards.length > 0 && (
            <IconButton
              icon={filter.value ? 'filter-filled' : 'filter'}
              label={t('readyOnly')}
              pressed={filter.value}
              onClick={() => (filter.value = !filter.value)}
            />
          )}
          <PhaseToggle cards={cards} />
          <OpenFileButton document="tickets" />
        </div>
        <Problems document="tickets" />
        <OrphanedDrafts view="board" rows={cards} />
        {narrow.value ? (
          <Scrolled name={LIST}>
            <div>{content}</div>
          </Scrolled>
        ) : (
          content
        )}
        <p id="card-keys" hidden>
          {t('keys')}
        </p>
      </div>
      {open && <Detail card={open} cards={cards} />}
    </div>
  );
}
