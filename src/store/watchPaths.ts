import path from 'node:path';
import { locateDocument, locateLogs, locateQuestions } from './documents/locate';
import { outlineFiles } from './documents/outline';
import { loadPlan } from './documents/plan';
import { recordFoldersOf } from './documents/recordFiles';
import { isInside, realPath } from './files/disk';
import { FILE_NAMES, LOCAL_FOLDER, TEMPS_FOLDER, type DocumentName } from './layout';
import { listSessions, type Session } from './sessions';
import type { Workspace } from './workspace';

/** Real paths of files and folders, each with the ids of the sessions that read it. */
export type OutsidePaths = ReadonlyMap<string, readonly string[]>;

const LOCK_OR_STAGED = /^\..+\.lock(?:-|$)|\.tmp$/;

/** `relative` is below the store, with forward slashes. */
export function isWatchedInStore(relative: string): boolean {
  const names = relative.split('/');
  if (names.some((name) => LOCK_OR_STAGED.test(name) || name === '.git' || name === 'node_modules')) return false;
  const [first, second] = names;
  return first === LOCAL_FOLDER ? second === undefined || second === 'state' : second !== TEMPS_FOLDER;
}

export function placeInStore(relative: string): { session?: string; isState?: true } {
  const [first = '', second] = relative.split('/');
  if (first === LOCAL_FOLDER) return { isState: true };
  const isProjectWide = first === '' || (second === undefined && first.endsWith('.md'));
  return isProjectWide ? {} : { session: first.normalize('NFC') };
}

/** Where a session's documents and detail folders really are, whether or not they exist. */
export function documentPaths(session: Session, names = Object.keys(FILE_NAMES) as DocumentName[]): string[] {
  return names.flatMap((name) => {
    const location = locateDocument(session, name);
    const details = name === 'tickets' || name === 'decisions' ? [path.join(path.dirname(location.file), name)] : [];
    return [...recordFoldersOf(location), ...details].map(realPath);
  });
}

/** What sessions read from beyond their own folders, by adoption or through a link. */
export function outsidePaths(workspace: Workspace): OutsidePaths {
  const storeDir = realPath(workspace.storeDir);
  const paths = new Map<string, string[]>();
  for (const session of listSessions(workspace)) {
    const own = path.join(storeDir, path.basename(session.dir));
    const { follows } = loadPlan(session).plan;
    const followed = follows ? outlineFiles(workspace, follows.path) : [];
    const others = [locateLogs(session), locateQuestions(session), ...followed].map(realPath);
    for (const file of [...documentPaths(session), ...others]) {
      if ([workspace.root, workspace.tree].some((top) => isInside(top, file)) && !isInside(own, file))
        paths.set(file, [...(paths.get(file) ?? []), session.id]);
    }
  }
  return paths;
}
