import { useMemo, useState } from 'preact/hooks';
import { VIEW_OF_DOCUMENT } from '../../../src/protocol/views';
import { goToSession } from '../../host/navigation';
import { readOnly, sessionId } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { dayAndTimeOf } from '../../language/time';
import { ignoreRepeats } from '../../ui/clicks';
import { Labelled, Shown } from '../../ui/Field';
import { IconButton } from '../../ui/Icon';
import { InlineText, TitleText } from '../../ui/Markdown';
import { Empty, Toolbar } from '../../ui/Page';
import { Tag } from '../../ui/Tag';
import { Button, Spinner } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import type { View } from '../view';
import { answer, idOf, setDismissed, type Item } from './items';
import { t } from './strings';

export const INBOX: View = {
  name: 'inbox',
  title: () => t('inbox'),
  icon: 'inbox',
  Content: Inbox,
  useCount: () => useSlice('inboxCount'),
};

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
          {(item) => <Waiting item={item} />}
        </VirtualList>
      )}
    </div>
  );
}

function Waiting({ item }: { readonly item: Item }) {
  const { title, detail, date, session, document = '', dismissed } = item;
  const id = idOf(item);
  const view = VIEW_OF_DOCUMENT[document];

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
    <article
      class="record"
      onClickCapture={ignoreRepeats}
      data-record={item.key}
      aria-label={`${id ?? ''} ${title}`.trim()}
    >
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
            <Button key={each.label} secondary={index > 0} onClick={() => answer(item, each)}>
              {each.label}
            </Button>
          ))}
          <button type="button" class="link" onClick={() => setDismissed([item], !dismissed)}>
            {t(dismissed ? 'bringBack' : 'dismiss')}
          </button>
        </div>
      )}
    </article>
  );
}
