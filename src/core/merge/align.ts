import { diffIndices } from 'node-diff3';
import { SIDES, type Side, type Versions } from './versions';

/** Where two lists of keys differ: `from` to `to` in the first, and `start` to `end` in the second. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly start: number;
  readonly end: number;
}

export function hunksOf(a: readonly string[], b: readonly string[]): Hunk[] {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return diffIndices(a.slice(head, a.length - tail), b.slice(head, b.length - tail)).map(({ buffer1, buffer2 }) => ({
    from: head + buffer1[0],
    to: head + buffer1[0] + buffer1[1],
    start: head + buffer2[0],
    end: head + buffer2[0] + buffer2[1],
  }));
}

export type Region<T> = { readonly kept: Versions<T> } | { readonly changed: Versions<readonly T[]> };

/** Lines up three versions. Unlike in a line merge, changes that only touch are kept apart. */
export function align<T extends { readonly key: string }>(versions: Versions<readonly T[]>): Region<T>[] {
  const keys = (items: readonly T[]): string[] => items.map((item) => item.key);
  const hunks = SIDES.flatMap((side) =>
    hunksOf(keys(versions.base), keys(versions[side])).map((hunk) => ({ ...hunk, side })),
  ).sort((a, b) => a.from - b.from || a.to - b.to);

  const regions: Region<T>[] = [];
  const shift: Record<Side, number> = { ours: 0, theirs: 0 };
  let position = 0;
  const keepUpTo = (limit: number): void => {
    for (; position < limit; position++) {
      const [base, ours, theirs] = [
        versions.base[position],
        versions.ours[position + shift.ours],
        versions.theirs[position + shift.theirs],
      ];
      if (base && ours && theirs) regions.push({ kept: { base, ours, theirs } });
    }
  };

  for (let index = 0, first = hunks[0]; first; first = hunks[index]) {
    keepUpTo(first.from);
    const before = { ...shift };
    let to = first.to;
    for (let hunk = hunks[index]; hunk && (hunk.from < to || hunk.to === to); hunk = hunks[++index]) {
      // An insertion right after a replaced stretch is its own change.
      if (hunk.from === to && to > first.from) break;
      to = Math.max(to, hunk.to);
      shift[hunk.side] = hunk.end - hunk.to;
    }
    const slice = (side: Side): T[] => versions[side].slice(position + before[side], to + shift[side]);
    regions.push({
      changed: { base: versions.base.slice(position, to), ours: slice('ours'), theirs: slice('theirs') },
    });
    position = to;
  }
  keepUpTo(versions.base.length);
  return regions;
}
