import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '../../core/text';
import { decode } from '../files/encoding';
import { readBytes } from '../files/read';
import { confine, type Workspace } from '../workspace';
import { hasStamp, isSettled, STAMP_LENGTH, stampOf } from './stamp';
import { isWorthCaching, readColumns, writeColumns } from './storage';

/** A row for each name, in order. It is kept in columns, since an object per file costs more than to check the file. */
interface Table {
  readonly names: readonly string[];
  /** NaN for a file changed in the last two seconds, so that it never compares equal. */
  readonly stamps: Float64Array;
  readonly extracts: readonly (string | undefined)[];
}

/** Makes an extract of each of the many small files of a folder, and keeps them for the next process. */
export class FolderCache {
  private readonly tables = new Map<string, Table>();

  constructor(
    private readonly name: string,
    private readonly extract: (text: string) => string,
  ) {}

  /**
   * An extract for each of the names, which are those of `namesIn`. A link, or a file with any fault, gets none:
   * `readStoreFile` follows or explains it. The folder must lie inside `bounds`.
   */
  read(
    workspace: Workspace,
    folder: string,
    names: readonly string[],
    bounds = workspace,
  ): readonly (string | undefined)[] {
    const real = names.length > 0 && attempt(() => confine(bounds, folder));
    if (!real) return [];
    const cacheName = `${this.name}-${shortHash(real)}`;
    const known = this.tables.get(real) ?? readTable(workspace, cacheName);
    const stamps = new Float64Array(names.length * STAMP_LENGTH).fill(NaN);
    let [row, missed] = [0, 0];
    const extracts = names.map((name, at) => {
      const file = real + path.sep + name;
      const stats = name.endsWith('.md') ? attempt(() => fs.lstatSync(file)) : undefined;
      if (!stats?.isFile()) return undefined;
      while ((known.names[row] ?? name) < name) row++;
      const isKnown = known.names[row] === name && hasStamp(stats, known.stamps, row);
      // Asked before the file is read, so that it cannot settle in between.
      const isTrusted = isKnown || isSettled(stats);
      const extract = isKnown ? known.extracts[row] : this.readFile(file, stats);
      if (extract === undefined || !isTrusted) return extract;
      stamps.set(stampOf(stats), at * STAMP_LENGTH);
      if (!isKnown) missed++;
      return extract;
    });
    this.tables.set(real, { names, stamps, extracts });
    if (isWorthCaching(workspace, missed, names.length))
      writeColumns(workspace, cacheName, { numbers: stamps, texts: [...names, ...extracts.map((text) => text ?? '')] });
    return extracts;
  }

  private readFile(file: string, stats: fs.Stats): string | undefined {
    const decoded = attempt(() => decode(readBytes(file, stats) as Buffer));
    return decoded && !decoded.fault ? this.extract(decoded.text) : undefined;
  }
}

function readTable(workspace: Workspace, cacheName: string): Table {
  const { numbers = new Float64Array(), texts = [] } = readColumns(workspace, cacheName) ?? {};
  return { names: texts.slice(0, texts.length / 2), stamps: numbers, extracts: texts.slice(texts.length / 2) };
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
