import type { Entry, Named } from '../../core/documents/dialect';
import { readIfPresent } from '../../store/files/disk';
import { findCommits } from '../../store/git/commits';
import type { Session } from '../../store/sessions';
import { listConversations } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import type { SessionReader } from '../reader';
import { lastLook, outcomesOf } from './looks';

/** A conversation's last hook may be this much later than its presence says. */
const PRESENCE_LAG_MS = 60_000;

/** The board asks after every change, so it opens only the journals in use since then, and parses only their stops. */
function stopsSince({ workspace, id: session }: Session, time: number) {
  return listConversations(workspace)
    .filter(({ presence }) => (presence?.seenAt ?? 0) + PRESENCE_LAG_MS > time)
    .flatMap(({ agent, id }) =>
      [STATE.olderJournal, STATE.journal].map((file) => file(workspace, { kind: 'conversation', agent, id })),
    )
    .flatMap((file) => {
      const lines = readIfPresent(file.path)?.split('\n') ?? [];
      return file.parse(lines.filter((line) => line.includes('"type":"guard"')).join('\n'));
    })
    .flatMap((entry) => (entry.type === 'guard' && entry.session === session ? entry : []))
    .filter(({ at }) => Date.parse(at) > time)
    .sort((a, b) => a.at.localeCompare(b.at))
    .map(({ guard, record, subject }) => ({ guard, record, subject }));
}

/** What has happened since the person last looked, oldest first. */
export function newsOf(session: SessionReader) {
  const { at, assumed, known } = lastLook(session);
  const marks = new Set(known);
  const fresh = (outcomes: readonly { readonly record: Named<Entry>; readonly mark: string }[]) =>
    outcomes.flatMap(({ record: { id, title, derived }, mark }) => (marks.has(mark) ? [] : { id, title, derived }));
  const { finished, decisions, failures } = session.memo(outcomesOf);
  return {
    since: at,
    hasLooked: !assumed,
    finished: fresh(finished),
    decisions: fresh(decisions),
    failures: fresh(failures),
    stops: stopsSince(session, at),
    // Git counts in whole seconds, so it also gives a commit that was made just before the look.
    commits: findCommits(session.workspace, { since: at })
      .filter((commit) => commit.at > at)
      .map(({ hash, subject }) => ({ hash, subject })),
  };
}
