import { covers } from '../globs';
import type { Rule } from './guard';

/** The rules that name one of the paths, the most exact naming first, then the newest. */
export function rulesNaming<R extends Rule>(rules: readonly R[], paths: readonly string[]): R[] {
  // Many rules name the same files.
  const known = new Map<string, number>();
  const exactness = (glob: string): number => {
    const value =
      known.get(glob) ?? (paths.some((path) => covers(glob, path)) ? 1 + glob.replace(/[*?{].*/, '').length : 0);
    known.set(glob, value);
    return value;
  };
  return rules
    .filter((rule) => rule.paths?.some(exactness))
    .map((rule) => ({ rule, exactness: Math.max(...(rule.paths ?? []).map(exactness)) }))
    .reverse()
    .sort((a, b) => b.exactness - a.exactness)
    .map(({ rule }) => rule);
}
