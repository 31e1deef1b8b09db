import type { SliceRow } from '../../src/extension/dashboard/slices';
import { tell } from '../host/requests';
import { Tag } from '../ui/Tag';
import { t } from './strings';

export type Conversation = SliceRow<'conversations'>;

/** Its id means nothing to the person, who knows it by what they first asked of it. */
export const conversationName = ({ agentName, request }: Conversation): string =>
  request ? `${agentName} · ${request}` : agentName;

interface Props {
  readonly conversation: Conversation;
  readonly tabIndex?: number;
  /** Its tooltip has the rest. `need` is what it waits for, if anything, and else its name. */
  readonly shows?: 'name' | 'agent' | 'need';
}

export const showTerminal = ({ agent, id }: Conversation): void => tell({ kind: 'showTerminal', agent, id });

export function ConversationTag({ conversation, tabIndex, shows = 'name' }: Props) {
  const { running, hasTerminal, waiting, needsPerson } = conversation;
  const name = conversationName(conversation);
  const need = waiting && t(`needs ${waiting === 'reply' && needsPerson ? 'answer' : waiting}`, conversation.agentName);
  return (
    <Tag
      icon={needsPerson ? 'bell-dot' : hasTerminal ? 'terminal' : running ? 'circle-filled' : 'circle'}
      tone={needsPerson ? 'warning' : running ? 'good' : undefined}
      title={need ? `${need}\n${name}` : t(hasTerminal ? 'showTerminal' : running ? 'running' : 'ended', name)}
      tabIndex={tabIndex}
      onClick={hasTerminal ? () => showTerminal(conversation) : undefined}
    >
      {need && shows === 'need' ? <strong>{need}</strong> : shows === 'agent' ? conversation.agentName : name}
    </Tag>
  );
}
