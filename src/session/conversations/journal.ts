import type { Session } from '../../store/sessions';
import { listConversations, PERSON, sameConversation, type Caller } from '../../store/state/conversations';
import { readJournal, type JournalEntry } from '../../store/state/journal';

/** Older conversations than this many are not opened. */
const CONVERSATIONS = 20;

interface Wanted {
  /** Without the person's and any evaluator's. */
  readonly implementersOnly?: boolean;
  /** Who is to see it. A reader's journal is shown only to itself and to the person. */
  readonly viewer?: Caller;
}

/** The session's journals as one, oldest first. */
export function sessionJournal({ workspace, id }: Session, { implementersOnly, viewer }: Wanted = {}): JournalEntry[] {
  const conversations = listConversations(workspace)
    .filter(({ binding }) => binding?.session === id && (!implementersOnly || binding.role === 'implementer'))
    .filter((each) => !each.binding?.reader || (viewer && (viewer.kind === 'person' || sameConversation(viewer, each))))
    .slice(0, CONVERSATIONS)
    .map((conversation): Caller => ({ kind: 'conversation', agent: conversation.agent, id: conversation.id }));
  return [...conversations, ...(implementersOnly ? [] : [PERSON])]
    .flatMap((caller) => readJournal(workspace, caller).filter((entry) => entry.session === id))
    .sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
}
