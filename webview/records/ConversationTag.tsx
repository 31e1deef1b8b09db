import type { SliceRow } from '../../src/extension/dashboard/slices';
import { tell } from '../host/requests';
import { Tag } from '../ui/Tag';
import { t } from './strings';

export type Conversation = SliceRow<'conversations'>;

/** The end of the id, because ids that start with the time start alike. */
export const conversationName = ({ agentName, id }: Conversation): string => `${agentName} · ${id.slice(-4)}`;

interface Props {
  readonly conversation: Conversation;
  readonly tabIndex?: number;
}

export const showTerminal = ({ agent, id }: Conversation): void => tell({ kind: 'showTerminal', agent, id });

export function ConversationTag({ conversation, tabIndex }: Props) {
  const { running, hasTerminal } = conversation;
  const name = conversationName(conversation);
  return (
    <Tag
      icon={hasTerminal ? 'terminal' : running ? 'circle-filled' : 'circle'}
      tone={running ? 'good' : undefined}
      title={t(hasTerminal ? 'showTerminal' : running ? 'running' : 'ended', name)}
      tabIndex={tabIndex}
      onClick={hasTerminal ? () => showTerminal(conversation) : undefined}
    >
      {name}
    </Tag>
  );
}
