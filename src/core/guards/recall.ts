import { covers } from '../globs';
import type { Rule } from './guard';

/** The rules that name one of the paths, the most exact naming first, then the newest. */
export function rulesNaming<R extends Rule>(rules: readonly R[], paths: readonly string[]): R[] {
  const exactness = (glob: string): number =>
    paths.some((path) => covers(glob, path)) ? 1 + glob.replace(/[*?{].*/, '').length : 0;
  return rules
    .map((rule) => ({ rule, exactness: Math.max(0, ...(rule.paths?.map(exactness) ?? [])) }))
    .filter(({ exactness }) => exactness > 0)
    .reverse()
    .sort((a, b) => b.exactness - a.exactness)
    .map(({ rule }) => rule);
}
