import path from 'node:path';
import { isInside, relativePath, resolveName, statOf } from '../files/disk';
import { runGit } from '../git/checkout';
import type { Workspace } from '../workspace';

/** A file's path as the plan names it: from the project's root, in whichever checkout the file lies. */
export const projectPath = ({ root, tree }: Workspace, file: string): string =>
  relativePath(isInside(tree, file) ? tree : root, file);

/** A path that cannot be followed counts as there, so that reading it reports why. */
export function isThere(file: string): boolean {
  try {
    return statOf(file) !== undefined;
  } catch {
    return true;
  }
}

const answers = new Map<string, { indexTime: number | undefined; isTracked: boolean }>();

/** Git is asked once for each state of its index, since one briefing locates each document many times. */
function isTracked(root: string, file: string): boolean {
  const indexTime = statOf(path.join(root, '.git', 'index'))?.mtimeMs;
  let answer = answers.get(file);
  if (!answer || answer.indexTime !== indexTime) {
    answer = { indexTime, isTracked: Boolean(runGit(root, ['--literal-pathspecs', 'ls-files', '--', file])) };
    answers.set(file, answer);
  }
  return answer.isTracked;
}

/**
 * Where an adopted file is for the caller. In a linked worktree that is the worktree's own copy, since a change to the
 * main checkout's would stand in the way of the merge. Only what git does not track is shared from the main checkout.
 */
export function adoptedPath({ root, tree, storeDir }: Workspace, link: string): string {
  const relative = link.replaceAll('\\', '/');
  const shared = resolveName(root, relative);
  if (tree === root || isInside(storeDir, shared) || !isInside(root, shared)) return shared;
  const own = resolveName(tree, relative);
  return isThere(own) || !isThere(shared) || isTracked(root, shared) ? own : shared;
}
