import type { DocumentType, Entry } from '../documents/dialect';
import { readDocument, type Document } from '../documents/document';
import { idKey, mentionedIds } from '../documents/ids';
import { readPlan } from '../documents/plan/plan';
import { scan } from '../markdown/page';
import { ancestorsIn, sourceOf, type AnyRecord } from '../merge/identity';

/** Any document that is a list of records. */
export type ListType = DocumentType<Entry, string>;

export interface RecordName {
  readonly id: string;
  readonly title: string;
  /** Its id is only a handle. */
  readonly derived?: true | undefined;
}

export interface RecordChange extends RecordName {
  readonly change: 'added' | 'removed' | 'changed';
  /** For a changed record: the fields that differ. `text` stands for whatever is no field. */
  readonly fields?: readonly string[];
  /** Where the record has a status, and it differs. */
  readonly status?: { readonly from: string; readonly to: string };
}

export interface Comparison {
  readonly added: readonly AnyRecord[];
  readonly removed: readonly AnyRecord[];
  readonly kept: readonly { readonly before: AnyRecord; readonly after: AnyRecord }[];
}

export function compare(before: Document<Entry>, after: Document<Entry>): Comparison {
  const ancestors = ancestorsIn(before, after);
  const paired = new Set(ancestors.values());
  // A record with no id that is given a new title can be known only by its place.
  const byLine = new Map(before.records.flatMap((old) => (old.derived && !paired.has(old) ? [[old.line, old]] : [])));
  for (const record of after.records) {
    const ancestor = record.derived && !ancestors.has(record) ? byLine.get(record.line) : undefined;
    if (!ancestor) continue;
    ancestors.set(record, ancestor);
    paired.add(ancestor);
  }
  return {
    added: after.records.filter((record) => !ancestors.has(record)),
    removed: before.records.filter((record) => !paired.has(record)),
    kept: [...ancestors].map(([record, ancestor]) => ({ before: ancestor, after: record })),
  };
}

const nameOf = ({ id, title, derived }: RecordName): RecordName => ({ id, title, ...(derived && { derived }) });

function differingKeys(before: object, after: object, ignored: readonly string[]): string[] {
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...next.keys()])].filter(
    (key) => !ignored.includes(key) && JSON.stringify(old.get(key)) !== JSON.stringify(next.get(key)),
  );
}

/** What differs between two versions of a document. A new order, spacing or line end changes no record. */
export function recordChanges(type: ListType, beforeText: string, afterText: string): RecordChange[] {
  const [old, next] = [readDocument(type, beforeText), readDocument(type, afterText)];
  const { added, removed, kept } = compare(old, next);
  const changed = kept.flatMap(({ before, after }): RecordChange[] => {
    const keys = differingKeys(before, after, ['line', 'lastLine', ...(before.derived ? ['id'] : [])]);
    const isReworded = (): boolean => wordsOf(sourceOf(old, before)) !== wordsOf(sourceOf(next, after));
    const fields = keys.length === 0 && isReworded() ? ['text'] : keys;
    const [from, to] = [before.status, after.status];
    const status = from !== undefined && to !== undefined && from !== to ? { status: { from, to } } : {};
    return fields.length > 0 ? [{ ...nameOf(after), change: 'changed', fields, ...status }] : [];
  });
  return [
    ...removed.map((record): RecordChange => ({ ...nameOf(record), change: 'removed' })),
    ...added.map((record): RecordChange => ({ ...nameOf(record), change: 'added' })),
    ...changed,
  ];
}

const wordsOf = (source: string): string => source.replace(/[^\p{L}\p{N}]+/gu, '');

/** The parts of the plan that differ, such as `goal` and `gates`. */
export const planChanges = (before: string, after: string): string[] =>
  differingKeys(readPlan(scan(before)).plan, readPlan(scan(after)).plan, []);

/** The records that the first version has and the second lacks. */
export function lostRecords(type: ListType, before: string, after: string): RecordName[] {
  if (!mayLoseRecords(before, after)) return [];
  return compare(readDocument(type, before), readDocument(type, after)).removed.map(nameOf);
}

/** Spares parsing a long document twice when lines were only added or moved, or a ticket was ticked. */
function mayLoseRecords(before: string, after: string): boolean {
  const balance = new Map<string, number>();
  for (const line of before.split('\n')) balance.set(line, (balance.get(line) ?? 0) + 1);
  for (const line of after.split('\n')) balance.set(line, (balance.get(line) ?? 0) - 1);
  const keysOf = (sign: number): string[] =>
    [...balance].flatMap(([line, left]) => (left * sign > 0 && line.trim() ? [keyOfLine(line)] : []));
  const arrived = new Set(keysOf(-1));
  return keysOf(1).some((key) => !arrived.has(key));
}

function keyOfLine(line: string): string {
  const id = /^\s*[-*+] \[.\] (\S+)/.exec(line)?.[1];
  return id !== undefined && mentionedIds(id)[0] === id ? idKey(id) : line.trim();
}
