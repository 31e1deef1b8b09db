import { findCheckout, runGit } from '../git';

export function headCommit(tree: string): string | undefined {
  return findCheckout(tree) && runGit(tree, ['rev-parse', '--verify', '-q', 'HEAD'])?.slice(0, 12);
}

export interface Ours {
  isCommit(commit: string): boolean;
  isFile(file: string): boolean;
}

/** More new commits than this are surely not all the session's own. */
const MAX_COMMITS = 300;

/** Whether HEAD has left `base` by anything but the session's own work: a pull, a rebase, another branch. */
export function hasBaseMoved(tree: string, base: string, head: string, ours: Ours): boolean {
  if (!/^[\da-f]{7,64}$/i.test(base) || head.startsWith(base) || base.startsWith(head)) return false;
  const format = ['--format=%x01%H', '--name-only', '--relative', '--no-renames', '--no-show-signature', '-z'];
  const log = runGit(tree, ['log', `-${MAX_COMMITS}`, ...format, `${base}..HEAD`, '--']);
  const commits = (log ?? '')
    .split('\x01')
    .filter(Boolean)
    .map((entry) => entry.split(/[\0\n]+/).filter(Boolean));
  const isOurs = ([commit = '', ...files]: string[]): boolean =>
    ours.isCommit(commit) || (files.length > 0 && files.every((file) => ours.isFile(file)));
  return commits.length === 0 || commits.length === MAX_COMMITS || !commits.every(isOurs);
}
