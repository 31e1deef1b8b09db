import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '../../core/text';
import { decode } from '../files/encoding';
import { readBytes } from '../files/read';
import { confine, type Workspace } from '../workspace';
import { isWorthShelving, putOnShelf, takeFromShelf } from './shelf';
import { hasStamp, isSettled, stampOf, type Stamp } from './stamp';

type Row<T> = readonly [name: string, stamp: Stamp, value: T];

/** Parses the many small files of a folder, and keeps the values, which must be plain data, for the next process. */
export class FolderCache<T> {
  private readonly folders = new Map<string, ReadonlyMap<string, Row<T>>>();

  constructor(
    private readonly name: string,
    private readonly parse: (text: string) => T,
  ) {}

  /** By file name. A link, or a file with any fault, is left out: `readStoreFile` follows or explains it. */
  read(workspace: Workspace, folder: string): Map<string, T> {
    const values = new Map<string, T>();
    const real = attempt(() => confine(workspace, folder));
    const names = real === undefined ? undefined : attempt(() => fs.readdirSync(real));
    if (real === undefined || !names) return values;
    const shelf = `${this.name}-${shortHash(real)}`;
    const known = this.folders.get(real) ?? byName((takeFromShelf(workspace, shelf) as Row<T>[] | undefined) ?? []);
    const rows = new Map<string, Row<T>>();
    let missed = 0;
    for (const name of names) {
      const file = real + path.sep + name;
      const stats = name.endsWith('.md') ? attempt(() => fs.lstatSync(file)) : undefined;
      if (!stats?.isFile()) continue;
      const old = known.get(name);
      if (old && hasStamp(stats, old[1])) {
        rows.set(name, old);
        values.set(name, old[2]);
        continue;
      }
      const settled = isSettled(stats);
      const decoded = attempt(() => decode(readBytes(file, stats) as Buffer));
      if (!decoded || decoded.fault) continue;
      const value = this.parse(decoded.text);
      values.set(name, value);
      if (settled) rows.set(name, [name, stampOf(stats), value]);
      if (settled) missed++;
    }
    this.folders.set(real, rows);
    if (isWorthShelving(missed, rows.size)) putOnShelf(workspace, shelf, [...rows.values()]);
    return values;
  }
}

const byName = <T>(rows: readonly Row<T>[]): Map<string, Row<T>> => new Map(rows.map((row) => [row[0], row]));

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
