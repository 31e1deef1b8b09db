import path from 'node:path';
import { LOG_INDEX_FILE } from '../../core/documents/logs/logIndex';
import { locateQuestions } from '../../store/documents/locate';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { problemsIn, type Problem } from '../../store/problem';
import { memoryFile } from '../memory/file';
import type { SessionReader } from '../reader';
import { problemsOfQuestions, reportFile } from '../retrospective/questions';

function indexFile(session: SessionReader): string[] {
  const { dir, outside } = session.logs().folder;
  return outside ? [] : [path.join(dir, LOG_INDEX_FILE)];
}

/** Besides the documents, the files that two branches may both have changed. */
export const otherFiles = (session: SessionReader): string[] => [
  memoryFile(session.workspace),
  locateQuestions(session),
  reportFile(session),
  ...indexFile(session),
];

export const logAndQuestionProblems = (session: SessionReader): Problem[] => [
  ...session.logs().problems,
  ...problemsOfQuestions(session.questions()),
  ...indexFile(session).flatMap((index) => {
    const { file, value, problems } = readStoreFile(session.workspace, index, PAGES);
    return [...problems, ...problemsIn(file, value?.problems ?? [])];
  }),
];
