import { useState } from 'preact/hooks';
import { readOnly } from '../../host/setting';
import { peekSlice } from '../../host/slices';
import { ago } from '../../language/time';
import { conversationName, ConversationTag, type Conversation } from '../../records/ConversationTag';
import { IconButton } from '../../ui/Icon';
import { openMenu, type MenuItem } from '../../ui/Menu';
import { BindButtons, moveConversation } from './BindButtons';
import { t } from './strings';

const destinations = (conversation: Conversation): MenuItem[] =>
  (peekSlice('overview') ?? [])
    .filter(({ key, archived }) => !archived && key !== conversation.session)
    .map(({ key }) => ({ label: key, run: () => moveConversation(conversation, key) }));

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
            {[conversation.reader && t('reader'), conversation.ticket, conversation.seenAt && ago(conversation.seenAt)]
              .filter(Boolean)
              .join(' · ')}
          </span>
          {conversation.awaitsSession && <BindButtons conversation={conversation} />}
          {!readOnly.value && !conversation.awaitsSession && destinations(conversation).length > 0 && (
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
