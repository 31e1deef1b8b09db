import path from 'node:path';
import { Refusal } from '../../core/refusal';
import type { Stamp } from '../cache/stamp';
import { readJson } from '../files/disk';
import { writePrivate, type History } from './folder';
import { readChanges, type FileRole } from './log';

const FORMAT = 1;

export interface SeenFile extends FileRole {
  readonly version: string;
  /** Missing for a file that had changed in the last two seconds, which is then read again. */
  readonly stamp?: Stamp | undefined;
}

/** The store as history last saw it. The next change is whatever differs from this. */
export interface Latest {
  readonly format: number;
  /** The number of the next change. */
  next: number;
  readonly files: Record<string, SeenFile | undefined>;
  /** The number that it had when an agent last began a tool call that may change the store. */
  callFrom?: number;
  /** Where git's reflog stood. */
  reflog?: string | undefined;
  branch?: string | undefined;
  /** When old changes were last dropped, and how many changes and bytes have been kept since. */
  trimmed: { at: number; changes: number; bytes: number };
}

export const latestFile = ({ dir }: Pick<History, 'dir'>): string => path.join(dir, 'latest.json');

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
