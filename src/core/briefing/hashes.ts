import { DECISION_SPECS } from '../documents/decisions/fields';
import { FAILURE_SPECS } from '../documents/failures/failure';
import type { Plan } from '../documents/plan/plan';
import type { RecordFieldSpec } from '../documents/recordFields';
import { shortHash } from '../text';
import { keyOf, splitKey, type HashedKind } from './keys';

/** Stored hashes are in the order of their fields, so a field that is added to its record's table goes last. */
function inStoredOrder(stored: string, specs: Readonly<Record<string, RecordFieldSpec>>): string[] {
  return [...new Set([...stored.split(' '), ...Object.keys(specs).filter((field) => !specs[field]?.untold)])];
}

/**
 * A record's hash is a short hash of each of these fields. Comparing a conversation's hashes with the session's tells
 * which fields it has not been told of, with no copy of the text kept.
 */
export const HASHED_FIELDS: Readonly<Record<HashedKind, readonly string[]>> = {
  plan: ['goal', 'doneWhen', 'scope', 'forbidden', 'gates', 'other', 'budget'] satisfies (keyof Plan)[],
  decision: inStoredOrder(
    'title status by why decision context alternatives impact avoid paths tickets links pinned',
    DECISION_SPECS,
  ),
  failure: inStoredOrder('title resolved why instead avoid paths commands seen tickets pinned', FAILURE_SPECS),
  ticket: ['title', 'status', 'reason', 'after'],
  description: ['body'],
};

/** For each kind, a line for each record: a line break, its id, a tab and its hash. Kinds are compared as texts first. */
export type RecordHashes = Record<HashedKind, string>;

const hashOf = (value: unknown): string =>
  !value || (Array.isArray(value) && value.length === 0)
    ? ''
    : shortHash(typeof value === 'string' ? value : JSON.stringify(value));

export const hashRecord = (kind: HashedKind, record: object): string =>
  HASHED_FIELDS[kind].map((field) => hashOf((record as Record<string, unknown>)[field])).join();

const lineOf = (id: string, hash: string): string => `\n${id}\t${hash}`;

export const hashLine = (kind: HashedKind, record: { readonly id: string }): string =>
  lineOf(record.id, hashRecord(kind, record));

export const hashLines = (kind: HashedKind, records: readonly { readonly id: string }[]): string =>
  records.map((record) => hashLine(kind, record)).join('');

/** Where the record's line starts and ends. If it has none, both are the end of the text. */
function placeOf(lines: string, id: string): [number, number] {
  const start = lines.lastIndexOf(lineOf(id, ''));
  const end = start < 0 ? -1 : lines.indexOf('\n', start + 1);
  return [start < 0 ? lines.length : start, end < 0 ? lines.length : end];
}

export function hashIn(hashes: RecordHashes, key: string): string | undefined {
  const [kind, id] = splitKey(key);
  return hashes[kind].slice(...placeOf(hashes[kind], id)).split('\t')[1];
}

export function setHash(hashes: RecordHashes, key: string, hash: string | undefined): void {
  const [kind, id] = splitKey(key);
  const [start, end] = placeOf(hashes[kind], id);
  hashes[kind] = hashes[kind].slice(0, start) + (hash === undefined ? '' : lineOf(id, hash)) + hashes[kind].slice(end);
}

/** What a conversation wrote through one of our commands, and so needs no telling of. */
export interface CommandWrite {
  readonly key: string;
  /** The record's hash, under its stored name. `undefined` for a removal. */
  readonly print?: string | undefined;
  /** Only these were written. Someone else may have changed the others just before. */
  readonly fields?: readonly string[] | undefined;
}

export function absorb(seen: RecordHashes, { key, print: hash, fields }: CommandWrite): void {
  const [kind] = splitKey(key);
  const [old, fresh] = [hashIn(seen, key)?.split(','), hash?.split(',')];
  if (!fields) setHash(seen, key, hash);
  else if (old && fresh)
    setHash(seen, key, HASHED_FIELDS[kind].map((field, at) => (fields.includes(field) ? fresh : old)[at]).join());
}

export interface Change {
  readonly key: string;
  readonly type: 'added' | 'changed' | 'removed';
  readonly fields: readonly string[];
}

/** By id, the hashes of the lines that only the first text has, and those that only the second has. */
function differing(before: string, after: string): [Map<string, string>, Map<string, string>] {
  const [a, b] = [before.split('\n'), after.split('\n')];
  let [start, fromEnd] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (start + fromEnd < shorter && a[a.length - 1 - fromEnd] === b[b.length - 1 - fromEnd]) fromEnd++;
  const onlyBefore = new Set(a.slice(start, a.length - fromEnd));
  const onlyAfter = [...new Set(b.slice(start, b.length - fromEnd))].filter((line) => !onlyBefore.delete(line));
  const byId = (lines: string[]) => new Map(lines.map((line) => line.split('\t') as [string, string]));
  return [byId([...onlyBefore]), byId(onlyAfter)];
}

/**
 * The weightiest kinds first. Only some descriptions are hashed at all, so one that comes or goes is a change only if
 * it is among those known to be `edited`.
 */
export function changesBetween(seen: RecordHashes, now: RecordHashes, edited: readonly string[] = []): Change[] {
  return (Object.keys(HASHED_FIELDS) as HashedKind[]).flatMap((kind) => {
    if (seen[kind] === now[kind]) return [];
    const [before, after] = differing(seen[kind], now[kind]);
    return [...new Set([...after.keys(), ...before.keys()])].flatMap((id): Change[] => {
      const [old, fresh] = [before.get(id)?.split(','), after.get(id)?.split(',')];
      if (kind === 'description' && (!fresh || (!old && !edited.includes(id)))) return [];
      const fields = HASHED_FIELDS[kind].filter((_, at) => (old?.[at] ?? '') !== (fresh?.[at] ?? ''));
      // Hashes from an earlier release lack the fields that were added since.
      if (old && fresh && fields.length === 0) return [];
      return [{ key: keyOf(kind, id), type: !fresh ? 'removed' : old ? 'changed' : 'added', fields }];
    });
  });
}
