import { covers } from '../globs';
import type { Attempt, Match } from './guard';

export interface Scope {
  readonly allowed: readonly string[];
  readonly forbidden: readonly string[];
}

export interface ScopeMatch extends Match {
  /** The plan forbids it in so many words, as against not allowing it. */
  readonly forbidden: boolean;
}

/** `*.lock` is meant for any folder, as in a .gitignore. */
const names = (glob: string, path: string): boolean =>
  covers(glob, path) || (/^\*\.[^/]+$/.test(glob) && covers(`**/${glob}`, path));

export function matchScope({ allowed, forbidden }: Scope, { writes }: Attempt): ScopeMatch[] {
  return [...new Set(writes.map(({ path }) => path))].flatMap((path): ScopeMatch[] => {
    const ban = forbidden.find((glob) => names(glob, path));
    if (ban !== undefined) return [{ subject: path, forbidden: true, reason: `The plan forbids ${path} (${ban}).` }];
    // A file copied or moved into a folder names only the folder, which may hold an allowed place.
    if (allowed.length === 0 || allowed.some((glob) => names(glob, path) || covers(path, glob))) return [];
    return [
      { subject: path, forbidden: false, reason: `${path} is outside the plan's scope (${allowed.join(', ')}).` },
    ];
  });
}
