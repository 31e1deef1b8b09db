import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { errorCode, isInside, realPath, relativePath } from '../../store/files/disk';
import { recordWrites, type Written } from '../../store/files/recording';
import { hasHistory, historyOf, type History } from '../../store/history/folder';
import { keepOutsideChanges, keepOwnChange, nameIn, type Write } from '../../store/history/keep';
import { folderOf, readLatest } from '../../store/history/latest';
import type { Author, Change } from '../../store/history/log';
import { LOCAL_FOLDER } from '../../store/layout';
import { hasStore, type Workspace } from '../../store/workspace';
import { keptFiles } from './files';

/** A history that cannot be written, as in an agent's sandbox, must not fail the work. The next look sees the change. */
export async function unlessUnwritable<T>(keep: () => Promise<T>): Promise<T | undefined> {
  try {
    return await keep();
  } catch (error) {
    if (error instanceof Refusal || errorCode(error) !== undefined) return undefined;
    throw error;
  }
}

/**
 * Keeps whatever anyone has changed since the last look. Gives the number of the next change, if history is kept. A
 * `quick` look passes over folders of hundreds of files, unless git has been at work.
 */
export async function catchUp(workspace: Workspace, { quick = false } = {}): Promise<number | undefined> {
  const history = historyOf(workspace);
  if (!history || (!hasStore(workspace) && !hasHistory(history))) return undefined;
  return unlessUnwritable(() =>
    keepOutsideChanges(history, (isPassedOver) => keptFiles(workspace, undefined, isPassedOver), quick),
  );
}

export interface Keeping {
  /** Asked once the work is done. */
  readonly author: () => Author;
  /** For Undo: told the change, or `undefined` if it could not be kept. With this, one of local state alone is kept too. */
  readonly onKept?: ((change: Change | undefined) => void) | undefined;
}

/** Keeps all that `work` writes as one change, also where it fails halfway. */
export async function withHistory<T>(workspace: Workspace, keeping: Keeping, work: () => T | Promise<T>): Promise<T> {
  const since = (await catchUp(workspace, { quick: true })) ?? 1;
  const written: Written[] = [];
  try {
    return await recordWrites(written, work);
  } finally {
    if (written.length > 0) await keep(workspace, written, keeping, since);
  }
}

async function keep(workspace: Workspace, written: readonly Written[], { author, onKept }: Keeping, since: number) {
  const history = historyOf(workspace);
  const outcome =
    history &&
    (await unlessUnwritable(async () => {
      const writes = withRoles(workspace, history, written);
      const isWanted = writes.some(({ isKept, kind }) => isKept || (onKept && kind === 'state'));
      return isWanted ? keepOwnChange(history, writes, author(), since) : 'nothing';
    }));
  if (outcome !== 'nothing') onKept?.(outcome);
}

/** The local state that the person sets. The rest is never kept: it may hold their words, which they can have forgotten. */
const CHOICES = /\/(?:binding\.json|claim\.json|budget\.jsonl|inbox\.txt|(?:checkouts|inbox|offers)\/[^/]+)$/;

/** Less such files as an agent's settings, which are no part of the store. */
function withRoles(workspace: Workspace, history: History, all: readonly Written[]): Write[] {
  const store = realPath(workspace.storeDir);
  const isLocal = (file: string): boolean => isInside(path.join(store, LOCAL_FOLDER), file);
  const written = all.filter(({ file }) => !isLocal(file) || CHOICES.test(relativePath(store, file)));
  if (written.every(({ file }) => isLocal(file)))
    return written.map((one) => ({ ...one, kind: 'state', isKept: false }));
  const { files: known, crowded } = readLatest(history) ?? {};
  const kept = keptFiles(workspace, undefined, (folder) => crowded?.[folder] !== undefined);
  return written.flatMap((write): Write[] => {
    const name = nameIn(history, write.file);
    const role = kept.get(name) ?? known?.[name] ?? crowded?.[folderOf(name)];
    if (role) return [{ ...write, session: role.session, kind: role.kind, isKept: true }];
    // What else lies in the store is generated, and counts as state.
    if (isInside(store, write.file)) return [{ ...write, kind: 'state', isKept: false }];
    return /\.md$/i.test(write.file) ? [{ ...write, kind: 'file', isKept: false }] : [];
  });
}
