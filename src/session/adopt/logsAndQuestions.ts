import path from 'node:path';
import { QUESTIONS_FILE } from '../../core/documents/questions/schema';
import { Refusal } from '../../core/refusal';
import { projectPath } from '../../store/documents/adoptedPath';
import { isFolder } from '../../store/documents/recordFiles';
import { realPath, statOf } from '../../store/files/disk';
import { confine, confineDocument, type Workspace } from '../../store/workspace';
import { CLAUDE_LOGS, logFolderAt } from '../logs/folder';
import type { SessionReader } from '../reader';
import { logsIn, problemsOfLogs } from '../reader/logs';
import { questionsIn } from '../reader/questions';
import { problemsOfQuestions } from '../retrospective/questions';
import type { Inspection } from './inspect';

/** What can be adopted and is no list of records. */
export const LOG_AND_QUESTION_KINDS = ['logs', 'questions'];

/** Whether the person means Claude Code's session logs: by the word, or by the folder's path. */
export const namesClaudeLogs = (workspace: Workspace, given: string, file: string): boolean =>
  given === CLAUDE_LOGS || realPath(file) === realPath(logFolderAt(workspace, CLAUDE_LOGS).dir);

function inspectLogs(workspace: Workspace, link: string): Inspection {
  const logs = logsIn(workspace, logFolderAt(workspace, link));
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
    path: projectPath(workspace, file),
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
export function inspectLogsOrQuestions(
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
  const relative = projectPath(workspace, file);
  if (kind === 'logs' && (!isFolder(file) || relative === ''))
    throw new Refusal(
      'invalid',
      `${relative || 'The project'} is no folder of logs.`,
      'Name the folder whose files are named like 2026-03-04_1420.md.',
    );
  if ((kind ?? 'logs') !== 'logs' || !isFolder(file) || relative === '') return undefined;
  const link = relative === CLAUDE_LOGS ? `./${relative}` : relative;
  // Progress entries are dated files too, and have neither of these sections.
  const hasSections = logsIn(workspace, logFolderAt(workspace, link)).some(
    ({ discovered, failed }) => discovered.length + failed.length > 0,
  );
  return kind === 'logs' || hasSections ? inspectLogs(workspace, link) : undefined;
}

/** Where the session has logs or questions now. */
export function placeInUse(session: SessionReader, kind: string): string | undefined {
  if (kind === 'questions') {
    const { file, questions, mistakes } = session.questions();
    return questions.length + mistakes.length > 0 ? file : undefined;
  }
  const { folder, logs } = session.logs();
  return logs.length === 0 ? undefined : folder.outside ? CLAUDE_LOGS : folder.name;
}
