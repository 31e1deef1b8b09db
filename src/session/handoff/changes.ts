import type { Session } from '../../store/sessions';
import { changedFiles } from '../../store/state/changedFiles';
import { sessionJournal } from '../conversations/journal';
import { readTree } from '../gates/content';

/** The files that the hooks saw the session's implementers write, the latest first. */
export function filesWritten(session: Session): string[] {
  const journalled = sessionJournal(session, { implementersOnly: true }).flatMap((entry) =>
    entry.type === 'files' ? entry.files : [],
  );
  return [...new Set([...changedFiles(session).map(({ path }) => path), ...journalled].reverse())];
}

/** Those, and whatever else in the tree is not committed: a script's or a person's edits pass no hook. */
export const sessionChanges = (session: Session): string[] => [
  ...new Set([...filesWritten(session), ...readTree(session.workspace).uncommitted]),
];
