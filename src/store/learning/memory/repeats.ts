import { FAILURES } from '../../../core/documents/failures';
import { changeLesson } from '../../../core/documents/memory';
import { sightingsOf } from '../../../core/learning/loggedFailures';
import { findRepeats, isLessonOf, lessonOf, type Repeat } from '../../../core/learning/repeats';
import { privacyOf } from '../../../core/learning/review';
import { loadDocument } from '../../documents/load';
import { listSessions } from '../../sessions';
import type { Workspace } from '../../workspace';
import { loadLogs } from '../logs/load';
import { editMemory, stored, withProposal, type Lesson } from './file';

function repeatsIn(workspace: Workspace): Repeat[] {
  // Two sessions may have adopted one file, whose records and logs count once.
  const read = new Set<string>();
  const unread = <T>(items: readonly T[], keyOf: (item: T) => string): T[] =>
    items.filter((item) => read.size < read.add(keyOf(item)).size);
  return findRepeats(
    listSessions(workspace).flatMap((session) =>
      sightingsOf(
        session.id,
        unread(loadLogs(session).logs, ({ file }) => file),
        unread(loadDocument(session, FAILURES).records, ({ file, line }) => `${file}:${line}`),
      ),
    ),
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
      let edited = withProposal(document, draft, language);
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
