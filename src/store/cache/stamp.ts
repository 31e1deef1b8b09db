import type fs from 'node:fs';

/** What changes whenever a file does, unless two changes fall within one tick of the file system's clock. */
export type Stamp = readonly [size: number, modified: number, changed: number, inode: number];

export const STAMP_LENGTH: Stamp['length'] = 4;

/** The coarsest such tick, that of FAT. */
const SETTLE_MS = 2000;

export const stampOf = (stats: fs.Stats): Stamp => [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino];

export const hasStamp = (stats: fs.Stats, stamp: Stamp | null | undefined): boolean =>
  stats.size === stamp?.[0] && stats.mtimeMs === stamp[1] && stats.ctimeMs === stamp[2] && stats.ino === stamp[3];

/** Whether any further change must show in the stamp. Until then, only the content tells. */
export const isSettled = (stats: fs.Stats): boolean => Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > SETTLE_MS;
