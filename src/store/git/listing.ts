import fs from 'node:fs';
import { ifPresent } from '../files/disk';

const [NUL, TAB] = [0, 9];

interface Entry {
  readonly start: number;
  readonly tab: number;
  /** Where the next entry starts. */
  readonly end: number;
}

/**
 * Files with a hash of each, as `git ls-files --stage -v -z` prints them: `H MODE HASH STAGE`, a tab, the path and a NUL,
 * sorted by the path's bytes. It stays one buffer, since 200,000 objects would cost more time and memory than git does.
 */
export class Listing {
  constructor(readonly bytes: Buffer = Buffer.alloc(0)) {}

  /** One that is missing or was cut short counts as never written. */
  static read(file: string): Listing | undefined {
    const bytes = ifPresent(() => fs.readFileSync(file));
    return bytes && (bytes.at(-1) ?? NUL) === NUL ? new Listing(bytes) : undefined;
  }

  get isEmpty(): boolean {
    return this.bytes.length === 0;
  }

  /** What stands before the path's tab. */
  headOf(path: string): string | undefined {
    const entry = this.entryAt(this.seek(Buffer.from(path)));
    return entry && this.pathOf(entry) === path ? this.bytes.toString('latin1', entry.start, entry.tab) : undefined;
  }

  pathsStartingWith(prefix: string): string[] {
    const wanted = Buffer.from(prefix);
    // No byte of UTF-8 is as high as 0xFF.
    const end = this.seek(Buffer.concat([wanted, Buffer.of(0xff)]));
    return this.bytes.toString('utf8', this.seek(wanted), end).match(/(?<=\t)[^\0]+/g) ?? [];
  }

  /** The paths of the entries that hold the text, before their tab or in their path. */
  pathsHolding(text: string, where: 'head' | 'path'): string[] {
    const paths: string[] = [];
    for (let at = this.bytes.indexOf(text); at >= 0; at = this.bytes.indexOf(text, at + 1)) {
      const entry = this.entryAt(this.startOf(at));
      if (entry && at < entry.tab === (where === 'head')) paths.push(this.pathOf(entry));
    }
    return paths;
  }

  /** With other heads for some paths, which may be new ones. `undefined` takes a path out. */
  with(heads: ReadonlyMap<string, string | undefined>): Listing {
    if (heads.size === 0) return this;
    const changes = [...heads].map(([path, head]) => ({ path, key: Buffer.from(path), head }));
    const parts: Buffer[] = [];
    let at = 0;
    for (const { path, key, head } of changes.sort((a, b) => a.key.compare(b.key))) {
      // Changes often come in a row, such as all the files of the store.
      const start = this.compareAt(at, key) >= 0 ? at : this.seek(key);
      if (start > at) parts.push(this.bytes.subarray(at, start));
      if (head !== undefined) parts.push(Buffer.from(`${head}\t${path}\0`));
      // A file with a conflict is listed up to three times.
      for (at = start; this.compareAt(at, key) === 0;) at = this.bytes.indexOf(NUL, at) + 1;
    }
    return new Listing(Buffer.concat([...parts, this.bytes.subarray(at)]));
  }

  filter(isWanted: (path: string) => boolean): Listing {
    const runs: [start: number, end: number][] = [];
    for (let entry = this.entryAt(0); entry; entry = this.entryAt(entry.end)) {
      if (!isWanted(this.pathOf(entry))) continue;
      const last = runs.at(-1);
      if (last?.[1] === entry.start) last[1] = entry.end;
      else runs.push([entry.start, entry.end]);
    }
    return new Listing(Buffer.concat(runs.map(([start, end]) => this.bytes.subarray(start, end))));
  }

  /** The first few paths that only one of the two has, or that they have with different heads. */
  differencesFrom(other: Listing, limit: number): string[] {
    const paths: string[] = [];
    let [ownAt, otherAt] = [0, 0];
    while (paths.length < limit) {
      const same = this.sameLength(ownAt, other, otherAt);
      const [own, theirs] = [this.entryAt((ownAt += same)), other.entryAt((otherAt += same))];
      const order = own && theirs ? this.keyOf(own).compare(other.keyOf(theirs)) : own ? -1 : 1;
      if (own && order <= 0) {
        paths.push(this.pathOf(own));
        ownAt = own.end;
      }
      if (theirs && order > 0) paths.push(other.pathOf(theirs));
      if (theirs && order >= 0) otherAt = theirs.end;
      if (!own && !theirs) break;
    }
    return paths;
  }

  /** The length of the whole entries that both have next. */
  private sameLength(at: number, other: Listing, otherAt: number): number {
    const most = Math.min(this.bytes.length - at, other.bytes.length - otherAt);
    let length = 0;
    for (const step of [65_536, 256, 1]) {
      const isSame = (from: number): boolean =>
        this.bytes.compare(other.bytes, otherAt + from, otherAt + from + step, at + from, at + from + step) === 0;
      while (length + step <= most && isSame(length)) length += step;
    }
    return this.startOf(at + length) - at;
  }

  /** The start of the entry that holds this offset. */
  private startOf(offset: number): number {
    return offset === 0 ? 0 : this.bytes.lastIndexOf(NUL, offset - 1) + 1;
  }

  private entryAt(start: number): Entry | undefined {
    const [tab, end] = [this.bytes.indexOf(TAB, start), this.bytes.indexOf(NUL, start) + 1];
    return tab >= 0 && tab < end ? { start, tab, end } : undefined;
  }

  private keyOf({ tab, end }: Entry): Buffer {
    return this.bytes.subarray(tab + 1, end - 1);
  }

  private pathOf({ tab, end }: Entry): string {
    return this.bytes.toString('utf8', tab + 1, end - 1);
  }

  /** The end counts as after every path. */
  private compareAt(start: number, key: Buffer): number {
    const entry = this.entryAt(start);
    return entry ? this.keyOf(entry).compare(key) : 1;
  }

  /** The start of the first entry whose path is not before the key. */
  private seek(key: Buffer): number {
    let [low, high] = [0, this.bytes.length];
    while (low < high) {
      const start = this.startOf((low + high) >> 1);
      if (this.compareAt(start, key) >= 0) high = start;
      else low = this.bytes.indexOf(NUL, start) + 1;
    }
    return low;
  }
}
