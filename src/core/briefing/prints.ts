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

/** By `kind:id`. */
export type Prints = Record<string, string | undefined>;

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
  const [old, fresh] = [seen[key]?.split(','), print?.split(',')];
  if (!fields) seen[key] = print;
  else if (old && fresh)
    seen[key] = PRINTED_FIELDS[kind].map((field, at) => (fields.includes(field) ? fresh : old)[at]).join();
}

export interface Change {
  readonly key: string;
  readonly type: 'added' | 'changed' | 'removed';
  readonly fields: readonly string[];
}

const ORDER = Object.keys(PRINTED_FIELDS);

/**
 * The weightiest kinds first. Only some descriptions are printed at all, so one that comes or goes is a change only if
 * it is among those known to be `edited`.
 */
export function changesBetween(seen: Prints, now: Prints, edited: readonly string[] = []): Change[] {
  const changes: Change[] = [];
  const differing = Object.keys(now).filter((key) => seen[key] !== now[key]);
  const gone = Object.keys(seen).filter((key) => !(key in now) && seen[key] !== undefined);
  for (const key of [...differing, ...gone]) {
    const [kind, id] = splitKey(key);
    const [old, fresh] = [seen[key]?.split(','), now[key]?.split(',')];
    if (kind === 'description' && (!fresh || (!old && !edited.includes(id)))) continue;
    const fields = PRINTED_FIELDS[kind].filter((_, at) => (old?.[at] ?? '') !== (fresh?.[at] ?? ''));
    changes.push({ key, type: !fresh ? 'removed' : old ? 'changed' : 'added', fields });
  }
  return changes.sort((a, b) => ORDER.indexOf(splitKey(a.key)[0]) - ORDER.indexOf(splitKey(b.key)[0]));
}
