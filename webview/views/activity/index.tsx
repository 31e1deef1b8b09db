import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { remembered } from '../../host/memory';
import { useSlice } from '../../host/slices';
import { ago, momentOf } from '../../language/time';
import { conversationName } from '../../records/ConversationTag';
import { Icon, IconButton } from '../../ui/Icon';
import { InlineText } from '../../ui/Markdown';
import { Empty, Toolbar } from '../../ui/Page';
import { Spinner } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import type { View } from '../view';
import './activity.css';
import { describe } from './describe';
import { t } from './strings';

export const ACTIVITY: View = {
  name: 'activity',
  title: () => t('activity'),
  icon: 'pulse',
  Content: Activity,
  onceUsed: true,
};

function Activity() {
  const all = remembered('activity all', false);
  const rows = useSlice('activity', all.value ? 'all' : '');
  const overrides = rows?.filter(({ entry }) => entry.type === 'override').length ?? 0;
  return (
    <div class="page">
      <Toolbar title={t('activity')} summary={overrides > 0 && t('overrides', overrides)}>
        <IconButton
          icon="list-flat"
          label={t('showAll')}
          pressed={all.value}
          onClick={() => (all.value = !all.value)}
        />
      </Toolbar>
      {!rows && <Spinner />}
      {rows?.length === 0 && <Empty icon={ACTIVITY.icon} title={t('emptyTitle')} text={t('emptyText')} />}
      {!!rows?.length && (
        <VirtualList view="activity" label={t('activity')} rows={rows} estimate={44}>
          {(row) => <Happening row={row} />}
        </VirtualList>
      )}
    </div>
  );
}

function Happening({ row: { entry, conversation } }: { readonly row: SliceRow<'activity'> }) {
  const { icon, tone, text, code, quote } = describe(entry);
  const time = Date.parse(entry.at);
  return (
    // Focusable, so that the keyboard can scroll a list that has no link in sight.
    <article class="happening" data-type={entry.type} tabIndex={0}>
      <Icon name={icon} class={tone ?? 'muted'} />
      <div>
        <p>
          <InlineText text={text} />
        </p>
        {code && (
          <p class="clamp">
            <code>{code}</code>
          </p>
        )}
        {quote && <blockquote class="clamp">{quote}</blockquote>}
      </div>
      <p class="muted small" title={momentOf(time)}>
        {conversation ? conversationName(conversation) : t('you')}, {ago(time)}
      </p>
    </article>
  );
}
