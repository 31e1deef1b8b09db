import { plainWords } from '../plainWords';
import { sentencesOf } from './sentences';
import { sharedTerms, termsOf } from './terms';

/** Shorter than this, words may be the same by chance. */
const TELLING_LENGTH = 16;

/** Tells whether a text is a copy of the statement or of a part of it, or repeats one of its sentences. */
export function copyTest(statement: string): (text: string) => boolean {
  const whole = plainWords(statement);
  const sentences = sentencesOf(statement, true).map(({ text }) => plainWords(text));
  const telling = [whole.slice(0, 200), ...sentences].filter(({ length }) => length >= TELLING_LENGTH);
  return (text) => {
    const words = plainWords(text);
    if (words === whole) return true;
    return (words.length >= TELLING_LENGTH && whole.includes(words)) || telling.some((part) => words.includes(part));
  };
}

/** An agent's reply may echo a statement in other words, so one telling word in common is enough. */
export const mayEcho = (reply: string, statement: string): boolean =>
  sharedTerms(termsOf(reply.normalize('NFC')), termsOf(statement.normalize('NFC'))).length > 0;
