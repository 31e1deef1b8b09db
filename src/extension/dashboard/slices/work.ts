import { newsOf } from '../../../session/status/news';
import { readAttention } from '../../../store/state/attention';
import { implementersOf } from '../../../store/state/conversations';
import { conversationKey } from '../../../store/state/files';
import type { SliceContext } from './slice';

/** Older conversations than this many are not opened. */
const CONVERSATIONS = 20;

/** The agents' own todo lists, the latest first. One that was made before any ticket goes with the ticket now held. */
export function todoLists({ session }: SliceContext) {
  return implementersOf(session)
    .slice(0, CONVERSATIONS)
    .flatMap(({ agent, id, claim }) => {
      const attention = readAttention(session.workspace, { agent, id });
      const todos = attention.session === session.id ? attention.trail.todos : undefined;
      const ticket = todos?.ticket ?? (claim?.session === session.id ? claim.ticket : undefined);
      return todos?.items.length && ticket ? { key: conversationKey({ agent, id }), ticket, items: todos.items } : [];
    });
}

export const news = ({ session }: SliceContext) => newsOf(session);
