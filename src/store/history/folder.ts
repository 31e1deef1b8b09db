import fs from 'node:fs';
import path from 'node:path';
import { slugOf } from '../../core/documents/detailName';
import { shortHash } from '../../core/text';
import { makeFolder, replaceFile } from '../files/disk';
import { acquireLock, type LockOptions } from '../files/lock';
import type { Workspace } from '../workspace';

/** One project's history. It lies outside the project, where neither `git clean` nor `rm -rf store` reaches. */
export interface History extends LockOptions {
  readonly dir: string;
  /** The project's folder. */
  readonly root: string;
}

const OWNER_ONLY = { folder: 0o700, file: 0o600 };

export function historyOf({ userDir, root, neverWaits }: Workspace): History | undefined {
  if (userDir === undefined) return undefined;
  return { dir: path.join(userDir, 'history', `${slugOf(path.basename(root))}-${shortHash(root)}`), root, neverWaits };
}

export const hasHistory = ({ dir }: History): boolean => fs.existsSync(dir);

export const writePrivate = (file: string, content: string | Uint8Array): void =>
  replaceFile(file, content, OWNER_ONLY.file);

/** Every write to a history is made inside this. */
export async function whileLocked<T>(history: History, work: () => T): Promise<T> {
  if (!hasHistory(history)) {
    makeFolder(history.dir);
    for (const folder of [path.dirname(history.dir), history.dir]) fs.chmodSync(folder, OWNER_ONLY.folder);
  }
  const lock = await acquireLock(path.join(history.dir, 'history'), history);
  try {
    return work();
  } finally {
    lock.release();
  }
}
