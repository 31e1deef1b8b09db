import path from 'node:path';
import { LOG_INDEX_FILE } from '../../core/documents/logs/logIndex';
import { PAGES, readStoreFile } from '../documents/readFile';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import { logFolderOf } from './logs/folder';
import { loadLogs } from './logs/load';
import { memoryFile } from './memory/file';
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
