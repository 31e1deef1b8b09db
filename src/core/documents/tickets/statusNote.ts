import { escapeAt, escapeUnpairedBrackets, readInline, trailingBrackets, writeInline } from '../../markdown/inline';
import { guardTitleStart } from '../ids';
import { statusOfWord, type KnownStatus } from './words';

/** The `(In progress)` or `(⛔ Blocked: reason)` that ends a ticket's line. */
export interface StatusNote {
  readonly status: KnownStatus;
  /** The status as the file words it, icon included. */
  readonly word: string;
  readonly reason: string;
  /** Where its bracket opens, and where the title before it ends. */
  readonly start: number;
  readonly titleEnd: number;
}

export function readStatusNote(source: string): StatusNote | undefined {
  const brackets = trailingBrackets(source);
  if (!brackets) return undefined;
  const inner = source.slice(brackets.start + 1, -1);
  const separator = /[:：]| [-–—] /.exec(inner);
  const word = inner.slice(0, separator?.index).trim();
  const status = statusOfWord(word);
  if (!status) return undefined;
  const reason = separator ? readInline(inner.slice(separator.index + separator[0].length).trim()) : '';
  return { status, word, reason, start: brackets.start, titleEnd: source.slice(0, brackets.start).trimEnd().length };
}

export function statusNoteSource(word: string, reason: string | undefined): string {
  return reason ? ` (${word}: ${escapeUnpairedBrackets(writeInline(reason))})` : ` (${word})`;
}

/** A title that itself ends like a status gets `\(`. */
export function ticketTitleSource(title: string): string {
  let source = guardTitleStart(writeInline(title));
  for (let note = readStatusNote(source); note; note = readStatusNote(source)) source = escapeAt(source, note.start);
  return source;
}
