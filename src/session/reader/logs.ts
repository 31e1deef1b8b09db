import path from 'node:path';
import { dateOfLog, newestFirst, readLog, type LogContent, type LogReading } from '../../core/documents/logs/log';
import { LOG_INDEX_FILE, readLogIndex } from '../../core/documents/logs/logIndex';
import { readFrontMatter, textValue } from '../../core/markdown/frontMatter';
import { scan } from '../../core/markdown/page';
import { messageOf } from '../../core/refusal';
import { loadPlan } from '../../store/documents/plan';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { folderReader } from '../../store/documents/readFolder';
import { namesIn, relativePath, statOf } from '../../store/files/disk';
import { planFile } from '../../store/layout';
import { problemsIn, type Problem } from '../../store/problem';
import { listSessions, type Session } from '../../store/sessions';
import { confine, type Workspace } from '../../store/workspace';
import { logFolderAt, UNLABELLED_KEY, type LogFolder } from '../logs/folder';

export interface Log extends LogReading {
  /** The file's name, less `.md`. */
  readonly id: string;
  readonly date: string;
  readonly file: string;
}

export interface Logs {
  readonly folder: LogFolder;
  /** Newest first. */
  readonly logs: readonly Log[];
  /** How many there name no session, and have not been adopted. */
  readonly unadopted: number;
  readonly problems: readonly Problem[];
}

const readerIn = folderReader('logs', (text) => readLog(scan(text)));

/** Newest first. A file that cannot be read is an empty log with a problem. */
function readFolder(workspace: Workspace, { dir, name, bounds }: LogFolder): Log[] {
  const ids = namesIn(confine(bounds, dir)).flatMap((file) => (dateOfLog(file) ? file.slice(0, -'.md'.length) : []));
  const read = readerIn(workspace, dir, bounds);
  return ids.sort(newestFirst).map((id) => {
    const { value = readLog(scan('')), problems } = read(path.join(dir, `${id}.md`));
    const place = { id, date: dateOfLog(`${id}.md`) ?? '', file: `${name}/${id}.md` };
    return { ...value, problems: [...problems, ...value.problems], ...place };
  });
}

/** A log that someone else's tool wrote has its summary and commit count only in the index. */
function withIndex(folder: LogFolder, logs: Log[]): Log[] {
  if (logs.every(({ commits }) => commits !== undefined)) return logs;
  const page = readStoreFile(folder.bounds, path.join(folder.dir, LOG_INDEX_FILE), PAGES).value;
  const index = page && readLogIndex(page);
  return logs.map((log) => {
    const line = log.commits === undefined ? index?.get(log.id) : undefined;
    return line ? { ...log, commits: line.commits, summary: line.summary || log.summary } : log;
  });
}

/** Whoever they belong to. */
export const logsIn = (workspace: Workspace, folder: LogFolder): Log[] =>
  withIndex(folder, readFolder(workspace, folder));

export const problemsOfLogs = (logs: readonly Log[]): Problem[] =>
  logs.flatMap(({ file, problems }) => problemsIn(file, problems));

function logFolderOf(session: Session): LogFolder {
  const { workspace } = session;
  const link = loadPlan(session).plan.adopted.logs;
  if (link) return logFolderAt(workspace, link.path);
  return { ...logFolderAt(workspace, relativePath(workspace.root, path.join(session.dir, 'logs'))), shared: false };
}

/** What the plan says, else whether no other session points at the folder: with two, it would be a guess. */
function takesUnlabelled(session: Session, folder: LogFolder): boolean {
  const page = readStoreFile(session.workspace, planFile(session), PAGES).value;
  const stated = page && textValue(readFrontMatter(page).data[UNLABELLED_KEY]);
  if (stated) return /^(?:yes|true|예)$/i.test(stated);
  return listSessions(session.workspace).every(
    (other) => other.id === session.id || logFolderOf(other).dir !== folder.dir,
  );
}

/** Tells the session's own logs from the others in its folder. */
function ownerTest(session: Session, folder: LogFolder): (log: LogContent) => boolean {
  let unlabelled: boolean | undefined;
  return ({ session: label, project }) => {
    if (!folder.shared) return true;
    if (label === undefined) return (unlabelled ??= takesUnlabelled(session, folder));
    // Claude Code gives two paths that differ only in Korean letters one folder.
    return (
      label.normalize('NFC') === session.id &&
      (!folder.outside || (project ?? session.workspace.root) === session.workspace.root)
    );
  };
}

export function readLogs(session: Session): Logs {
  const folder = logFolderOf(session);
  try {
    const all = readFolder(session.workspace, folder);
    const isOwn = ownerTest(session, folder);
    const logs = withIndex(folder, all.filter(isOwn));
    const unadopted = all.filter((log) => log.session === undefined && !isOwn(log)).length;
    const isGone = folder.shared && !folder.outside && !statOf(folder.dir);
    const gone = isGone ? [{ file: folder.name, line: 1, message: 'The adopted folder of logs does not exist.' }] : [];
    return { folder, logs, unadopted, problems: [...gone, ...problemsOfLogs(logs)] };
  } catch (error) {
    const message = messageOf(error).replace('\n', ' ');
    return { folder, logs: [], unadopted: 0, problems: [{ file: folder.name, line: 1, message }] };
  }
}
