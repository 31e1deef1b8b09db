import path from 'node:path';
import { dateOfLog, newestFirst, readLog, type LogReading } from '../../../core/documents/logs/log';
import { LOG_INDEX_FILE, readLogIndex } from '../../../core/documents/logs/logIndex';
import { scan } from '../../../core/markdown/page';
import { messageOf, Refusal } from '../../../core/refusal';
import { isWorthShelving, putOnShelf, takeFromShelf } from '../../cache/shelf';
import { hasStamp, isSettled, stampOf, type Stamp } from '../../cache/stamp';
import { PAGES, readStoreFile } from '../../documents/readFile';
import { FileCache } from '../../files/cache';
import { namesIn, statOf } from '../../files/disk';
import { problemsIn, type Problem } from '../../problem';
import type { Session } from '../../sessions';
import { confine } from '../../workspace';
import { logFolderOf, ownerTest, type LogFolder } from './folder';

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

const READINGS = new FileCache((text) => readLog(scan(text)));

type Shelved = [Stamp, Log];

/** Newest first. */
function idsIn({ dir, bounds }: LogFolder): string[] {
  return namesIn(confine(bounds, dir))
    .flatMap((name) => (dateOfLog(name) ? name.slice(0, -'.md'.length) : []))
    .sort(newestFirst);
}

/** A file that cannot be read is an empty log with a problem. */
function readOne(folder: LogFolder, id: string): Log {
  const { value = readLog(scan('')), problems } = readStoreFile(
    folder.bounds,
    path.join(folder.dir, `${id}.md`),
    READINGS,
  );
  const all = [...problems, ...value.problems];
  return { ...value, problems: all, id, date: dateOfLog(`${id}.md`) ?? '', file: `${folder.name}/${id}.md` };
}

/** Parses only the logs that are new or changed, so that a year of them does not slow a briefing. */
function readShelved(session: Session, folder: LogFolder, ids: readonly string[]): Log[] {
  const name = `${session.id}/logs`;
  const shelved = (ids.length > 0 ? takeFromShelf(session.workspace, name) : undefined) as Shelved[] | undefined;
  const known = new Map(shelved?.map((entry) => [entry[1].file, entry]));
  const settled: Shelved[] = [];
  let missed = 0;
  const logs = ids.map((id) => {
    const stats = statOf(`${folder.dir}${path.sep}${id}.md`);
    const [stamp, kept] = known.get(`${folder.name}/${id}.md`) ?? [];
    const log = stats && kept && hasStamp(stats, stamp) ? kept : readOne(folder, id);
    if (!stats || !isSettled(stats)) return log;
    settled.push([stampOf(stats), log]);
    if (log !== kept) missed++;
    return log;
  });
  if (isWorthShelving(missed, ids.length)) putOnShelf(session.workspace, name, settled);
  return logs;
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
export const logsIn = (folder: LogFolder): Log[] =>
  withIndex(
    folder,
    idsIn(folder).map((id) => readOne(folder, id)),
  );

export const problemsOfLogs = (logs: readonly Log[]): Problem[] =>
  logs.flatMap(({ file, problems }) => problemsIn(file, problems));

export function loadLogs(session: Session): Logs {
  const folder = logFolderOf(session);
  try {
    const all = readShelved(session, folder, idsIn(folder));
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

/** The session's logs, newest first, each read only when it is asked for. */
export function* latestLogs(session: Session, folder: LogFolder): Generator<Log> {
  const isOwn = ownerTest(session, folder);
  for (const id of idsIn(folder)) {
    const log = readOne(folder, id);
    if (isOwn(log)) yield log;
  }
}

/** With no id, the newest. */
export function findLog(session: Session, id: string | undefined): Log {
  const { logs } = loadLogs(session);
  const log = id === undefined ? logs[0] : logs.find((other) => other.id === id.replace(/\.md$/, ''));
  if (log) return log;
  throw new Refusal(
    'not-found',
    `No log${id === undefined ? '' : ` ${id}`} in session "${session.id}".`,
    logs.length > 0 ? 'Run "carryover log list" to see them all.' : 'Run "carryover wrap" to write one.',
  );
}
