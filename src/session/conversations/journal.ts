import type { Session } from '../../store/sessions';
import { listConversations, PERSON, type Caller } from '../../store/state/conversations';
import { readJournal, type JournalEntry } from '../../store/state/journal';

/** Older conversations than this many are not opened. */
const CONVERSATIONS = 20;

/** The session's journals as one, oldest first. With `implementersOnly`, without the person's and any evaluator's. */
export function sessionJournal({ workspace, id }: Session, implementersOnly = false): JournalEntry[] {
  const conversations = listConversations(workspace)
    .filter(({ binding }) => binding?.session === id && (!implementersOnly || binding.role === 'implementer'))
    .slice(0, CONVERSATIONS)
    .map((conversation): Caller => ({ kind: 'conversation', agent: conversation.agent, id: conversation.id }));
  return [...conversations, ...(implementersOnly ? [] : [PERSON])]
    .flatMap((caller) => readJournal(workspace, caller).filter((entry) => entry.session === id))
    .sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
}
