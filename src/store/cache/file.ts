import { statOf } from '../files/disk';
import { decode, type Decoded } from '../files/encoding';
import { readBytes } from '../files/read';
import type { Workspace } from '../workspace';
import { hasStamp, isSettled, stampOf, type Stamp } from './stamp';

export interface Parsed<T> {
  readonly value: T;
  readonly fault: Decoded['fault'];
}

/** Where a text comes from, and what was made of the file before it changed. */
export interface Source<T> {
  readonly workspace: Workspace;
  readonly file: string;
  readonly earlier: T | undefined;
}

const MAX_FILES = 30_000;

/** Parses files, and for as long as one is unchanged returns the very same value. */
export class FileCache<T> {
  private readonly files = new Map<string, { stamp: Stamp | undefined; text: string; parsed: Parsed<T> }>();

  constructor(private readonly parse: (text: string, source: Source<T>) => T) {}

  read(workspace: Workspace, file: string): Parsed<T> | undefined {
    const stats = statOf(file);
    const known = this.files.get(file);
    if (stats && known && hasStamp(stats, known.stamp)) return known.parsed;

    const stamp = stats && isSettled(stats) ? stampOf(stats) : undefined;
    const bytes = readBytes(file, stats);
    const decoded = bytes && decode(bytes);
    const parsed = decoded && { value: this.parseText(workspace, file, decoded.text), fault: decoded.fault };
    this.files.delete(file);
    if (parsed) this.files.set(file, { stamp, text: decoded.text, parsed });
    if (this.files.size > MAX_FILES) this.files.delete(this.files.keys().next().value ?? '');
    return parsed;
  }

  /** Also for a writer, who has read the text afresh under the lock. */
  parseText(workspace: Workspace, file: string, text: string): T {
    const known = this.files.get(file);
    return known?.text === text
      ? known.parsed.value
      : this.parse(text, { workspace, file, earlier: known?.parsed.value });
  }
}
