import type { Ranked } from './rank';
import { sharedTerms, termsOf } from './terms';

/** What a prompt or an edit is about. */
export interface Subject {
  readonly terms: ReadonlySet<string>;
  /** Paths and identifiers, in lower case. One of these in common is enough. */
  readonly names: readonly string[];
}

/** Each costs a search of all that was said. */
const SEARCHED = { terms: 10, names: 4 };
const NAME = /[\w@-]{2,}(?:[./_][\w-]{2,})+|\b[a-z]+(?:[A-Z][a-z\d]+)+/g;
/** Files and folders that are named like this in any project. */
const ANY_PROJECT = /^(?:index|main|app|lib|test|spec|util|tsx|jsx|json|component|packag|readm)$/;

const namesIn = (text: string): string[] => (text.match(NAME) ?? []).map((name) => name.toLowerCase());

function subjectOf(terms: Iterable<string>, names: readonly string[]): Subject {
  // A longer word is usually a rarer one. A syllable of Hangul says as much as three letters.
  const size = (term: string): number => term.length * (term >= '\u3040' ? 3 : 1);
  const longest = [...terms].sort((a, b) => size(b) - size(a)).slice(0, SEARCHED.terms);
  return {
    terms: new Set(longest),
    names: [...new Set(names)].filter(({ length }) => length > 5).slice(0, SEARCHED.names),
  };
}

export const subjectOfPrompt = (typed: string): Subject => subjectOf(termsOf(typed), namesIn(typed));

/** By the files' names and nearest folders. Code has too many words to tell anything by. */
export function subjectOfEdit(paths: readonly string[]): Subject {
  const ends = paths.map((path) => path.toLowerCase().split('/'));
  const words = termsOf(paths.map((path) => path.split('/').slice(-3).join(' ')).join(' '));
  return subjectOf(
    [...words].filter((term) => !ANY_PROJECT.test(term)),
    ends.flatMap((parts) => [parts.at(-1) ?? '', ...(parts.length > 2 ? [parts.slice(-3, -1).join('/')] : [])]),
  );
}

/** Below this a sentence is a question, a report or an order for one piece of work, which is not worth bringing back. */
const LEAST_SCORE = 0.5;
const RECALLED = 2;

/**
 * The sentences that are plainly about the subject, with what each needs beside it: they share a name with it, or two
 * words of which one is rare. `rare` holds the subject's terms and names that few statements have.
 */
export function aboutSubject(sentences: readonly Ranked[], subject: Subject, rare: ReadonlySet<string>): Ranked[] {
  const closeness = ({ text }: Ranked): number => {
    const shared = sharedTerms(termsOf(text), subject.terms);
    const isNamed = subject.names.some((name) => rare.has(name) && text.toLowerCase().includes(name));
    return shared.length + (isNamed ? 2 : shared.some((term) => rare.has(term)) ? 0 : -Infinity);
  };
  const closest = sentences
    .filter(({ score, cues }) => score >= LEAST_SCORE && !cues.includes('asks'))
    .map((sentence) => ({ sentence, closeness: closeness(sentence) }))
    .filter((each) => each.closeness >= 2)
    .sort((a, b) => b.closeness + b.sentence.score - a.closeness - a.sentence.score)
    .slice(0, RECALLED);
  const found = new Set(closest.flatMap(({ sentence }) => [sentence, ...sentence.needs]));
  return sentences.filter((sentence) => found.has(sentence));
}
