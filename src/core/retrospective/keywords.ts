import { commitKey, type Mistake, type Question } from '../documents/questions/read';
import { ASPECT_SEPARATOR, PRIORITIES, type Priority, type Tally } from '../documents/questions/schema';

export interface Keyword extends Tally {
  readonly concept: string;
  readonly priority: Priority;
  readonly categories: readonly string[];
  readonly questions: readonly string[];
  /** The other keywords of its commits. */
  readonly related: readonly string[];
  /** Its place in the study order, from 1. */
  readonly order: number;
}

export interface Pattern {
  readonly pattern: string;
  readonly count: number;
  readonly mistakes: readonly string[];
  readonly fixes: readonly string[];
}

export interface Retrospective {
  /** The most pressing first. */
  readonly keywords: readonly Keyword[];
  readonly studyOrder: readonly string[];
  /** Stated prerequisites that the order could not follow: each names no keyword, or would close a circle. */
  readonly unmet: readonly { readonly concept: string; readonly after: string; readonly why: 'unknown' | 'circle' }[];
  readonly patterns: readonly Pattern[];
  readonly totals: {
    readonly asked: number;
    readonly explained: number;
    readonly commits: number;
    readonly mistakes: number;
  };
}

const distinct = (texts: readonly string[]): string[] => [...new Set(texts.filter(Boolean))];

/** In the order in which each key first appears. */
function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

const isAspectOf = (keyword: string, concept: string): boolean => keyword.startsWith(concept + ASPECT_SEPARATOR);

/** Each step takes the first keyword to have appeared among those that wait for nothing. */
function orderOf(questions: readonly Question[]): Pick<Retrospective, 'studyOrder' | 'unmet'> {
  const concepts = distinct(questions.map(({ concept }) => concept));
  const before = new Map(concepts.map((own) => [own, new Set(concepts.filter((other) => isAspectOf(own, other)))]));
  const waitsFor = (start: string, target: string): boolean => {
    const reached = new Set([start]);
    for (const concept of reached) for (const earlier of before.get(concept) ?? []) reached.add(earlier);
    return reached.has(target);
  };
  const unmet = new Map<string, Retrospective['unmet'][number]>();
  for (const { concept, after: stated } of questions) {
    for (const after of stated) {
      // A concept that was only ever asked about in its sub-aspects stands for them.
      const named = before.has(after)
        ? [after]
        : concepts.filter((other) => other !== concept && isAspectOf(other, after));
      const possible = named.filter((other) => !waitsFor(other, concept));
      for (const other of possible) before.get(concept)?.add(other);
      if (named.length === 0 || possible.length < named.length)
        unmet.set(`${concept}\n${after}`, { concept, after, why: named.length === 0 ? 'unknown' : 'circle' });
    }
  }
  const listed = new Set<string>();
  const isReady = (concept: string): boolean =>
    !listed.has(concept) && [...(before.get(concept) ?? [])].every((earlier) => listed.has(earlier));
  for (let next; (next = concepts.find(isReady)) !== undefined;) listed.add(next);
  return { studyOrder: [...listed], unmet: [...unmet.values()] };
}

export function retrospectiveOf(questions: readonly Question[], mistakes: readonly Mistake[]): Retrospective {
  const order = orderOf(questions);
  const byCommit = grouped(questions, ({ commit }) => commitKey(commit));
  const asked = (rows: readonly Question[]): number => rows.filter(({ trigger }) => trigger === 'user-asked').length;
  const rank = ({ priority }: Keyword): number => PRIORITIES.findIndex(({ name }) => name === priority);

  const keywords = [...grouped(questions, ({ concept }) => concept)].map(([concept, rows]): Keyword => {
    const tally = { asked: asked(rows), count: rows.length };
    const beside = distinct(rows.map(({ commit }) => commitKey(commit))).flatMap((key) => byCommit.get(key) ?? []);
    return {
      concept,
      priority: PRIORITIES.find(({ applies }) => applies(tally))?.name ?? 'low',
      ...tally,
      categories: distinct(rows.map(({ category }) => category)),
      questions: distinct(rows.map(({ question }) => question)),
      related: distinct(beside.map((row) => row.concept)).filter((other) => other !== concept),
      order: order.studyOrder.indexOf(concept) + 1,
    };
  });
  const patterns = [...grouped(mistakes, ({ pattern }) => pattern)].map(([pattern, rows]) => ({
    pattern,
    count: rows.length,
    mistakes: distinct(rows.map(({ mistake }) => mistake)),
    fixes: distinct(rows.map(({ fix }) => fix)),
  }));
  return {
    keywords: keywords.sort((a, b) => rank(a) - rank(b) || b.asked - a.asked || b.count - a.count),
    ...order,
    patterns: patterns.sort((a, b) => b.count - a.count),
    totals: {
      asked: asked(questions),
      explained: questions.length - asked(questions),
      commits: distinct([...questions, ...mistakes].map(({ commit }) => commitKey(commit))).length,
      mistakes: mistakes.length,
    },
  };
}
