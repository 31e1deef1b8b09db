import type { Plan } from '../documents/plan/plan';
import { shortHash } from '../text';

/**
 * A print is a short hash of each field of a record. Comparing a conversation's prints with the session's tells which
 * fields it has not been told of, with no copy of the text kept.
 */
export const PRINTED_FIELDS = {
  plan: ['goal', 'doneWhen', 'scope', 'forbidden', 'gates', 'other', 'budget'],
  decision: 'title status by why decision context alternatives impact avoid paths tickets links pinned'.split(' '),
  failure: 'title resolved why instead avoid paths commands seen tickets pinned'.split(' '),
  ticket: ['title', 'status', 'reason', 'after'],
  description: ['body'],
} as const satisfies Record<string, readonly (keyof Plan | (string & {}))[]>;

export type PrintedKind = keyof typeof PRINTED_FIELDS;

/** For each kind, a line for each record: a line break, its id, a tab and its print. Kinds are compared as texts first. */
export type Prints = Record<PrintedKind, string>;

export const keyOf = (kind: PrintedKind, id: string): string => `${kind}:${id}`;

export function splitKey(key: string): [PrintedKind, string] {
  const colon = key.indexOf(':');
  return [key.slice(0, colon) as PrintedKind, key.slice(colon + 1)];
}

const hashOf = (value: unknown): string =>
  !value || (Array.isArray(value) && value.length === 0)
    ? ''
    : shortHash(typeof value === 'string' ? value : JSON.stringify(value));

export const printOf = (kind: PrintedKind, record: object): string =>
  PRINTED_FIELDS[kind].map((field) => hashOf((record as Record<string, unknown>)[field])).join();

const lineOf = (id: string, print: string): string => `\n${id}\t${print}`;

export const printLine = (kind: PrintedKind, record: { readonly id: string }): string =>
  lineOf(record.id, printOf(kind, record));

export const printsOf = (kind: PrintedKind, records: readonly { readonly id: string }[]): string =>
  records.map((record) => printLine(kind, record)).join('');

/** Where the record's line starts and ends. If it has none, both are the end of the text. */
function placeOf(lines: string, id: string): [number, number] {
  const start = lines.lastIndexOf(lineOf(id, ''));
  const end = start < 0 ? -1 : lines.indexOf('\n', start + 1);
  return [start < 0 ? lines.length : start, end < 0 ? lines.length : end];
}

export function printIn(prints: Prints, key: string): string | undefined {
  const [kind, id] = splitKey(key);
  return prints[kind].slice(...placeOf(prints[kind], id)).split('\t')[1];
}

export function setPrint(prints: Prints, key: string, print: string | undefined): void {
  const [kind, id] = splitKey(key);
  const [start, end] = placeOf(prints[kind], id);
  prints[kind] =
    prints[kind].slice(0, start) + (print === undefined ? '' : lineOf(id, print)) + prints[kind].slice(end);
}

/** What a conversation wrote itself, and so needs no telling of. */
export interface OwnWrite {
  readonly key: string;
  /** `undefined` for a removal. */
  readonly print?: string | undefined;
  /** Only these were written. Someone else may have changed the others just before. */
  readonly fields?: readonly string[] | undefined;
}

export function absorb(seen: Prints, { key, print, fields }: OwnWrite): void {
  const [kind] = splitKey(key);
  const [old, fresh] = [printIn(seen, key)?.split(','), print?.split(',')];
  if (!fields) setPrint(seen, key, print);
  else if (old && fresh)
    setPrint(seen, key, PRINTED_FIELDS[kind].map((field, at) => (fields.includes(field) ? fresh : old)[at]).join());
}

export interface Change {
  readonly key: string;
  readonly type: 'added' | 'changed' | 'removed';
  readonly fields: readonly string[];
}

/** By id, the prints of the lines that only the first text has, and those that only the second has. */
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
 * The weightiest kinds first. Only some descriptions are printed at all, so one that comes or goes is a change only if
 * it is among those known to be `edited`.
 */
export function changesBetween(seen: Prints, now: Prints, edited: readonly string[] = []): Change[] {
  return (Object.keys(PRINTED_FIELDS) as PrintedKind[]).flatMap((kind) => {
    if (seen[kind] === now[kind]) return [];
    const [before, after] = differing(seen[kind], now[kind]);
    return [...new Set([...after.keys(), ...before.keys()])].flatMap((id): Change[] => {
      const [old, fresh] = [before.get(id)?.split(','), after.get(id)?.split(',')];
      if (kind === 'description' && (!fresh || (!old && !edited.includes(id)))) return [];
      const fields = PRINTED_FIELDS[kind].filter((_, at) => (old?.[at] ?? '') !== (fresh?.[at] ?? ''));
      return [{ key: keyOf(kind, id), type: !fresh ? 'removed' : old ? 'changed' : 'added', fields }];
    });
  });
}
