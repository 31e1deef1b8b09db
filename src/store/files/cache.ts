import type fs from 'node:fs';
import { statOf } from './disk';
import { decode, type Decoded } from './encoding';
import { readBytes } from './read';

export interface Parsed<T> {
  readonly value: T;
  readonly fault: Decoded['fault'];
}

/** Within this time of a change, a second change could leave every timestamp the same. */
const SETTLE_MS = 2000;
const MAX_FILES = 30_000;

const stampOf = (stats: fs.Stats): string => `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}:${stats.ino}`;

/** Parses files, and for as long as one is unchanged returns the very same value. */
export class FileCache<T> {
  private readonly files = new Map<string, { stamp: string | undefined; text: string; parsed: Parsed<T> }>();

  constructor(private readonly parse: (text: string) => T) {}

  read(file: string): Parsed<T> | undefined {
    const stats = statOf(file);
    const known = this.files.get(file);
    if (stats && known?.stamp === stampOf(stats)) return known.parsed;

    const settled = stats && Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > SETTLE_MS;
    const bytes = readBytes(file, stats);
    this.files.delete(file);
    if (!bytes) return undefined;
    const { text, fault } = decode(bytes);
    const parsed = { value: known?.text === text ? known.parsed.value : this.parse(text), fault };
    this.files.set(file, { stamp: settled ? stampOf(stats) : undefined, text, parsed });
    if (this.files.size > MAX_FILES) this.files.delete(this.files.keys().next().value ?? '');
    return parsed;
  }

  /** For a writer, who has read the text afresh under the lock. */
  parseText(file: string, text: string): T {
    const known = this.files.get(file);
    return known?.text === text ? known.parsed.value : this.parse(text);
  }
}
