import path from 'node:path';
import { readerOf, type SessionReader } from '../../session/reader';
import { adoptedPath, projectPath } from '../../store/documents/adoptedPath';
import { isInside, realPath, resolveName } from '../../store/files/disk';
import { listSessions, sessionAt } from '../../store/sessions';
import type { Context } from '../context';

export const FIRST_SESSION = 'main';

/** The file that a typed path means. In a linked worktree, that is the copy which the session would read. */
export function fileOf({ workspace, cwd }: Context, given: string): string {
  const inProject = (file: string): boolean => isInside(workspace.tree, file) || isInside(workspace.root, file);
  const typed = resolveName(realPath(cwd), given);
  const file = inProject(typed) ? typed : realPath(typed);
  return inProject(file) ? adoptedPath(workspace, projectPath(workspace, file)) : path.resolve(file);
}

/** The session that is to get the records. It need not exist yet. */
export function targetOf(context: Context): SessionReader {
  const { workspace, sessionId } = context;
  if (sessionId !== undefined) return readerOf(sessionAt(workspace, sessionId));
  return listSessions(workspace).length === 0 ? readerOf(sessionAt(workspace, FIRST_SESSION)) : context.session();
}
