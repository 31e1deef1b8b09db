import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { useSlice } from '../../host/slices';
import { clockOf, momentOf } from '../../language/time';
import { conversationName } from '../../records/ConversationTag';
import { Icon } from '../../ui/Icon';
import { InlineText } from '../../ui/Markdown';
import { describe } from './describe';
import { t } from './strings';

export function Happening({ row }: { readonly row: SliceRow<'activity'> }) {
  const { entry, conversation } = row;
  const { icon, tone, text, code, quote } = describe(row);
  const known = useSlice('conversations')?.find(({ key }) => key === conversation);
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
      <p class="muted small truncate" title={momentOf(time)}>
        {clockOf(time)} · {conversation === null ? t('you') : known && conversationName(known)}
      </p>
    </article>
  );
}
