import { sentencesOf } from './sentences';
import { stemOf, termsOf } from './terms';

interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const NEGATION =
  /\b(?:no|not|never|nothing|dont|without|avoid|stop)\b|n['’]t\b|지 ?(?:마|말|않)|말고|금지|없|(?:^| )안[ 돼되됨된]/i;
const CLAUSE_BREAK = /[.!?;,](?:\s|$)|\n/;
/** The share of a near quote's terms that the real words must have. */
const NEAR = 0.65;

const wordsOf = (text: string): Word[] =>
  Array.from(text.matchAll(/[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu), ({ 0: word, index }) => ({
    text: word.toLowerCase().replace(/['’]/, ''),
    start: index,
    end: index + word.length,
  }));

/**
 * The person's real words for a quote of them, from the latest of `texts` that has any. A quote may differ in case,
 * punctuation, word forms and a word or two, but not in a negation, and it is given back with a negation that it cut off.
 */
export function realWords<Text extends { readonly text: string }>(
  quote: string,
  texts: readonly Text[],
): { readonly words: string; readonly source: Text } | undefined {
  const wanted = quote.normalize('NFC');
  for (const find of [exactIn(wanted), nearIn(wanted)])
    for (const source of texts.toReversed()) {
      const words = find(source.text.normalize('NFC'));
      if (words !== undefined) return { words, source };
    }
  return undefined;
}

type Finder = (text: string) => string | undefined;

/** All of a message, or at least two of its words in a row. The last may have lost its Korean ending. */
function exactIn(quote: string): Finder {
  const wanted = wordsOf(quote).map(({ text }) => text);
  const last = wanted.length - 1;
  return (text) => {
    const words = wordsOf(text);
    if (last < 0 || (last === 0 && words.length > 1)) return undefined;
    const matches = (word: string, real = ''): boolean => real === word || (word >= '가' && real.startsWith(word));
    const at = words.findIndex((_, from) => wanted.every((word, offset) => matches(word, words[from + offset]?.text)));
    const [first, final] = [words[at], words[at + last]];
    if (!first || !final) return undefined;
    return text.includes(quote.trim()) && !NEGATION.test(clauseAround(text, first, final))
      ? quote.trim()
      : spanOf(text, first, final);
  };
}

function nearIn(quote: string): Finder {
  const wanted = termsOf(quote);
  const stems = new Set(wordsOf(quote).map(({ text }) => stemOf(text)));
  return (prompt) => {
    const lower = prompt.toLowerCase();
    const isEnough = (found: number): boolean => found > 0 && found >= wanted.size * NEAR;
    if (!isEnough([...wanted].filter((term) => lower.includes(term)).length)) return undefined;
    for (const { text } of sentencesOf(prompt, true)) {
      const shared = wordsOf(text).filter((word) => stems.has(stemOf(word.text)));
      const [first, final] = [shared[0], shared.at(-1)];
      const terms = termsOf(text);
      if (!first || !final || shared.length < Math.max(2, stems.size / 2)) continue;
      const words = clauseAround(text, first, final);
      if (
        isEnough([...wanted].filter((term) => terms.has(term)).length) &&
        NEGATION.test(words) === NEGATION.test(quote)
      )
        return words;
    }
    return undefined;
  };
}

/** No more of the prompt than the quote needs, since it goes into a tracked file. */
function spanOf(text: string, first: Word, final: Word): string {
  const [span, clause] = [text.slice(first.start, final.end), clauseAround(text, first, final)];
  const rest = clause.replace(span, ' ');
  return NEGATION.test(rest) || !/[\p{L}\p{N}]/u.test(rest) ? clause : span;
}

function clauseAround(text: string, first: Word, final: Word): string {
  const before = text.slice(0, first.start).split(CLAUSE_BREAK).at(-1) ?? '';
  const [after = ''] = text.slice(final.end).split(CLAUSE_BREAK, 1);
  const stop = /^[.!]/.exec(text.slice(final.end + after.length))?.[0] ?? '';
  return (before + text.slice(first.start, final.end) + after + stop).trim();
}
