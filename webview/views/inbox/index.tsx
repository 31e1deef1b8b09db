import { useMemo, useState } from 'preact/hooks';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { VIEW_OF_DOCUMENT } from '../../../src/protocol/views';
import { change } from '../../host/changes';
import { goToSession, wanted } from '../../host/navigation';
import { act, ask, placeOf } from '../../host/requests';
import { readOnly, sessionId } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { dayAndTimeOf } from '../../language/time';
import { Labelled, Shown } from '../../ui/Field';
import { IconButton } from '../../ui/Icon';
import { InlineText, TitleText } from '../../ui/Markdown';
import { Empty, Toolbar } from '../../ui/Page';
import { Tag } from '../../ui/Tag';
import { Button, Spinner } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import type { View } from '../view';
import { t } from './strings';

type Item = SliceRow<'inbox'>;

export const INBOX: View = {
  name: 'inbox',
  title: () => t('inbox'),
  icon: 'inbox',
  Content: Inbox,
  useCount: () => useSlice('inboxCount'),
};

/** By id, so that an item that came in a moment ago is not dismissed unseen. */
function setDismissed(items: readonly Item[], dismissed: boolean): void {
  async function set(undo: boolean): Promise<void> {
    for (const session of new Set(items.map((item) => item.session))) {
      const id = items.flatMap((item) => (item.session === session ? item.id : []));
      await act('inbox dismiss', { id, undo }, placeOf(session));
    }
  }
  change(async () => {
    await set(!dismissed);
    return { text: t(dismissed ? 'dismissed' : 'broughtBack', items.length), undo: () => set(dismissed) };
  });
}

function Inbox() {
  const items = useSlice('inbox');
  const [asked, setAsked] = useState(false);
  const hasDismissed = items?.some((item) => item.dismissed) ?? false;
  const dismissed = asked && hasDismissed;
  const rows = useMemo(() => items?.filter((item) => item.dismissed === dismissed), [items, dismissed]);
  if (!rows) return <Spinner />;
  return (
    <div class="page">
      <Toolbar
        title={t('inbox')}
        summary={rows.length > 0 && t(dismissed ? 'dismissedSummary' : 'summary', rows.length)}
      >
        {hasDismissed && (
          <IconButton
            icon="archive"
            label={t('showDismissed')}
            pressed={dismissed}
            onClick={() => setAsked(!dismissed)}
          />
        )}
        {rows.length > 0 && !readOnly.value && (
          <IconButton
            icon={dismissed ? 'reply' : 'clear-all'}
            label={t(dismissed ? 'bringAllBack' : 'dismissAll')}
            onClick={() => setDismissed(rows, !dismissed)}
          />
        )}
      </Toolbar>
      {rows.length === 0 ? (
        <Empty icon={INBOX.icon} title={t('emptyTitle')} text={t('emptyText')} />
      ) : (
        <VirtualList view="inbox" label={t('inbox')} rows={rows} estimate={130}>
          {(item, index) => <Waiting item={item} next={rows[index + 1] ?? rows[index - 1]} />}
        </VirtualList>
      )}
    </div>
  );
}

function Waiting({ item, next }: { readonly item: Item; readonly next: Item | undefined }) {
  const { title, detail, date, session, document = '', dismissed } = item;
  const id = item.record ?? (item.derived ? undefined : item.id);
  const view = VIEW_OF_DOCUMENT[document];
  // The item is about to go, and the keyboard would be left with nothing.
  const moveOn = (): void => void (wanted.value = next && { view: 'inbox', key: next.key });

  function answer({ label, action, input }: Item['answers'][number]): void {
    change(async () => {
      await ask({ kind: 'action', name: action, input }, placeOf(session));
      moveOn();
      return { text: t('answered', label, id ?? title) };
    });
  }

  function open(): void {
    // A guard may have matched another session's record, as `session/ID`.
    const [record, owner = session] = id?.split('/').reverse() ?? [];
    goToSession(owner, { view, record });
  }

  const heading = (
    <>
      {id && <span class="id">{id}</span>}
      <span class="clamp">
        <TitleText text={title} />
      </span>
    </>
  );
  return (
    <article class="record" data-record={item.key} aria-label={`${id ?? ''} ${title}`.trim()}>
      {view ? (
        <button type="button" class="row-link strong" data-focus onClick={open}>
          {heading}
        </button>
      ) : (
        <div class="row-text strong" data-focus tabIndex={0}>
          {heading}
        </div>
      )}
      <div class="tags">
        <Tag icon={item.icon}>{item.label}</Tag>
        {session !== sessionId.value && <Tag icon="layers">{session}</Tag>}
        {date && <Tag>{dayAndTimeOf(date)}</Tag>}
      </div>
      {detail && <p class="clamp">{session === sessionId.value ? <InlineText text={detail} /> : detail}</p>}
      {item.lists.map(({ label, items, code }) => (
        <Labelled key={label} label={label}>
          <Shown shape={code ? 'code' : 'lines'} value={items} />
        </Labelled>
      ))}
      {!readOnly.value && (
        <div class="buttons">
          {item.answers.map((each, index) => (
            <Button key={each.label} secondary={index > 0} onClick={() => answer(each)}>
              {each.label}
            </Button>
          ))}
          <button
            type="button"
            class="link"
            onClick={() => {
              setDismissed([item], !dismissed);
              moveOn();
            }}
          >
            {t(dismissed ? 'bringBack' : 'dismiss')}
          </button>
        </div>
      )}
    </article>
  );
}
