import path from 'node:path';
import { closestWord } from '../core/closestWord';
import { Refusal } from '../core/refusal';
import { checkSessionId, sessionIdFault } from '../core/sessionId';
import { isInside, namesIn, realPath, resolveName, statOf } from './files/disk';
import { FILE_NAMES, isSessionFolder } from './layout';
import { confine, type Workspace } from './workspace';

/** Where a session is. What it holds is read through a `SessionReader`. */
export interface Session {
  readonly workspace: Workspace;
  readonly id: string;
  readonly dir: string;
  /** Called after each write to the session, so that a reader drops what it has read. */
  forget?(): void;
}

/** Those that are sessions, or could become one. */
export const foldersInStore = ({ storeDir }: Workspace): string[] =>
  namesIn(storeDir)
    .filter((name) => !name.startsWith('.'))
    .map((name) => path.join(storeDir, name))
    .filter((folder) => !isFile(folder));

function isFile(file: string): boolean {
  try {
    return statOf(file)?.isFile() === true;
  } catch {
    return false;
  }
}

export function listSessions(workspace: Workspace): Session[] {
  return namesIn(workspace.storeDir).flatMap((name) => {
    const dir = path.join(workspace.storeDir, name);
    const usable = !sessionIdFault(name) && isSessionFolder(dir) && isInside(workspace.root, realPath(dir));
    return usable ? [{ workspace, id: name.normalize('NFC'), dir }] : [];
  });
}

/** Where the session is, or would be. */
export function sessionAt(workspace: Workspace, id: string): Session {
  const name = checkSessionId(id);
  const dir = resolveName(workspace.storeDir, name);
  confine(workspace, dir);
  return { workspace, id: name, dir };
}

export function findSession(workspace: Workspace, id: string): Session | undefined {
  if (sessionIdFault(id)) return undefined;
  const session = sessionAt(workspace, id);
  return isSessionFolder(session.dir) ? session : undefined;
}

export function requireSession(workspace: Workspace, id: string): Session {
  const session = findSession(workspace, checkSessionId(id));
  if (session) return session;
  const near = closestWord(
    id,
    listSessions(workspace).map((other) => other.id),
  );
  const message = `No session "${id}" in ${workspace.storeDir}.${near ? ` Closest: ${near}.` : ''}`;
  throw new Refusal(
    'no-session',
    message,
    'Run "carryover session list" to see them all, or "carryover session new ID" to make one.',
  );
}

/** When one of its own documents last changed, in milliseconds. */
export function lastActivity(session: Session): number {
  const times = Object.values(FILE_NAMES)
    .flat()
    .map((name) => statOf(path.join(session.dir, name))?.mtimeMs ?? 0);
  return Math.max(...times);
}
