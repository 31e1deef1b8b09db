import path from 'node:path';
import { changeLesson } from '../../core/documents/memory';
import { sightingsOf } from '../../core/logs/loggedFailures';
import { findRepeats, isLessonOf, lessonOf, type Repeat } from '../../core/memory/repeats';
import { privacyOf } from '../../core/memory/review';
import { derive, readDerived } from '../../store/cache/derived';
import { watchDocument } from '../../store/documents/sources';
import { namesIn } from '../../store/files/disk';
import { listSessions, type Session } from '../../store/sessions';
import type { Workspace } from '../../store/workspace';
import { readerOf, type SessionReader } from '../reader';
import { editMemory, stored, withProposal, type Lesson } from './file';

function readFailed(session: SessionReader) {
  const logs = session.logs().logs.map(({ id, date, file, failed }) => ({ id, date, file, failed }));
  return { logs, records: session.failures().index.records };
}

/** Kept between calls, so that recording a failure does not parse every session. */
function failedIn(session: Session): ReturnType<typeof readFailed> {
  const name = `${session.id}/failed`;
  const kept = readDerived(session.workspace, name) as ReturnType<typeof readFailed> | undefined;
  if (kept) return kept;
  // Which logs of a shared folder are a session's can depend on the other sessions.
  const { dir, shared } = readerOf(session).logs().folder;
  if (shared) return readFailed(readerOf(session));
  return derive(session.workspace, name, (watch) => {
    watchDocument(session, 'failures', watch);
    watch(dir);
    for (const log of namesIn(dir)) watch(path.join(dir, log));
    return readFailed(readerOf(session));
  });
}

function repeatsIn(workspace: Workspace): Repeat[] {
  // Two sessions may have adopted one file, whose records and logs count once.
  const read = new Set<string>();
  const unread = <T>(items: readonly T[], keyOf: (item: T) => string): T[] =>
    items.filter((item) => read.size < read.add(keyOf(item)).size);
  return findRepeats(
    listSessions(workspace).flatMap((session) => {
      const { logs, records } = failedIn(session);
      return sightingsOf(
        session.id,
        unread(logs, ({ file }) => file),
        unread(records, ({ file, line }) => `${file}:${line}`),
      );
    }),
  );
}

/**
 * Proposes a lesson for each failure that has been seen three times and has none, and gives the new ones. It reads
 * every session, so no hook calls it.
 */
export async function proposeRepeats(workspace: Workspace, minute: string): Promise<Lesson[]> {
  const repeats = repeatsIn(workspace);
  if (repeats.length === 0) return [];
  return editMemory(workspace, (memory, language) => {
    let document = memory;
    const result: Lesson[] = [];
    for (const repeat of repeats) {
      const known = document.records.find((lesson) => isLessonOf(lesson, repeat));
      const { occurrences } = repeat;
      if (known?.status === 'proposed' || known?.status === 'approved')
        ({ document } = changeLesson(document, known, { occurrences }, language));
      if (known) continue;
      const draft = { ...lessonOf(repeat, language), proposed: minute };
      let edited = withProposal(workspace, document, draft, language);
      // What looks private waits for the person, whatever the setting.
      if (workspace.settings.approveRepeats && privacyOf(draft).answer === 'yes')
        edited = changeLesson(
          edited.document,
          edited.record,
          { status: 'approved', approved: `${minute} (approveRepeats)` },
          language,
        );
      ({ document } = edited);
      result.push(stored(workspace, edited.record));
    }
    return { document, result };
  });
}
