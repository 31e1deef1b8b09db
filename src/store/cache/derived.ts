import fs from 'node:fs';
import { LIMITS } from '../../core/limits';
import type { Workspace } from '../workspace';
import { contentHash } from './hash';
import { putOnShelf, takeFromShelf } from './shelf';
import { hasStamp, isSettled, stampOf, type Stamp } from './stamp';

/** A file or folder, its stamp if it exists, and its content's hash if the stamp could still miss another change. */
type Source = [path: string, stamp: Stamp | null, hash?: string];

interface Stored {
  readonly sources: Source[];
  readonly value: unknown;
}

const IF_PRESENT = { throwIfNoEntry: false };

function statsOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, IF_PRESENT);
  } catch {
    return undefined;
  }
}

function hashOf(file: string, stats: fs.Stats): string {
  try {
    if (stats.isDirectory()) return contentHash(Buffer.from(fs.readdirSync(file).join('/')));
    return stats.isFile() && stats.size <= LIMITS.fileBytes ? contentHash(fs.readFileSync(file)) : '';
  } catch {
    return '';
  }
}

/** The value that `derive` stored, if none of its sources has changed since. */
export function readDerived(workspace: Workspace, name: string): unknown {
  const stored = takeFromShelf(workspace, name) as Stored | undefined;
  let hasSettled = false as boolean;
  const isUnchanged = (source: Source): boolean => {
    const stats = statsOf(source[0]);
    if (!stats) return source[1] === null;
    if (!hasStamp(stats, source[1])) return false;
    if (source[2] === undefined) return true;
    const settled = isSettled(stats);
    if (hashOf(source[0], stats) !== source[2]) return false;
    if (settled) source.length = 2;
    hasSettled ||= settled;
    return true;
  };
  if (!stored?.sources.every(isUnchanged)) return undefined;
  if (hasSettled) putOnShelf(workspace, name, stored);
  return stored.value;
}

/** Computes a value and keeps it. `compute` names each file or folder to `watch` before it reads it. */
export function derive<T>(workspace: Workspace, name: string, compute: (watch: (file: string) => void) => T): T {
  const sources = new Map<string, Source>();
  const value = compute((file) => {
    if (sources.has(file)) return;
    const stats = statsOf(file);
    if (!stats) sources.set(file, [file, null]);
    else sources.set(file, isSettled(stats) ? [file, stampOf(stats)] : [file, stampOf(stats), hashOf(file, stats)]);
  });
  putOnShelf(workspace, name, { sources: [...sources.values()], value } satisfies Stored);
  return value;
}
