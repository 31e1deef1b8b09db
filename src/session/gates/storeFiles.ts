import fs from 'node:fs';
import path from 'node:path';
import { covers } from '../../core/globs';
import { readOrDerive } from '../../store/cache/derived';
import { namesIn, relativePath } from '../../store/files/disk';
import { FILE_NAMES, isSessionFolder, LOCAL_FOLDER, planFile } from '../../store/layout';
import { foldersInStore, listSessions } from '../../store/sessions';
import type { Workspace } from '../../store/workspace';
import { readerOf } from '../reader';

/** The folders of the sessions that have a plan, and all that those adopt. Kept, since a store may have hundreds. */
const plannedPlaces = (workspace: Workspace): { folders: string[]; adopted: string[] } =>
  readOrDerive(workspace, 'planned', (watch) => {
    watch(workspace.storeDir);
    for (const folder of foldersInStore(workspace)) watch(path.join(folder, FILE_NAMES.plan[0]));
    const sessions = listSessions(workspace).filter((session) => fs.existsSync(planFile(session)));
    return {
      folders: sessions.map(({ dir }) => path.basename(dir)),
      adopted: sessions
        .flatMap((session) => Object.values(readerOf(session).plan().plan.adopted))
        .flatMap((link) => (link ? [link.path.replace(/(?<=(?:^|\/)\.specops)\/.*/, '')] : [])),
    };
  });

/** How each path that may be the store's begins. macOS may have given git a Korean name in either form. */
export function storePlaces(workspace: Workspace): string[] {
  const places = [`${relativePath(workspace.root, workspace.storeDir)}/`, ...plannedPlaces(workspace).adopted];
  const starts = places.map((place) => place.replace(/^\.?\/|[*?{].*/g, ''));
  return [...new Set(starts.flatMap((start) => [start.normalize('NFC'), start.normalize('NFD')]))];
}

/** Whether a path in the tree is the store's. A web project's own code may lie in `store/` too, and is not. */
export function storeTest(workspace: Workspace): (file: string) => boolean {
  const { root, tree, storeDir } = workspace;
  const store = relativePath(root, storeDir);
  const { folders, adopted } = plannedPlaces(workspace);
  const ours = new Map([LOCAL_FOLDER, ...folders].map((name) => [name, true]));
  const isSession = (name: string): boolean => [tree, root].some((top) => isSessionFolder(path.join(top, store, name)));
  return (file) => {
    if (adopted.some((place) => covers(place, file))) return true;
    if (!file.startsWith(`${store}/`)) return false;
    const [name = ''] = file.slice(store.length + 1).split('/');
    if (!ours.has(name)) ours.set(name, isSession(name));
    return ours.get(name) === true || /\.(?:md|markdown|txt)$|\/\.git\w+$/i.test(file);
  };
}

/**
 * A pathspec that spares git walking thousands of detail files, unless some of the project's own code lies among them,
 * on disk or only among the `tracked` files.
 */
export function withoutStore(
  workspace: Workspace,
  isStore: (file: string) => boolean,
  tracked: readonly string[] = [],
): string[] {
  const store = relativePath(workspace.root, workspace.storeDir);
  const onDisk = namesIn(path.join(workspace.tree, store)).map((name) => `${store}/${name}`);
  const holdsNoCode = onDisk.concat(tracked.filter((file) => file.startsWith(`${store}/`))).every(isStore);
  return holdsNoCode ? [`:(exclude,literal)${store}`] : [];
}
