const FILLERS = new Set(
  (
    'the and for are was what which where when why how does did this that with from into about its our any can ' +
    'should have has there not need defined file files code 어디 어디서 무엇 어떻게 있는가 인가 필요하다 확인한다'
  ).split(' '),
);
const PARTICLE = /(?<=\p{Script=Hangul}{2})(?:에서|으로|인지|인가|[은는이가을를의에로와과도])$/u;
const ENDING = /(?<=[a-z]{3})(?:ing|ed|es|s)$/;

/** The stems of a question's telling words. */
export function termsOf(question: string): string[] {
  const words =
    question
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}_]+/gu) ?? [];
  const stems = words
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(PARTICLE, '').replace(ENDING, ''));
  return [...new Set(stems)].filter((stem) => stem.length >= (/\p{Script=Hangul}/u.test(stem) ? 2 : 3));
}

export function termsIn(text: string, terms: readonly string[]): string[] {
  const lower = text.normalize('NFC').toLowerCase();
  return terms.filter((term) => lower.includes(term));
}

export interface Candidate {
  readonly inName: readonly string[];
  readonly inText: readonly string[];
}

/** Those that match, the best first. A rare word counts for more than a common one, and a name for more than a text. */
export function byRelevance<C extends Candidate>(candidates: readonly C[]): (C & { readonly score: number })[] {
  const uses = new Map<string, number>();
  for (const { inName, inText } of candidates)
    for (const term of new Set([...inName, ...inText])) uses.set(term, (uses.get(term) ?? 0) + 1);
  const weigh = (terms: readonly string[]): number =>
    terms.reduce((sum, term) => sum + Math.log(1 + candidates.length / (uses.get(term) ?? 1)), 0);
  return candidates
    .map((candidate) => ({ ...candidate, score: 2 * weigh(candidate.inName) + weigh(candidate.inText) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

/** `src/a.js:12`, `src/a.ts(12,3)` and `File "a.py", line 12`, as a log names them. */
export function placesIn(log: string): { path: string; line: number }[] {
  const places = log
    .split('\n')
    .flatMap((line) => [
      ...line.slice(0, 600).matchAll(/(?<![^\s("'])(?:file:\/\/)?([^\s:"'()]+\.\w{1,6})(?::|\(|", line )(\d+)/g),
    ]);
  return places.map(([, path = '', line]) => ({ path, line: Number(line) }));
}
