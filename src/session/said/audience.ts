import type { Statement } from '../../core/said/statement';
import type { Session } from '../../store/sessions';
import { readBindingCopy } from '../../store/state/bindingCopy';
import type { Caller } from '../../store/state/conversations';
import { conversationKey, STATE, type ConversationRef } from '../../store/state/files';

export type Filter = (statement: Statement) => boolean;

/**
 * Which statements a conversation may be given. A mere reader of the session may be an unrelated chat, so what was
 * typed to it reaches no other. With no `listener`, it is a conversation that has yet to begin.
 */
export function audibleTo({ workspace }: Session, listener: ConversationRef | undefined): Filter {
  const known = new Map(listener ? [[conversationKey(listener), true]] : []);
  const bindingOf = (key: string) => STATE.binding(workspace, key).read() ?? readBindingCopy(workspace, key);
  return ({ conversation }) => {
    const isAudible = known.get(conversation) ?? !bindingOf(conversation)?.reader;
    known.set(conversation, isAudible);
    return isAudible;
  };
}

/** A conversation that is bound to one session gets nothing that was said in another. */
export const isOutsider = ({ workspace, id }: Session, caller: Caller): boolean =>
  caller.kind === 'conversation' && (STATE.binding(workspace, caller).read()?.session ?? id) !== id;
