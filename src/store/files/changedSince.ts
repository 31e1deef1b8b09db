import fs from 'node:fs';
import path from 'node:path';
import { covers } from '../../core/globs';
import { ifPresent } from './disk';

export interface Changed {
  readonly files: string[];
  /** Something in each was added, renamed or removed. */
  readonly folders: string[];
}

/** Beyond these a hook would be felt. Folders are searched from the top down. */
const MAX_FOLDERS = 300;
const MAX_FILES = 3000;
const PASSED_OVER = new Set(['.git', 'node_modules', '.venv']);

/** What the globs cover below `top`, and has changed since that time of the file system's clock. */
export function changedSince(top: string, globs: readonly string[], time: number): Changed {
  const changed: Changed = { files: [], folders: [] };
  const statsOf = (name: string): fs.Stats | undefined => fs.lstatSync(path.join(top, name), { throwIfNoEntry: false });
  const isNew = (name: string): boolean => (statsOf(name)?.ctimeMs ?? 0) >= time;
  let files = 0;
  for (const glob of globs) {
    const root = glob.replace(/^\.?\//, '').replace(/(?:^|\/)[^/]*[*?{].*|\/$/s, '');
    const stats = root.split('/').includes('..') ? undefined : ifPresent(() => statsOf(root));
    if (!stats && isNew(path.posix.dirname(root))) changed.folders.push(path.posix.dirname(root));
    if (stats && !stats.isDirectory() && isNew(root)) changed.files.push(root);
    const queue = stats?.isDirectory() ? [root] : [];
    for (const folder of queue) {
      if (isNew(folder)) changed.folders.push(folder || '.');
      for (const entry of ifPresent(() => fs.readdirSync(path.join(top, folder), { withFileTypes: true })) ?? []) {
        const name = folder ? `${folder}/${entry.name}` : entry.name;
        if (entry.isDirectory() && queue.length < MAX_FOLDERS && !PASSED_OVER.has(entry.name)) queue.push(name);
        else if (!entry.isDirectory() && covers(glob, name) && files++ < MAX_FILES && isNew(name))
          changed.files.push(name);
      }
    }
  }
  return changed;
}
