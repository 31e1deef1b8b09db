import type fs from 'node:fs';

/** What changes whenever a file does, unless two changes fall within one tick of the file system's clock. */
export type Stamp = readonly [size: number, modified: number, changed: number, inode: number];

export const STAMP_LENGTH: Stamp['length'] = 4;

/** The coarsest such tick, that of FAT. */
const SETTLE_MS = 2000;

const NO_FILE = { size: -1, mtimeMs: 0, ctimeMs: 0, ino: 0 };

type Stats = Pick<fs.Stats, keyof typeof NO_FILE>;

export const stampOf = (stats: Stats = NO_FILE): Stamp => [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino];

/** The one comparison of every cache. `stamps` may hold many in a row, of which this file's is number `index`. */
export function hasStamp(stats: Stats = NO_FILE, stamps: ArrayLike<number> = [], index = 0): boolean {
  const at = index * STAMP_LENGTH;
  return (
    stats.size === stamps[at] &&
    stats.mtimeMs === stamps[at + 1] &&
    stats.ctimeMs === stamps[at + 2] &&
    stats.ino === stamps[at + 3]
  );
}

/** Whether any further change must show in the stamp. Until then, only the content tells. */
export const isSettled = (stats: Stats): boolean => Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > SETTLE_MS;
