import path from 'node:path';
import type { Named } from '../../core/documents/dialect';
import { newId } from '../../core/documents/editing';
import { sameId } from '../../core/documents/ids';
import { LOG_INDEX_FILE } from '../../core/documents/logs/logIndex';
import { changeLesson } from '../../core/documents/memory';
import type { LessonEntry } from '../../core/documents/memory/lesson';
import type { Report } from '../check/report';
import { PAGES, readStoreFile } from '../documents/readFile';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import type { Workspace } from '../workspace';
import { logFolderOf } from './logs/folder';
import { loadLogs } from './logs/load';
import { editMemory, loadMemory, memoryFile } from './memory/file';
import { loadQuestions, problemsOfQuestions, questionsFile, reportFile } from './questions';

function indexFile(session: Session): string[] {
  const { dir, outside } = logFolderOf(session);
  return outside ? [] : [path.join(dir, LOG_INDEX_FILE)];
}

/** Those that two branches may both have changed. */
export const learningFiles = (session: Session): string[] => [
  memoryFile(session.workspace),
  questionsFile(session),
  reportFile(session),
  ...indexFile(session),
];

export const learningProblems = (session: Session): Problem[] => [
  ...loadLogs(session).problems,
  ...problemsOfQuestions(loadQuestions(session)),
  ...indexFile(session).flatMap((index) => {
    const { file, value, problems } = readStoreFile(session.workspace, index, PAGES);
    return [...problems, ...problemsIn(file, value?.problems ?? [])];
  }),
];

/** Two branches may each have numbered a lesson alike. No record refers to one, so the later simply gets a new number. */
export async function renumberLessons(workspace: Workspace, report: Report): Promise<void> {
  const laterTwins = <L extends Named<LessonEntry>>(lessons: readonly L[]): L[] =>
    lessons.filter((lesson) => lessons.find(({ id }) => sameId(id, lesson.id)) !== lesson);
  for (const { file, line } of laterTwins(loadMemory(workspace).records))
    await report.attempt({ file, line }, () =>
      editMemory(workspace, (memory, language) => {
        const [twin] = laterTwins(memory.records);
        if (!twin) return { document: memory, result: undefined };
        const { document, record } = changeLesson(memory, twin, { id: newId(memory) }, language);
        return { document, result: `${twin.id} "${twin.title}" is now ${record.id}.` };
      }),
    );
}
