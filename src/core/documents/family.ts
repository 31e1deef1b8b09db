import type { Entry, Named } from './dialect';

/** The records right below this one that are parts of it, or parts of those. */
export function partsBelow<R extends Named<Entry>>(records: readonly R[], record: R): R[] {
  const family = new Set([record.id]);
  const parts: R[] = [];
  for (let at = records.indexOf(record) + 1; at > 0 && at < records.length; at++) {
    const next = records[at];
    if (next?.parent === undefined || !family.has(next.parent)) break;
    family.add(next.id);
    parts.push(next);
  }
  return parts;
}

/** The last record, or the outermost one that it is a part of and stands right below. A new record follows that one. */
export function lastWhole<R extends Named<Entry>>(records: readonly R[]): R | undefined {
  const last = records.at(-1);
  let whole = last;
  while (last && whole?.parent !== undefined) {
    const { parent: id, line } = whole;
    const parent = records.findLast((record) => record.id === id && record.line < line);
    if (!parent || !partsBelow(records, parent).includes(last)) break;
    whole = parent;
  }
  return whole;
}
