import type { FileWrite } from '../tools/call';
import type { Ranked } from './rank';
import { sharedTerms, termsOf } from './terms';

/** What a prompt or an edit is about. */
export interface Subject {
  readonly terms: ReadonlySet<string>;
  /** Paths and identifiers, in lower case. One of these in common is enough. */
  readonly names: readonly string[];
}

/** How many are searched for in all that was said, and how much of an edit is looked at. */
const SEARCHED = { terms: 12, names: 24, files: 5, length: 4000 };
const NAME = /(?<![\w@-])[\w@-]{2,}(?:[./_][\w-]{2,})+|\b[a-z]+(?:[A-Z][a-z\d]+)+/g;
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

/** By the files' names and nearest folders, and the names in what changes. Code has too many plain words to go by. */
export function subjectOfEdit(writes: readonly FileWrite[]): Subject {
  const first = writes.slice(0, SEARCHED.files);
  const paths = first.map(({ path }) => path.split('/').slice(-3));
  const places = paths.flatMap((parts) => [parts.slice(-1), parts.length > 2 ? parts.slice(0, 2) : []]);
  const changed = first.flatMap(({ added, removed }) => [added, removed].map((text) => text.slice(0, SEARCHED.length)));
  return subjectOf(
    [...termsOf(paths.flat().join(' '))].filter((term) => !ANY_PROJECT.test(term)),
    [...places.map((parts) => parts.join('/').toLowerCase()), ...changed.flatMap(namesIn)],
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
