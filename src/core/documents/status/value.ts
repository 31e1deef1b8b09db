import { escapeUnpairedBrackets, maskLiterals, readInline, writeInline } from '../../markdown/inline';
import { once } from '../../once';
import { vocabulary, wordKey, type Language, type Term } from '../words';

export interface StatusTerm extends Term {
  /** Icons that give this status wherever they stand. The first is the one that is written. */
  readonly icons: readonly string[];
  /** Icons that give it only where a status is expected: in a heading, a coloured dot is as often a priority. */
  readonly hints?: readonly string[];
  /** What stands between the brackets of a checkbox. */
  readonly box?: string;
  /** Other marks that are read there. */
  readonly otherBoxes?: readonly string[];
  /** Words that give it only where a status is expected: after a title they are as often part of it. */
  readonly loosely?: readonly string[];
  /** Whether the words after it are its reason, and go when it does. */
  readonly takesNote?: boolean;
}

export interface StatusWords<S extends string> {
  readonly terms: Readonly<Record<S, StatusTerm>>;
  readonly ofWord: (text: string, loosely?: boolean) => S | undefined;
  readonly ofIcon: (icon: string, withHints?: boolean) => S | undefined;
}

export function statusWords<S extends string>(terms: Readonly<Record<S, StatusTerm>>): StatusWords<S> {
  const statuses = Object.keys(terms) as S[];
  const boxes = new Map<string, S>(
    statuses.flatMap((status) =>
      [terms[status].box ?? status, ...(terms[status].otherBoxes ?? [])].map((mark) => [`[${mark}]`, status] as const),
    ),
  );
  const looseWords = once(
    () =>
      new Map(
        statuses.flatMap((status) => (terms[status].loosely ?? []).map((word) => [wordKey(word), status] as const)),
      ),
  );
  const ofWord = vocabulary<S>(terms);
  return {
    terms,
    ofWord: (text, loosely = false) =>
      boxes.get(text.replace(/^[`\s-]+|`$/g, '').toLowerCase()) ??
      ofWord(text) ??
      (loosely ? looseWords().get(wordKey(text)) : undefined),
    ofIcon: (icon, withHints = false) =>
      statuses.find(
        (status) => terms[status].icons.includes(icon) || (withHints && terms[status].hints?.includes(icon)),
      ),
  };
}

/** `✅ Done (in the beta)`: a status, then a note. Offsets are in the source that was read. */
export interface StatusValue<S extends string> {
  readonly status: S;
  /** The status as the file words it, icon included. */
  readonly word: string;
  readonly start: number;
  readonly note: string;
  readonly noteEnd: number;
  /** Only the icon that ends the word parts it from the note. */
  readonly runsOn?: boolean;
}

export const ICON = /[\p{Extended_Pictographic}✓☐]/u;

const AFTER_WORD = /\s[-–·|→/]\s|[—(,;:：（]|\.(?=\s|$)|\s(?=\d|#|v\d|by\s)|$/g;
const LINKS = [
  ...['on', 'in', 'for', 'as', 'at', 'with', 'via', 'per', 'to', 'from', 'under', 'through', 'after', 'because'],
  ...['since', 'until', 'pending', 'waiting', 'awaiting', 'and', 'but', '&', 'except'],
];
const AFTER_WORD_OR_LINK = new RegExp(
  String.raw`\s(?=(?:${LINKS.join('|')})\s)|(?<=\p{L}\*{0,2}\s?${ICON.source}\uFE0F?)\s|${AFTER_WORD.source}`,
  'giu',
);

/**
 * The word is matched whole, up to where a note starts. Where a status is `expected`, as in a Status field, the note
 * may also run on ("Locked for now"), and an icon is enough.
 */
export function readStatusValue<S extends string>(
  source: string,
  words: StatusWords<S>,
  expected: boolean,
): StatusValue<S> | undefined {
  // A status that is struck through has been replaced by the one after it.
  const struck = /^~~[^~]{1,80}~~[\s→>-]+(?=\S)/.exec(source)?.[0].length;
  if (struck) {
    const value = readStatusValue(source.slice(struck), words, expected);
    return value && { ...value, start: value.start + struck, noteEnd: value.noteEnd + struck };
  }
  const cuts = [...source.slice(0, 80).matchAll(expected ? AFTER_WORD_OR_LINK : AFTER_WORD)].map(({ index }) => index);
  for (const cut of cuts.slice(0, 4)) {
    const status = words.ofWord(source.slice(0, cut).trim(), expected);
    if (status) return valueUpTo(source, cut, status);
  }
  const icon = ICON.exec(source.slice(0, 6));
  const status = icon && words.ofIcon(icon[0], expected);
  if (!status) return undefined;
  // A word in a language that we do not know goes with its icon. A sentence is a note.
  const [iconEnd, cut = 0] = [/^\S*/.exec(source)?.[0].length ?? 0, cuts.find((at) => at > icon.index)];
  return valueUpTo(source, source.slice(0, cut).split(' ').length > 3 ? iconEnd : cut, status);
}

function valueUpTo<S extends string>(source: string, cut: number, status: S): StatusValue<S> {
  let [start, word] = [0, source.slice(0, cut).trimEnd()];
  // Bold that opens or closes outside the word is not part of it.
  if (word.split('**').length === 2) {
    if (word.endsWith('**')) word = word.slice(0, -2);
    else if (word.startsWith('**')) [start, word] = [2, word.slice(2)];
  }
  const runsOn = /\p{L}.*[\p{So}\uFE0F]$/u.test(word) && /^\s+\p{L}/u.test(source.slice(cut));
  return { status, word, start, runsOn, ...noteAfter(source, start + word.length) };
}

function noteAfter(source: string, from: number): { note: string; noteEnd: number } {
  const rest = maskLiterals(source).slice(from);
  const open = /^\s*\(/.exec(rest)?.[0].length;
  if (open !== undefined) {
    for (let [index, depth] = [open, 1]; index < rest.length; index++) {
      if (rest[index] === '(') depth++;
      if (rest[index] === ')' && --depth === 0)
        return { note: readInline(source.slice(from + open, from + index)), noteEnd: from + index + 1 };
    }
  }
  const text = source.slice(from, from + rest.search(/\s[·|]\s\*{0,2}[\p{L} ]{1,20}\*{0,2}:|\*\*$|$/u));
  return { note: readInline(text.replace(/^[\s*:：,;.—–-]+/, '')), noteEnd: from + text.length };
}

export const noteSource = (note: string): string => escapeUnpairedBrackets(writeInline(note));

/** The file's own word for a status, or else ours, dressed like the file's others. */
export function wordFor<S extends string>(
  status: S,
  samples: readonly StatusValue<S>[],
  words: StatusWords<S>,
  fallback: Language,
): string {
  const own = samples.find((sample) => sample.status === status);
  if (own) return own.word;
  const term = words.terms[status];
  const sample = samples[0]?.word.normalize('NFC');
  if (sample === undefined) return term[fallback];
  const box = /\[.\]/;
  if (box.test(sample) && term.box) return sample.replace(box, `[${term.box}]`);
  const [shown] = ICON.exec(sample) ?? [];
  const icon = (shown && ((words.ofIcon(shown) ? undefined : term.hints?.[0]) ?? term.icons[0])) ?? '';
  const [letters] = /\p{L}(?:.*\p{L})?/u.exec(sample.replace(box, '')) ?? [];
  if (letters === undefined) return icon || term[fallback];
  const word = /\p{Script=Hangul}/u.test(letters) ? term.ko : inCaseOf(letters, term.en);
  const [emphasis = ''] = /\*\*|`/.exec(sample) ?? [];
  return `${icon} ${emphasis}${word}${emphasis}`.trim();
}

function inCaseOf(sample: string, word: string): string {
  if (sample === sample.toUpperCase()) return word.toUpperCase();
  return sample === sample.toLowerCase() ? word.toLowerCase() : word;
}

/** Replaces the word, and its note only if that was the old status's reason. `offset` is where the source stands. */
export function replaceValue<S extends string>(
  value: StatusValue<S>,
  offset: number,
  word: string,
  note: string | undefined,
  words: StatusWords<S>,
): { start: number; end: number; text: string } {
  const start = offset + value.start;
  if (words.terms[value.status].takesNote) return { start, end: offset + value.noteEnd, text: withNote(word, note) };
  return { start, end: start + value.word.length, text: withNote(word, note) + (value.runsOn ? ' —' : '') };
}

export const withNote = (word: string, note: string | undefined): string =>
  note ? `${word} (${noteSource(note)})` : word;
