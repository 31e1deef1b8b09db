import fs from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../../core/limits';
import { VERSION } from '../../core/version';
import { readJson, replaceFile } from '../files/disk';
import { LOCAL_FOLDER } from '../layout';
import { prepareState } from '../state/folder';
import { confine, type Workspace } from '../workspace';
import { contentHash } from './hash';

/** A file or folder, its stamp, and its content's hash if it changed so lately that the stamp could miss another change. */
type Source = [path: string, stamp: string, hash?: string];

interface Stored<T> {
  /** A cache that was copied with the project, or made by another release, is not ours. */
  readonly owner: string;
  readonly sources: Source[];
  readonly value: T;
}

const SETTLE_MS = 2000;

const fileOf = ({ storeDir }: Workspace, name: string): string =>
  path.join(storeDir, LOCAL_FOLDER, 'cache', `${name}.json`);

const ownerOf = ({ storeDir }: Workspace): string => `${VERSION} ${storeDir}`;

function statsOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

const stampOf = (stats: fs.Stats | undefined): string =>
  stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}:${stats.ino}` : '';

const isSettled = (stats: fs.Stats | undefined): boolean => !stats || Date.now() - stats.ctimeMs > SETTLE_MS;

function hashOf(file: string, stats: fs.Stats | undefined): string {
  try {
    if (stats?.isDirectory()) return contentHash(Buffer.from(fs.readdirSync(file).join('/')));
    return stats?.isFile() && stats.size <= LIMITS.fileBytes ? contentHash(fs.readFileSync(file)) : '';
  } catch {
    return '';
  }
}

/** The value that `derive` stored, if none of its sources has changed since. */
export function readDerived(workspace: Workspace, name: string): unknown {
  const stored = readJson(fileOf(workspace, name)) as Stored<unknown> | undefined;
  if (stored?.owner !== ownerOf(workspace)) return undefined;
  let hasSettled = false;
  for (const source of stored.sources) {
    const [file, stamp, hash] = source;
    const stats = statsOf(file);
    if (stampOf(stats) !== stamp) return undefined;
    if (hash === undefined) continue;
    const settled = isSettled(stats);
    if (hashOf(file, stats) !== hash) return undefined;
    if (settled) source.length = 2;
    hasSettled ||= settled;
  }
  if (hasSettled) store(workspace, name, stored);
  return stored.value;
}

/** Computes a value and keeps it. `compute` names each file or folder to `watch` before it reads it. */
export function derive<T>(workspace: Workspace, name: string, compute: (watch: (file: string) => void) => T): T {
  const sources = new Map<string, Source>();
  const value = compute((file) => {
    if (sources.has(file)) return;
    const stats = statsOf(file);
    sources.set(file, isSettled(stats) ? [file, stampOf(stats)] : [file, stampOf(stats), hashOf(file, stats)]);
  });
  store(workspace, name, { owner: ownerOf(workspace), sources: [...sources.values()], value });
  return value;
}

function store(workspace: Workspace, name: string, stored: Stored<unknown>): void {
  try {
    prepareState(workspace);
    replaceFile(confine(workspace, fileOf(workspace, name)), JSON.stringify(stored));
  } catch {
    // A cache that cannot be written costs only time.
  }
}
