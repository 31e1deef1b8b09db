import fs from 'node:fs';
import path from 'node:path';
import type { RecordName } from '../../core/history/recordChanges';
import { readIfPresent } from '../files/disk';
import type { Caller } from '../state/conversations';
import { writePrivate, type History } from './folder';

/** What a file is to the store. */
export interface FileRole {
  /** Missing for MEMORY.md, which all sessions share. */
  readonly session?: string | undefined;
  /** A document's kind, such as `tickets` or `plan`; `file` for any other Markdown; `state` for local state. */
  readonly kind: string;
}

export interface FileChange extends FileRole {
  /** Relative to the project, or absolute where it lies outside. */
  readonly file: string;
  /** The names of its two versions. One is missing where the file was not there. */
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  /** The records that it had before, and not after. */
  readonly lost?: readonly RecordName[];
  /** It went back to what git has, so its uncommitted edits are gone too. */
  readonly rolledBack?: boolean;
  /** It is still there with no text, as after a stray `>` or a crash. */
  readonly emptied?: boolean;
}

export interface Author {
  readonly by?: Caller | undefined;
  /** The action, where Carryover made the change. */
  readonly action?: string | undefined;
  /** The changes that this one took back. */
  readonly reverses?: readonly number[] | undefined;
  /** The agent's shell command that made it, by its short name. */
  readonly command?: string | undefined;
}

export interface Change extends Author {
  readonly number: number;
  /** When it was made, or else first seen, in milliseconds. */
  readonly at: number;
  /** What git's reflog shows. `switch` is any move to other commits: a checkout, merge, pull or rebase. */
  readonly git?: 'switch' | 'reset' | undefined;
  readonly branch?: string | undefined;
  readonly files: readonly FileChange[];
}

/** Names one version of one file, or its absence. */
export const versionKey = (file: string, version = ''): string => `${version} ${file}`;

const logFile = ({ dir }: History): string => path.join(dir, 'changes.jsonl');

/** A line begins with its line end, so that one that was cut short spoils no other. */
const lineOf = (change: Change): string => `\n${JSON.stringify(change)}`;

function parsed(line: string): Change[] {
  try {
    const change = JSON.parse(line) as Partial<Change> | null;
    return typeof change?.number === 'number' && Array.isArray(change.files) ? [change as Change] : [];
  } catch {
    return [];
  }
}

/** Oldest first. A writer that was killed leaves its number to the next, whose line then stands. */
export function readChanges(history: History): Change[] {
  const lines = (readIfPresent(logFile(history)) ?? '').split('\n').filter(Boolean);
  return [...new Map(lines.flatMap(parsed).map((change) => [change.number, change])).values()];
}

export function appendChanges(history: History, changes: readonly Change[]): void {
  if (!fs.existsSync(logFile(history))) writePrivate(logFile(history), '');
  fs.appendFileSync(logFile(history), changes.map(lineOf).join(''));
}

export const replaceChanges = (history: History, changes: readonly Change[]): void =>
  writePrivate(logFile(history), changes.map(lineOf).join(''));
