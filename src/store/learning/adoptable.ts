import path from 'node:path';
import { QUESTIONS_FILE } from '../../core/documents/questions/schema';
import { Refusal } from '../../core/refusal';
import type { Inspection } from '../documents/adoptable';
import { isFolder } from '../documents/recordFiles';
import { realPath, relativePath, statOf } from '../files/disk';
import type { Session } from '../sessions';
import { confine, confineDocument, type Workspace } from '../workspace';
import { CLAUDE_LOGS, logFolderAt } from './logs/folder';
import { loadLogs, logsIn, problemsOfLogs } from './logs/load';
import { loadQuestions, problemsOfQuestions, questionsIn } from './questions';

/** What can be adopted and is no list of records. */
export const LEARNING_KINDS = ['logs', 'questions'];

/** Whether the person means Claude Code's session logs: by the word, or by the folder's path. */
export const namesClaudeLogs = (workspace: Workspace, given: string, file: string): boolean =>
  given === CLAUDE_LOGS || realPath(file) === realPath(logFolderAt(workspace, CLAUDE_LOGS).dir);

function inspectLogs(workspace: Workspace, link: string): Inspection {
  const logs = logsIn(logFolderAt(workspace, link));
  const records = logs.map(({ id, summary }) => ({ id, title: summary, line: 1, lastLine: 1 }));
  const found = { path: link, kind: 'logs', noun: 'log', dialect: 'a file each', count: logs.length };
  return { ...found, records, problems: problemsOfLogs(logs), unrecognised: false };
}

function inspectQuestions(workspace: Workspace, file: string): Inspection {
  confineDocument(workspace, file);
  const read = questionsIn(workspace, file);
  const records = read.questions.map(({ id, question, concept, line }) => ({
    id,
    title: question || concept,
    line,
    lastLine: line,
  }));
  const problems = problemsOfQuestions(read);
  const unrecognised = records.length + read.mistakes.length === 0 && problems.length > 0;
  return {
    path: read.file,
    kind: 'questions',
    noun: 'question',
    dialect: 'table',
    count: records.length,
    records,
    problems,
    unrecognised,
  };
}

/** `undefined` for what holds neither logs nor questions, or does not exist. */
export function inspectLearning(
  workspace: Workspace,
  given: string,
  file: string,
  kind: string | undefined,
): Inspection | undefined {
  if ((kind ?? 'logs') === 'logs' && namesClaudeLogs(workspace, given, file))
    return inspectLogs(workspace, CLAUDE_LOGS);
  if (!statOf(confine(workspace, file))) return undefined;
  // The name leaves no doubt, and `--as logs` is the closest that a person may know.
  if (kind === 'questions' || ((kind ?? 'logs') === 'logs' && path.basename(file) === QUESTIONS_FILE))
    return inspectQuestions(workspace, file);
  const relative = relativePath(workspace.root, file);
  if (kind === 'logs' && (!isFolder(file) || relative === ''))
    throw new Refusal(
      'invalid',
      `${relative || 'The project'} is no folder of logs.`,
      'Name the folder whose files are named like 2026-03-04_1420.md.',
    );
  if ((kind ?? 'logs') !== 'logs' || !isFolder(file) || relative === '') return undefined;
  const link = relative === CLAUDE_LOGS ? `./${relative}` : relative;
  // Progress entries are dated files too, and have neither of these sections.
  const hasSections = logsIn(logFolderAt(workspace, link)).some(
    ({ discovered, failed }) => discovered.length + failed.length > 0,
  );
  return kind === 'logs' || hasSections ? inspectLogs(workspace, link) : undefined;
}

/** Where the session has logs or questions now. */
export function placeInUse(session: Session, kind: string): string | undefined {
  if (kind === 'questions') {
    const { file, questions, mistakes } = loadQuestions(session);
    return questions.length + mistakes.length > 0 ? file : undefined;
  }
  const { folder, logs } = loadLogs(session);
  return logs.length === 0 ? undefined : folder.outside ? CLAUDE_LOGS : folder.name;
}
