export type Language = 'en' | 'ko';

/** What one thing is called: the word written in each language, and others that are read as the same. */
export interface Term {
  readonly en: string;
  readonly ko: string;
  readonly also?: readonly string[];
}

/** Letters and digits only, so that case, spacing, emphasis, icons and decomposed Hangul make no difference. */
export const wordKey = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** Looks up whole values, never parts: `미완료` and `완료 기준` are not `완료`. */
export function vocabulary<Key extends string>(
  terms: Readonly<Partial<Record<Key, Term>>>,
): (text: string) => Key | undefined {
  const keys = new Map<string, Key>();
  for (const [key, term] of Object.entries(terms) as [Key, Term][]) {
    for (const word of [term.en, term.ko, ...(term.also ?? [])]) keys.set(wordKey(word), key);
  }
  return (text) => (text.length > 80 ? undefined : (keys.get(wordKey(text)) ?? keys.get(wordKey(withoutAsides(text)))));
}

/** `2. Done (12)` and `문제 (Problem)` carry a number and a gloss beside the word. */
const withoutAsides = (text: string): string => text.replace(/^\W*\d+[.)]\s/, '').replace(/\([^()]*\)\W*$/, '');

/** A file's language is that of its headings and labels, whatever its titles are written in. */
export function languageOf(words: readonly string[], fallback: Language): Language {
  if (words.length === 0) return fallback;
  const korean = words.filter((word) => /\p{Script=Hangul}/u.test(word)).length;
  return korean * 2 >= words.length ? 'ko' : 'en';
}

const NOTHING = new Set([
  'none',
  'noneyet',
  'na',
  'nothing',
  'nothingyet',
  'empty',
  'tbd',
  '없음',
  '아직없음',
  '해당없음',
  '없습니다',
]);
const ASIDE = /^(?:\([^()]*\)|_[^_]*_|\*[^*]*\*)$/;
const SAYS_EMPTY = /여기에|없음|없습니다|비어|\b(?:here|none|nothing|empty|yet|placeholder)\b/i;

/** `없음`, `None`, a bare dash, or a template's `(write … here)`. */
export function isPlaceholder(source: string): boolean {
  if (source.length > 120) return false;
  const text = source.trim().normalize('NFC');
  return (
    /^(?:[-–—]|\.\.\.|…)?$/.test(text) || NOTHING.has(wordKey(text)) || (ASIDE.test(text) && SAYS_EMPTY.test(text))
  );
}
