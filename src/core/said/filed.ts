import { plainWords } from '../plainWords';
import { formatMinute } from '../time';
import type { Ranked } from './rank';
import { termsOf } from './terms';

/** The words that a decision rests on. */
export interface Filed {
  readonly quote: string;
  /** Of a decision that is no longer in force: its local date. The same words, said again after that, hold anew. */
  readonly until?: string | undefined;
}

/** Tells whether decisions quote all that a sentence says. One that also states something else is not filed. */
export function filedTest(filed: readonly Filed[]): (sentence: Ranked) => boolean {
  const quotes = filed.map(({ quote, until }) => ({ words: plainWords(quote), until })).filter(({ words }) => words);
  return ({ text, statement }) => {
    const whole = quotes.length > 0 ? plainWords(text) : '';
    let rest = whole;
    for (const { words, until } of quotes) {
      const isWithin =
        words.length > whole.length && words.includes(whole) && plainWords(statement.text).includes(words);
      if (!isWithin && !rest.includes(words)) continue;
      if (until !== undefined && formatMinute(new Date(statement.at)).slice(0, until.length) > until) continue;
      rest = isWithin ? '' : rest.replace(words, ' ');
    }
    return rest !== whole && termsOf(rest).size === 0;
  };
}
