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
export const inAnyFolder = (glob: string): string => (/^\*\.[^/]+$/.test(glob) ? `**/${glob}` : glob);

const names = (glob: string, path: string): boolean => covers(inAnyFolder(glob), path);

export function matchScope({ allowed, forbidden }: Scope, { writes }: Attempt): ScopeMatch[] {
  return [...new Set(writes.map(({ path }) => path))].flatMap((path): ScopeMatch[] => {
    // With a folder goes all that is in it.
    const isRemoved = writes.some((write) => write.path === path && write.gone);
    const ban = forbidden.find((glob) => names(glob, path) || (isRemoved && glob.startsWith(`${path}/`)));
    if (ban !== undefined) return [{ subject: path, forbidden: true, reason: `The plan forbids ${path} (${ban}).` }];
    // A file copied or moved into a folder names only the folder, which may hold an allowed place.
    // Of a shell's pattern, only the part before its first wildcard is certain.
    const fixed = path.replace(/[*?{].*/, '');
    const mayBeInside = (glob: string): boolean => covers(path, glob) || (fixed !== path && glob.startsWith(fixed));
    if (allowed.length === 0 || allowed.some((glob) => names(glob, path) || mayBeInside(glob))) return [];
    return [
      { subject: path, forbidden: false, reason: `${path} is outside the plan's scope (${allowed.join(', ')}).` },
    ];
  });
}
