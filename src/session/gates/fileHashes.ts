import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '../../core/text';
import { hasStamp, isSettled, stampOf, type Stamp } from '../../store/cache/stamp';
import { readCache, writeCache } from '../../store/cache/storage';
import { ifPossible, ifPresent } from '../../store/files/disk';
import type { WorkTree } from '../../store/git/workTree';
import type { Workspace } from '../../store/workspace';

export interface FileHash {
  readonly hash: string;
  /** Git would give the file this hash. Any other is ours, and covers the executable bit too. */
  readonly isGits: boolean;
  readonly isExecutable: boolean;
}

type Kept = readonly [Stamp, hash: string, isGits: boolean];

function ownHash(file: string, stats: fs.Stats): string {
  const hash = createHash('sha256').update(stats.isFile() ? `file ${stats.mode & 0o100} ` : 'link ');
  if (stats.isSymbolicLink()) return hash.update(fs.readlinkSync(file)).digest('hex').slice(0, 24);
  const descriptor = fs.openSync(file, 'r');
  try {
    const chunk = Buffer.allocUnsafe(Math.min(stats.size + 1, 1 << 20));
    for (let size; (size = fs.readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  } finally {
    fs.closeSync(descriptor);
  }
  return hash.digest('hex').slice(0, 24);
}

/**
 * A hash of each name that is a file or a link. `byGit.names` get git's own, unless they are links. A file is read again
 * only if its stamp has changed, or is too new to trust.
 */
export function hashFiles(
  workspace: Workspace,
  names: Iterable<string>,
  byGit?: { readonly git: WorkTree; readonly names: ReadonlySet<string> },
): Map<string, FileHash> {
  const cacheName = `${byGit ? 'changed' : 'content'}-${shortHash(workspace.tree)}`;
  const known = new Map(readCache(workspace, cacheName) as [string, Kept][] | undefined);
  const files = [...names].flatMap((name) => {
    const stats = ifPresent(() => fs.lstatSync(path.join(workspace.tree, name)));
    if (!stats?.isFile() && !stats?.isSymbolicLink()) return [];
    const [kept, isGits] = [known.get(name), stats.isFile() && byGit?.names.has(name) === true];
    const isKept = kept?.[2] === isGits && hasStamp(stats, kept[0]);
    return [{ name, stats, isGits, isTrusted: isSettled(stats), kept: isKept ? kept : undefined }];
  });
  const fresh = byGit?.git.hashes(files.flatMap(({ name, isGits, kept }) => (isGits && !kept ? name : [])));

  const [hashes, settled] = [new Map<string, FileHash>(), new Map<string, Kept>()];
  for (const { name, stats, isGits, isTrusted, kept } of files) {
    let hash = kept?.[1] ?? fresh?.get(name);
    if (!isGits) ifPossible(() => (hash ??= ownHash(path.join(workspace.tree, name), stats)));
    if (hash !== undefined && isTrusted) settled.set(name, kept ?? [stampOf(stats), hash, isGits]);
    // The stamp stands for a file that cannot be read.
    hashes.set(name, { hash: hash ?? stampOf(stats).join(':'), isGits, isExecutable: (stats.mode & 0o100) !== 0 });
  }
  if (settled.size !== known.size || [...settled].some(([name, entry]) => known.get(name) !== entry))
    writeCache(workspace, cacheName, [...settled]);
  return hashes;
}
