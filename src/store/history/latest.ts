import path from 'node:path';
import { Refusal } from '../../core/refusal';
import type { Stamp } from '../cache/stamp';
import { readJson } from '../files/disk';
import { writePrivate, type History } from './folder';
import { readChanges, type FileRole } from './log';

const FORMAT = 1;
const CROWDED_FROM = 200;

export interface SeenFile extends FileRole {
  readonly version: string;
  /** Missing for a file that had changed in the last two seconds, which is then read again. */
  readonly stamp?: Stamp | undefined;
  /** With no stamp: its `contentHash`, which tells that it is unchanged without loading `node:crypto`. */
  readonly content?: string | undefined;
}

type SeenFiles = Record<string, SeenFile | null | undefined>;

/** The store as history last saw it. The next change is whatever differs from this. */
export interface Latest {
  readonly format: number;
  /** The number of the next change. */
  next: number;
  /** Less most files of the crowded folders. `null` for one that is gone. */
  files: SeenFiles;
  /** Folders of so many files that a quick look passes over them, each with the role of its files. */
  crowded?: Record<string, FileRole | undefined> | undefined;
  /** The number that it had when an agent last began a tool call that may change the store. */
  callFrom?: number;
  /** Where git's reflog stood. */
  reflog?: string | undefined;
  branch?: string | undefined;
  /** When old changes were last dropped, and how many changes and bytes have been kept since. */
  trimmed: { at: number; changes: number; bytes: number };
}

export const latestFile = ({ dir }: Pick<History, 'dir'>): string => path.join(dir, 'latest.json');

const crowdFile = ({ dir }: History): string => path.join(dir, 'crowded.json');

/** `undefined` before the first look at a project, and where the file is damaged. */
export function readLatest(history: History): Latest | undefined {
  const latest: Partial<Latest> | undefined = readJson(latestFile(history));
  if ((latest?.format ?? 0) > FORMAT)
    throw new Refusal('unreadable', `${history.dir} was written by a later Carryover.`, 'Update Carryover.');
  return latest?.files && latest.trimmed && typeof latest.next === 'number' ? (latest as Latest) : undefined;
}

export const firstLatest = (history: History): Latest => ({
  format: FORMAT,
  next: (readChanges(history).at(-1)?.number ?? 0) + 1,
  files: {},
  trimmed: { at: 0, changes: 0, bytes: 0 },
});

export const writeLatest = (history: History, latest: Latest): void =>
  writePrivate(latestFile(history), JSON.stringify(latest));

export const folderOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf('/')));

/** With the files of the crowded folders. */
export const allSeen = (history: History, latest: Latest | undefined): SeenFiles => ({
  ...(latest?.crowded && readJson(crowdFile(history))),
  ...latest?.files,
});

/** For a `latest` that holds every file: moves those of the crowded folders to a file that a quick look does not read. */
export function setCrowdsAside(history: History, latest: Latest): void {
  const present = Object.entries(latest.files).flatMap(([file, seen]) => (seen ? [[file, seen] as const] : []));
  const [sizes, crowded] = [new Map<string, number>(), new Map<string, FileRole>()];
  for (const [file, { session, kind }] of present) {
    const folder = folderOf(file);
    sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
    if (kind === 'file' && (sizes.get(folder) ?? 0) >= CROWDED_FROM) crowded.set(folder, { session, kind });
  }
  const isAside = ([file, { kind }]: (typeof present)[number]): boolean =>
    kind === 'file' && crowded.has(folderOf(file));
  if (crowded.size > 0) writePrivate(crowdFile(history), JSON.stringify(Object.fromEntries(present.filter(isAside))));
  latest.files = Object.fromEntries(present.filter((entry) => !isAside(entry)));
  latest.crowded = crowded.size > 0 ? Object.fromEntries(crowded) : undefined;
}
