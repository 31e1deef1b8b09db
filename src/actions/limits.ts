import path from 'node:path';
import * as v from 'valibot';
import { GUARDED, guardedNamed } from '../core/guards/limits';
import { Refusal } from '../core/refusal';
import { isInside, realPath, relativePath } from '../store/files/disk';
import type { Context } from './context';
import { list } from './inputs';

const guards = v.pipe(
  v.array(v.string()),
  v.transform((words) => words.flatMap((word) => word.split(/[\s,|]+/)).filter(Boolean)),
  v.check((words) => words.every(guardedNamed), `must be one of: ${GUARDED.join(', ')}`),
  v.transform((words): string[] => [...new Set(words.flatMap((word) => guardedNamed(word) ?? []))]),
  v.title(GUARDED.join('|')),
  v.description('Stop a new dependency, or a commit or push that the latest request did not ask for.'),
);

export const LIMIT_INPUTS = { forbid: list('GLOB', 'Stop a change to these files.'), guard: v.optional(guards) };

/** Globs as they are stored: from the project's top, with forward slashes. One that could never match is refused. */
export const forbiddenGlobs = ({ workspace }: Context, globs: readonly string[] | undefined): string[] | undefined =>
  globs?.map((glob) => {
    const file = path.isAbsolute(glob) ? realPath(glob) : undefined;
    if (file !== undefined && isInside(workspace.tree, file)) return relativePath(workspace.tree, file) || '**';
    if (!/^(?:\.\.[\\/]|~[\\/]|[A-Za-z]:[\\/])/.test(glob)) return glob.replaceAll('\\', '/');
    throw new Refusal('invalid', `--forbid ${glob} lies outside the project.`, "Give it from the project's top.");
  });
