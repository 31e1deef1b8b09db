import { oneLine, shorten } from '../../core/text';
import { listSessions } from '../../store/sessions';
import type { Conversation } from '../../store/state/conversations';
import type { Entry } from '../../store/state/said';
import type { Workspace } from '../../store/workspace';
import { saidLog } from '../said/keep';

const REQUEST_BYTES = 80;

/** Such as "hi" or "continue". */
const isSmallTalk = ({ weight, size }: Entry): boolean => weight === null || size < 10;

/** The start of what the person first asked of each conversation, by its key. Small talk counts only while it is alone. */
export function firstRequests(workspace: Workspace, conversations: readonly Conversation[]): Map<string, string> {
  const bound = new Set(conversations.map(({ binding }) => binding?.session));
  const sessions = listSessions(workspace).filter(({ id }) => bound.has(id));
  return new Map(
    sessions.flatMap((session) => {
      const log = saidLog(session);
      const first = new Map<string, Entry>();
      for (const entry of log.entries()) {
        const known = first.get(entry.conversation);
        if (!known || (isSmallTalk(known) && !isSmallTalk(entry))) first.set(entry.conversation, entry);
      }
      return log
        .read([...first.values()])
        .map(({ conversation, text }) => [conversation, shorten(oneLine(text), REQUEST_BYTES)] as const);
    }),
  );
}
