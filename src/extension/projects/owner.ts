import type * as vscode from 'vscode';
import { isInside, realPath, relativePath } from '../../store/files/disk';
import { listSessions, type Session } from '../../store/sessions';
import { documentPaths, isWatchedInStore } from '../../store/watchPaths';
import type { Project } from './project';
import type { Projects } from './projects';

export interface InSession {
  readonly project: Project;
  readonly session: Session;
}

/** The session that a file belongs to. Of several that adopted it, the selected one. */
export function ownerOf(projects: Projects, uri: vscode.Uri): InSession | undefined {
  if (uri.scheme !== 'file') return undefined;
  const file = realPath(uri.fsPath);
  const candidates = projects
    .all()
    .filter(({ workspace }) => isInside(workspace.root, file) || isInside(workspace.tree, file))
    .flatMap((project) => listSessions(project.workspace).map((session) => ({ project, session })));

  const home = candidates.find(({ session }) => isInside(realPath(session.dir), file));
  if (home) return isWatchedInStore(relativePath(realPath(home.project.workspace.storeDir), file)) ? home : undefined;
  const adopters = candidates.filter(({ session }) => documentPaths(session).some((path) => isInside(path, file)));
  return adopters.find(({ session }) => session.dir === projects.selection()?.session?.dir) ?? adopters[0];
}
