import type { ActionCall } from '../../../actions';
import { findWaiting, readInbox } from '../../../session/inbox';
import { listSessions } from '../../../store/sessions';
import { keysOf, type SessionContext, type SliceContext } from './slice';

/** The session on show first, then every other that is not archived. */
function itemsOf({ session, readers }: SessionContext) {
  const others = listSessions(session.workspace)
    .map((other) => readers.of(other))
    .filter((other) => other.id !== session.id && !other.plan().plan.archived);
  return [session, ...others].flatMap((each) => {
    const waiting = findWaiting(each, ({ find, followsState, projectWide }) => {
      if (projectWide && each !== session) return [];
      return followsState ? find(each) : each.memo(find);
    });
    return readInbox(each, waiting).map((item) => ({ ...item, session: each.id }));
  });
}

export function inbox(context: SliceContext) {
  const { language } = context;
  const items = itemsOf(context);
  const keys = keysOf(items.map(({ session, id }) => ({ id: `${session}/${id}` })));
  return items.map(({ kind, answers, label = kind.label, lists = [], ...item }, index) => ({
    ...item,
    key: keys[index] ?? item.id,
    icon: kind.icon,
    label: label[language],
    lists: lists.map((list) => ({ ...list, label: list.label[language] })),
    answers: answers.map((answer): ActionCall & { label: string } => ({ ...answer, label: answer.label[language] })),
  }));
}

export const inboxCount = (context: SessionContext): number =>
  itemsOf(context).filter((item) => !item.dismissed).length;
