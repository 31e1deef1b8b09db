import type { SliceRow } from '../../src/extension/dashboard/slices';
import { tell } from '../host/requests';
import { Tag } from '../ui/Tag';
import { t } from './strings';

export type Conversation = SliceRow<'conversations'>;

/** The end of the id, because ids that start with the time start alike. */
export const conversationName = ({ agentName, id }: Pick<Conversation, 'agentName' | 'id'>): string =>
  `${agentName} · ${id.slice(-4)}`;

interface Props {
  readonly conversation: Conversation;
  readonly tabIndex?: number;
  /** There is room to say what it waits for. */
  readonly spelledOut?: boolean;
}

export const showTerminal = ({ agent, id }: Conversation): void => tell({ kind: 'showTerminal', agent, id });

export function ConversationTag({ conversation, tabIndex, spelledOut }: Props) {
  const { running, hasTerminal, waiting } = conversation;
  const name = conversationName(conversation);
  const need = waiting && t(`needs ${waiting}`, conversation.agentName);
  return (
    <Tag
      icon={need ? 'bell-dot' : hasTerminal ? 'terminal' : running ? 'circle-filled' : 'circle'}
      tone={need ? 'warning' : running ? 'good' : undefined}
      title={need ? `${need}\n${name}` : t(hasTerminal ? 'showTerminal' : running ? 'running' : 'ended', name)}
      tabIndex={tabIndex}
      onClick={hasTerminal ? () => showTerminal(conversation) : undefined}
    >
      {need && spelledOut ? <strong>{need}</strong> : name}
    </Tag>
  );
}
