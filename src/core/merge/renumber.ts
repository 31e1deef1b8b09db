import type { Entry } from '../documents/dialect';
import { readDocument, type Document } from '../documents/document';
import { changeRecord } from '../documents/editing';
import { mentions, nextId, partsOf, sameId } from '../documents/ids';
import { Refusal } from '../refusal';
import type { AnyRecord } from './identity';

const literal = (text: string): string => text.replace(/[^\w]/g, '\\$&');

/** Finds `T-8` and `t-008`, or with `session` only `login/T-008`. Never `T-8.1`, a file's name, or a bare number. */
export function mentionPattern(id: string, session?: string): RegExp | undefined {
  const { family, digits } = partsOf(id);
  if (!family || !digits) return undefined;
  const before = session === undefined ? '(?<![\\w/-])' : `(?<=(?<![\\w-])${literal(session)}/)`;
  return new RegExp(
    `${before}${literal(family)}0*${BigInt(digits)}(?![A-Za-z\\d]|\\.\\d|[^\\s\\])]{0,200}\\.md)`,
    'gi',
  );
}

export function replaceMentions(text: string, from: string, to: string, session?: string): string {
  const pattern = mentionPattern(from, session);
  return pattern ? text.replace(pattern, () => to) : text;
}

/** The next id of the same pattern as `id` that no record has and no text mentions. */
export function freshId(id: string, records: readonly AnyRecord[], isTaken: (id: string) => boolean): string {
  const family = partsOf(id).family.toUpperCase();
  const siblings = records.flatMap((record) =>
    !record.derived && partsOf(record.id).family.toUpperCase() === family ? [record.id] : [],
  );
  return nextId([id, ...siblings], id, isTaken);
}

export const isMentioned = (texts: readonly string[], id: string): boolean => texts.some((text) => mentions(text, id));

/** The document with one record's id or title changed in its own dialect, or `undefined` where that is refused. */
export function amended(
  document: Document<Entry>,
  record: AnyRecord,
  patch: { id?: string; title?: string; detail?: string },
): Document<Entry> | undefined {
  try {
    return changeRecord(document, record, patch, 'en').document;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Gives a record a new id. Where no other record has the old one, the file's references follow. */
export function renumbered(document: Document<Entry>, record: AnyRecord, to: string): Document<Entry> | undefined {
  const shared = document.records.some((other) => other !== record && sameId(other.id, record.id));
  if (shared || !mentionPattern(record.id)) return amended(document, record, { id: to });
  const next = readDocument(document.type, replaceMentions(document.page.text, record.id, to));
  return next.records.some(({ id, line }) => id === to && line === record.line) ? next : undefined;
}
