import type { Lag } from '../../core/briefing/lag';
import { isSubstantive } from '../../core/capture/request';
import type { Session } from '../../store/sessions';
import { implementersOf, isRunning, PERSON, sameConversation, type Caller } from '../../store/state/conversations';
import { latestEntries } from '../../store/state/journal';

/**
 * The writes that bring the records up to the work. Filing a rule does not, nor does the person's planning ahead:
 * neither says what became of the tickets.
 */
const CATCHING_UP: Readonly<Record<Caller['kind'], RegExp>> = {
  conversation: /^(?:(?:ticket|progress|failure) \w+|decision add|step|wrap|file edit)$/,
  person: /^(?:ticket (?:start|done|drop|block|reopen|note|check)|progress \w+|step|wrap)$/,
};

/** Older conversations than this many are not opened. */
const CONVERSATIONS = 5;
/** To know that the records lag by more would change nothing. */
const COUNTED_ENTRIES = 100;

interface Work {
  readonly at: string;
  readonly prompt?: string;
  readonly files?: readonly string[];
}

/** One journal's prompts and changed files since its last record or `after`, whichever is later. */
function unrecorded({ workspace, id }: Session, caller: Caller, after: string) {
  const work: Work[] = [];
  for (const entry of latestEntries(workspace, caller, ['write', 'request', 'files'])) {
    if (entry.at < after || work.length === COUNTED_ENTRIES) break;
    if (entry.session !== id) continue;
    if (entry.type === 'write' && CATCHING_UP[caller.kind].test(entry.action)) return { work, recordedAt: entry.at };
    if (entry.type === 'request') work.push({ at: entry.at, prompt: entry.text });
    if (entry.type === 'files') work.push({ at: entry.at, files: entry.files });
  }
  return { work, recordedAt: after };
}

/**
 * How far the records lag the work of the caller and of the conversations that it follows. `undefined` if they do not.
 * Another running conversation answers for its own work, unless the caller has only just come to the session.
 */
export function lagOf(session: Session, caller: Caller, isNew: boolean): Lag | undefined {
  const isCaller = (other: Parameters<typeof sameConversation>[0]): boolean =>
    caller.kind === 'conversation' && sameConversation(other, caller);
  const conversations = implementersOf(session)
    .filter((other) => isCaller(other) || (!other.binding?.reader && (isNew || !isRunning(other))))
    .slice(0, CONVERSATIONS);
  let since = unrecorded(session, PERSON, '').recordedAt;
  let work: Work[] = [];
  for (const { agent, id, presence } of conversations) {
    if (presence?.ended && presence.seenAt < Date.parse(since)) continue;
    const own = unrecorded(session, { kind: 'conversation', agent, id }, since);
    work = [...work, ...own.work].filter(({ at }) => at >= own.recordedAt);
    const times = work.map(({ at }) => at).sort();
    since = times.at(-COUNTED_ENTRIES) ?? own.recordedAt;
  }
  const prompts = work.flatMap(({ prompt }) => prompt ?? []);
  const files = new Set(work.flatMap((each) => each.files ?? [])).size;
  const isMore = work.length >= COUNTED_ENTRIES;
  return files > 0 || prompts.some(isSubstantive) ? { prompts: prompts.length, files, isMore } : undefined;
}
