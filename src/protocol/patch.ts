/** A member of a list that is sent by its changes. Keys are unique in the list. */
export interface Row {
  readonly key: string;
}

/** Rows that the receiver already has: where they start in its list, and how many. */
type Run = [start: number, count: number];

export type Patch = { readonly value: unknown } | { readonly rows: readonly (Run | Row)[] };

const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && 'key' in value && typeof value.key === 'string';

const isRows = (value: unknown): value is readonly Row[] => Array.isArray(value) && value.every(isRow);

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** What turns `before` into `after`, or nothing if they are alike. Of a list, only new and changed rows are in it. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isRows(before) || !isRows(after)) return same(before, after) ? undefined : { value: after };

  const places = new Map(before.map((row, index) => [row.key, index]));
  const rows: (Run | Row)[] = [];
  let inPlace = 0;
  for (const [index, row] of after.entries()) {
    const place = places.get(row.key);
    const last = rows.at(-1);
    if (place === undefined || !same(before[place], row)) {
      rows.push(row);
      continue;
    }
    if (Array.isArray(last) && last[0] + last[1] === place) last[1]++;
    else rows.push([place, 1]);
    if (place === index) inPlace++;
  }
  return inPlace === before.length && inPlace === after.length ? undefined : { rows };
}

/** Unchanged rows stay the very same objects, so that a view need not draw them again. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if ('value' in patch) return patch.value;
  const known = before as readonly Row[];
  return patch.rows.flatMap((part) => (Array.isArray(part) ? known.slice(part[0], part[0] + part[1]) : [part]));
}
