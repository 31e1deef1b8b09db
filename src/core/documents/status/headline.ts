import type { Span } from '../../markdown/edits';
import { escapeAt, maskLiterals, trailingBrackets } from '../../markdown/inline';
import { leadingDate } from '../../time';
import { STATUS_TAG, titleEndOf, type LeadingId } from '../ids';
import { tagsStart } from './tags';
import { ICON, readStatusValue, type StatusValue, type StatusWords } from './value';

/** A status that stands beside a title. Its span takes in its brackets and the gap to the title. */
export interface Mark<S extends string> extends Span {
  readonly side: 'first' | 'afterId' | 'last';
  readonly value: StatusValue<S>;
  /** What stands before and after the value: ` — ` and nothing, or `[` and `] `. */
  readonly open: string;
  readonly close: string;
}

/** The parts of a record's first line, such as `✅ K-7 · [2026-01-09] Export — Fixed`. Offsets are in its content. */
export interface Headline<S extends string> {
  readonly id: LeadingId | undefined;
  readonly date: (Span & { readonly date: string }) | undefined;
  readonly title: Span;
  /** The end of the title, where a status in brackets stands before its tags. */
  readonly tags: string;
  /** The one that counts comes first. */
  readonly marks: readonly Mark<S>[];
  readonly struck: boolean;
}

export function readHeadline<S extends string>(
  content: string,
  id: LeadingId | undefined,
  words: StatusWords<S>,
): Headline<S> {
  const first = markAt(content, 0, 'first', words);
  let start = id?.titleStart ?? first?.end ?? 0;
  const afterId = id && markAt(content, start, 'afterId', words);
  start = afterId?.end ?? start;
  const dated = leadingDate(content.slice(start));
  const date =
    dated && start + dated.length < content.length ? { start, end: start + dated.length, date: dated.date } : undefined;
  start = date?.end ?? start;

  const untagged = content.slice(0, tagsStart(content));
  const beforeTags = untagged !== content && untagged.endsWith(')') ? lastMark(untagged, start, words) : undefined;
  const last = beforeTags?.close === ')' ? beforeTags : lastMark(content, start, words);
  const end = last?.start ?? content.length;
  const [, wrap = ''] = /^(\*\*|~~)(?:(?!\1).)+\1$/s.exec(content.slice(start, end)) ?? [];
  return {
    id,
    date,
    title: { start: start + wrap.length, end: wrap ? end - wrap.length : titleEndOf(content, start, end) },
    tags: content.slice(last?.end ?? content.length),
    marks: [last, afterId, first].filter((mark) => mark !== undefined),
    struck: content.slice(0, start + 2).includes('~~'),
  };
}

const LEADING_MARK = new RegExp(
  String.raw`^(?:(\[.\])|(\*{0,2}\[)([^\]]{2,24})(\]\*{0,2})|(${ICON.source}\uFE0F?)|(${STATUS_TAG})(?=:\s))(:?\s+|(?<!\]))`,
  'u',
);

function markAt<S extends string>(
  content: string,
  start: number,
  side: Mark<S>['side'],
  words: StatusWords<S>,
): Mark<S> | undefined {
  const [whole = '', box, open = '', word, close = '', icon, tag, gap = ''] =
    LEADING_MARK.exec(content.slice(start)) ?? [];
  const source = box ?? word ?? icon ?? tag;
  const value = source === undefined ? undefined : readStatusValue(source, words, false);
  return value && { side, start, end: start + whole.length, value, open, close: close + gap };
}

/** In brackets, after a dash, or from an icon on. The earliest start wins, so that `— ✅ Fixed (v2)` is one mark. */
function lastMark<S extends string>(content: string, from: number, words: StatusWords<S>): Mark<S> | undefined {
  const masked = maskLiterals(content);
  const bracket = trailingBrackets(content)?.start ?? (masked.endsWith(']') ? masked.lastIndexOf('[') : -1);
  const tail = Math.max(from + 1, content.length - 200);
  for (const { 0: open, index } of masked.slice(tail).matchAll(MARK_OPENER)) {
    const start = tail + index;
    const inBrackets = /[([]$/.test(open);
    if (inBrackets && start + open.length - 1 !== bracket) continue;
    const source = content.slice(start + open.length, inBrackets ? -1 : undefined);
    const value = readStatusValue(source, words, false);
    if (value && endsTheLine(value, source, words))
      return { side: 'last', start, end: content.length, value, open, close: inBrackets ? content.slice(-1) : '' };
  }
  return undefined;
}

const MARK_OPENER = new RegExp(
  String.raw`\s[-–—·|→]\s{1,2}[([]?|\s?[([]|\s{1,2}(?=${ICON.source}|\*\*[A-Z]{3}|(?<=~~\s)[A-Z]|\x60[A-Za-z])`,
  'gu',
);

/** "— Review: the login page" is more title. After a word with no icon, only a reason, a date or brackets may follow. */
function endsTheLine<S extends string>(value: StatusValue<S>, source: string, words: StatusWords<S>): boolean {
  const rest = source.slice(value.start + value.word.length);
  if (ICON.test(value.word)) return /\p{L}/u.test(value.word) || !/^\s*\p{L}/u.test(rest);
  return words.terms[value.status].takesNote === true || /^[*\s,:—–-]*(?:$|[(\d#]|v\d)/.test(rest);
}

/** Escapes whatever in a title's source would be read as a mark or a date. */
export function guardHeadline<S extends string>(source: string, words: StatusWords<S>): string {
  for (let guarded = source; ;) {
    const { marks, date, title, struck } = readHeadline(guarded, undefined, words);
    const at = marks[0]?.start ?? date?.start ?? (title.start > 0 || struck ? 0 : undefined);
    const syntax =
      at === undefined
        ? -1
        : maskLiterals(guarded)
            .slice(at)
            .search(/[\p{P}\p{S}]/u);
    if (at === undefined || syntax < 0) return guarded;
    guarded = escapeAt(guarded, at + syntax);
  }
}
