import type { Entry, Named } from './dialect';
import { idKey } from './ids';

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

interface Member {
  readonly id: string;
  readonly parent?: string | undefined;
}

export interface InFamily<R extends Member> {
  readonly record: R;
  /** The outermost first. */
  readonly ancestors: readonly R[];
  readonly parts: readonly R[];
}

/** The records in their own order, but each followed by its parts. */
export function parentsFirst<R extends Member>(records: readonly R[]): InFamily<R>[] {
  const partsOf = new Map<string, R[]>();
  for (const record of records)
    if (record.parent !== undefined)
      partsOf.set(idKey(record.parent), [...(partsOf.get(idKey(record.parent)) ?? []), record]);
  const partsIn = ({ id }: R): R[] => (partsOf.size > 0 ? partsOf.get(idKey(id)) : undefined) ?? [];
  const placed = new Map<R, InFamily<R>>();
  const place = (record: R, ancestors: readonly R[]): void => {
    if (placed.has(record)) return;
    const parts = partsIn(record);
    placed.set(record, { record, ancestors, parts });
    for (const part of parts) place(part, [...ancestors, record]);
  };
  const parts = new Set(records.flatMap(partsIn));
  // Records that are one another's parents are reached from no other, and come last.
  for (const record of [...records.filter((one) => !parts.has(one)), ...parts]) place(record, []);
  return [...placed.values()];
}
