import {
  escapeAt,
  escapeUnpairedBrackets,
  maskLiterals,
  readInline,
  trailingBrackets,
  writeInline,
} from '../../markdown/inline';
import { closerOf, guardTitleStart, leadingId } from '../ids';
import { tagsStart } from '../status/tags';
import { wordKey } from '../words';
import { STATUS_WORDS, statusOfWord, type KnownStatus } from './words';

/** The `(In progress)`, `(⛔ Blocked: reason)` or `— Blocked` that ends a ticket's line. */
export interface StatusNote {
  readonly status: KnownStatus;
  /** The status as the file words it, icon included. */
  readonly word: string;
  readonly reason: string;
  /** Where its bracket or dash stands, and where the title before it ends. */
  readonly start: number;
  readonly titleEnd: number;
  /** Only tags stand after this. They are the end of the title. */
  readonly end: number;
}

export function readStatusNote(source: string): StatusNote | undefined {
  const untagged = source.slice(0, tagsStart(source));
  const bracket = trailingBrackets(untagged)?.start;
  return (
    (bracket === undefined ? undefined : noteAt(untagged, bracket, untagged.slice(bracket + 1, -1))) ??
    afterDash(source)
  );
}

function noteAt(source: string, start: number, inner: string): StatusNote | undefined {
  const separator = /[:：]|\s[-–—]\s/.exec(inner);
  const word = inner.slice(0, separator?.index).replace(/\s+/g, ' ').trim();
  const status = statusOfWord(word);
  if (!status) return undefined;
  const reason = separator ? readInline(inner.slice(separator.index + separator[0].length).trim()) : '';
  return { status, word, reason, start, titleEnd: source.slice(0, start).trimEnd().length, end: source.length };
}

/** A dash, perhaps an icon, and words in English or in Hangul, whole or decomposed. */
const DASH_AND_WORDS = /(?<=\s)[-–—]\s(?:\W{1,3} )?[A-Za-z가-힣\u1100-\u11ff\s]+(?:[:：]|$)/g;

function afterDash(source: string): StatusNote | undefined {
  for (const { index } of maskLiterals(source).matchAll(DASH_AND_WORDS)) {
    const note = dashNoteAt(source, index);
    if (note) return note;
  }
  return undefined;
}

/** Titles end in `— Review` too, so only our own words count there, and only a reason may follow them. */
function dashNoteAt(source: string, start: number): StatusNote | undefined {
  if (start <= (leadingId(source)?.titleStart ?? 0)) return undefined;
  const title = source.slice(0, start);
  const isEnclosed = closerOf(title) || title.lastIndexOf('(') > title.lastIndexOf(')');
  const note = isEnclosed ? undefined : noteAt(source, start, source.slice(start + 2));
  if (!note) return undefined;
  const { en, ko, takesNote } = STATUS_WORDS[note.status];
  return [en, ko].map(wordKey).includes(wordKey(note.word)) && (takesNote ?? !note.reason) ? note : undefined;
}

export function statusNoteSource(word: string, reason: string | undefined): string {
  return reason ? ` (${word}: ${escapeUnpairedBrackets(writeInline(reason))})` : ` (${word})`;
}

/** So that a title which opens like an id is still taken for a title, as it is after a real one. */
const STAND_IN = 'Title ';

/** A title that itself ends like a status gets `\(` or `\—`. */
export function escapeStatusLookalike(line: string): string {
  let source = line;
  for (let note = readStatusNote(source); note; note = readStatusNote(source)) source = escapeAt(source, note.start);
  return source;
}

export const ticketTitleSource = (title: string): string =>
  escapeStatusLookalike(STAND_IN + guardTitleStart(writeInline(title))).slice(STAND_IN.length);
