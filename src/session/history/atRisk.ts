import path from 'node:path';
import { covers } from '../../core/globs';
import type { Discard } from '../../core/history/destructive';
import { listTypesOf } from '../../core/history/listTypes';
import { dropsChange, recordsSetBack } from '../../core/history/staleCopy';
import type { FileWrite } from '../../core/tools/call';
import { isInside, relativePath } from '../../store/files/disk';
import { decode } from '../../store/files/encoding';
import { readBytes } from '../../store/files/read';
import { ancestorsOf, isRepository } from '../../store/git/checkout';
import { uncommittedFiles } from '../../store/git/files';
import { historyOf } from '../../store/history/folder';
import { readChanges, type Change } from '../../store/history/log';
import { committedVersions } from '../../store/history/reflog';
import type { Workspace } from '../../store/workspace';
import { changedRecords, differencesOf, type ChangedRecord } from './describe';
import { keptFiles } from './files';

/** Each costs a parse of the document. */
const COMPARED_CHANGES = 20;

const repositoryOf = (folder: string): string | undefined => ancestorsOf(folder).find(isRepository);

/** Tells whether a command reaches a file of the project. `resolve` makes one of the command's paths absolute. */
export function reachOf(
  { root }: Workspace,
  { repository, paths, except }: Discard,
  resolve: (path: string) => string,
): (file: string) => boolean {
  if (repository !== undefined && repositoryOf(resolve(repository)) !== repositoryOf(root)) return () => false;
  const coveredBy = (globs: readonly string[]) => {
    const places = globs.map(resolve);
    // To git, a star matches slashes too.
    const patterns = places.map((place) =>
      relativePath(root, place).replace(/(?<=^|\/)\*\./, repository ? '**/*.' : '$&'),
    );
    const isAll = places.some((place) => isInside(place, root));
    return (file: string): boolean => isAll || patterns.some((pattern) => covers(pattern, file));
  };
  const [isNamed, isSpared] = [coveredBy(paths), coveredBy(except)];
  return (file) => (paths.length === 0 || isNamed(file)) && !isSpared(file);
}

/** The records that the command would throw away, and that no commit holds as they are. */
export function uncommittedRecords(workspace: Workspace, discard: Discard, resolve: (path: string) => string) {
  const { root } = workspace;
  const reaches = reachOf(workspace, discard, resolve);
  const reached = [...keptFiles(workspace)].filter(([file]) => reaches(file));
  if (reached.length === 0) return [];
  const store = relativePath(root, workspace.storeDir);
  const states = uncommittedFiles(root, [...new Set(reached.map(([file, { adopted }]) => (adopted ? file : store)))]);
  const taken = reached.filter(([file]) => {
    if (!states) return discard.repository === undefined;
    const state = states.get(file.normalize());
    return state !== undefined && discard.takes.includes(state);
  });
  if (taken.length === 0) return [];
  const committed = committedVersions(
    root,
    ['HEAD'],
    taken.map(([file]) => file),
  );
  const differences = taken.flatMap(([file, { session, kind }]) => {
    const after = readBytes(path.join(root, file));
    return after ? [{ file, session, kind, before: committed('HEAD', file), after }] : [];
  });
  return changedRecords(differences).filter(({ change }) => change !== 'removed');
}

/**
 * What a write of a whole file would drop or set back, as one from a stale copy does. `isOthers` picks the changes that
 * its author may have missed.
 */
export function setBackBy(
  workspace: Workspace,
  { path: file, added: next, removed: now }: FileWrite,
  isOthers: (change: Change) => boolean,
): ChangedRecord[] {
  const [role, history] = [keptFiles(workspace).get(file), historyOf(workspace)];
  if (!role) return [];
  const { session, kind } = role;
  const theirs = (history ? readChanges(history).filter(isOthers) : []).flatMap(({ files }) =>
    files.filter((changed) => changed.file === file && changed.before && changed.after),
  );
  const earlier = (history ? differencesOf(history, { files: theirs.slice(-COMPARED_CHANGES) }) : []).flatMap(
    ({ before, after }) => (before && after ? [{ before: decode(before).text, after: decode(after).text }] : []),
  );
  const records = listTypesOf({ kind, file }, now).flatMap((type) =>
    recordsSetBack(type, { now, next }, earlier).map((record) => ({ kind: type.noun, session, file, ...record })),
  );
  if (records.length > 0) return records;
  const isStale = earlier.some((change) => dropsChange(change, now, next));
  return isStale ? [{ kind: 'file', session, file, id: file, title: '', change: 'changed' }] : [];
}
