import { FAILURES } from '../../core/documents/failures';
import type { FailureEntry } from '../../core/documents/failures/failure';
import { loggedFailures } from '../../core/learning/loggedFailures';
import { addTo } from '../documents/edit';
import { loadDocument, type LoadedDocument, type Stored } from '../documents/load';
import type { Session } from '../sessions';
import { loadLogs } from './logs/load';

/** The session's failed attempts: first those that only its logs hold, then its records. */
export function loadFailures(session: Session): LoadedDocument<FailureEntry> {
  const loaded = loadDocument(session, FAILURES);
  return {
    ...loaded,
    records: [...loggedFailures(session.id, loadLogs(session).logs, loaded.records), ...loaded.records],
  };
}

export function findLogged(session: Session, id: string): Stored<FailureEntry> | undefined {
  if (!id.startsWith('f.')) return undefined;
  const { records } = loadDocument(session, FAILURES);
  return loggedFailures(session.id, loadLogs(session).logs, records).find((failure) => failure.id === id);
}

/** A log is never edited, so one of its failed attempts becomes a record before it is changed. Gives the id to change. */
export async function recordedId(session: Session, id: string): Promise<string> {
  const logged = findLogged(session, id);
  if (!logged) return id;
  const { title, seen, why, instead, from } = logged;
  return (await addTo(session, FAILURES, { whole: { title, seen, why, instead, from } })).id;
}
