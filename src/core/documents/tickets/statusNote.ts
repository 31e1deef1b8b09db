import {
  escapeAt,
  escapeUnpairedBrackets,
  maskLiterals,
  readInline,
  trailingBrackets,
  writeInline,
} from '../../markdown/inline';
import { guardTitleStart, leadingId } from '../ids';
import { wordKey } from '../words';
import { STATUS_WORDS, statusOfWord, TICKET_STATUS, type KnownStatus } from './words';

/** The `(In progress)`, `(⛔ Blocked: reason)` or `— Blocked` that ends a ticket's line. */
export interface StatusNote {
  readonly status: KnownStatus;
  /** The status as the file words it, icon included. */
  readonly word: string;
  readonly reason: string;
  /** Where its bracket, dash or icon stands, and where the title before it ends. */
  readonly start: number;
  readonly titleEnd: number;
}

export const readStatusNote = (source: string): StatusNote | undefined => inBrackets(source) ?? unbracketed(source);

function inBrackets(source: string): StatusNote | undefined {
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

const ICONS = Object.values(STATUS_WORDS)
  .flatMap(({ icons }) => icons)
  .join('|');
const OPENER = new RegExp(` (?:[-–—] |(?=${ICONS}))`, 'g');
const SAID = new RegExp(`^((?:(${ICONS})\uFE0F? ?)?([^:：]{1,30}))(?:[:：] ?(.+))?$`);

/**
 * Titles end in `— Review` or a lone icon too. So the word must be our own, or have an icon that says the same, and
 * only a reason may follow it.
 */
function unbracketed(source: string): StatusNote | undefined {
  if (source.search(OPENER) < 0) return undefined;
  const titleStart = leadingId(source)?.titleStart ?? 0;
  for (const { 0: opener, index } of maskLiterals(source).matchAll(OPENER)) {
    const [, word = '', icon, letters = '', reason = ''] = SAID.exec(source.slice(index + opener.length)) ?? [];
    const status = /^[A-Za-z가-힣' ]+$/.test(letters) ? statusOfWord(letters) : undefined;
    if (!status || index <= titleStart) continue;
    const { en, ko, takesNote } = STATUS_WORDS[status];
    const isSure = icon ? TICKET_STATUS.ofIcon(icon) === status : [en, ko].map(wordKey).includes(wordKey(letters));
    if (isSure && (takesNote ?? !reason))
      return {
        status,
        word: word.trimEnd(),
        reason: readInline(reason.trim()),
        start: index + 1,
        titleEnd: source.slice(0, index).trimEnd().length,
      };
  }
  return undefined;
}

export function statusNoteSource(word: string, reason: string | undefined): string {
  return reason ? ` (${word}: ${escapeUnpairedBrackets(writeInline(reason))})` : ` (${word})`;
}

/** So that a title which opens like an id is still taken for a title, as it is after a real one. */
const STAND_IN = 'Title ';

/** A title that itself ends like a status gets `\(` or `\—`. */
export function ticketTitleSource(title: string): string {
  let source = STAND_IN + guardTitleStart(writeInline(title));
  for (let note = readStatusNote(source); note; note = readStatusNote(source)) source = escapeAt(source, note.start);
  return source.slice(STAND_IN.length);
}
