import { useState } from 'preact/hooks';
import { change } from '../../host/changes';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { peekSlice } from '../../host/slices';
import { ago } from '../../language/time';
import { conversationName, ConversationTag, type Conversation } from '../../records/ConversationTag';
import { IconButton } from '../../ui/Icon';
import { openMenu, type MenuItem } from '../../ui/Menu';
import { t } from './strings';

function move(conversation: Conversation, to: string): void {
  change(async () => {
    await act('conversation move', { id: conversation.id, to });
    return { text: t('moved', conversationName(conversation), to) };
  });
}

const destinations = (conversation: Conversation): MenuItem[] =>
  (peekSlice('overview') ?? [])
    .filter(({ key, archived }) => !archived && key !== conversation.session)
    .map(({ key }) => ({ label: key, run: () => move(conversation, key) }));

/** Those that run and the latest, and the rest on request. */
export function Conversations({ conversations }: { readonly conversations: readonly Conversation[] }) {
  const [all, setAll] = useState(false);
  const shown = conversations.filter(({ running }, index) => all || running || index === 0);
  if (shown.length === 0) return null;
  return (
    <ul class="plain conversations">
      {shown.map((conversation) => (
        <li key={conversation.key}>
          <ConversationTag conversation={conversation} />
          <span class="muted small grow truncate">
            {[conversation.ticket, conversation.seenAt && ago(conversation.seenAt)].filter(Boolean).join(' · ')}
          </span>
          {!readOnly.value && destinations(conversation).length > 0 && (
            <IconButton
              icon="arrow-swap"
              label={t('move', conversationName(conversation))}
              hasMenu
              onClick={(event) => openMenu(event, [destinations(conversation)])}
            />
          )}
        </li>
      ))}
      {shown.length < conversations.length && (
        <li>
          <button type="button" class="link small" onClick={() => setAll(true)}>
            {t('olderConversations', conversations.length - shown.length)}
          </button>
        </li>
      )}
    </ul>
  );
}
