import { change } from '../../host/changes';
import { act } from '../../host/requests';
import { readOnly, sessionId } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { conversationName, type Conversation } from '../../records/ConversationTag';
import { openMenu } from '../../ui/Menu';
import { t } from './strings';

/** More sessions than this go into a menu. */
const NAMED = 3;

/** With no session to go to, the conversation goes without one. */
export function moveConversation(conversation: Conversation, to?: string): void {
  const [{ id }, name] = [conversation, conversationName(conversation)];
  change(async () => {
    await act('conversation move', to === undefined ? { id, none: true } : { id, to });
    return { text: to === undefined ? t('leftOut', name) : t('moved', name, to) };
  });
}

/** One click gives a conversation its session. The one that is shown comes first. */
export function BindButtons({ conversation }: { readonly conversation: Conversation }) {
  const choices = (useSlice('sessions') ?? [])
    .filter(({ archived }) => !archived)
    .toSorted((a, b) => Number(b.key === sessionId.value) - Number(a.key === sessionId.value))
    .map(({ key }) => ({ label: key, run: () => moveConversation(conversation, key) }));
  if (readOnly.value) return null;
  return (
    <>
      {choices.slice(0, NAMED).map(({ label, run }) => (
        <button key={label} type="button" class="link" aria-label={t('bindTo', label)} onClick={run}>
          {label}
        </button>
      ))}
      {choices.length > NAMED && (
        <button
          type="button"
          class="link"
          aria-haspopup="menu"
          onClick={(event) => openMenu(event, [choices.slice(NAMED)])}
        >
          {t('otherSession')}
        </button>
      )}
      <button type="button" class="link" onClick={() => moveConversation(conversation)}>
        {t('goWithout')}
      </button>
    </>
  );
}
