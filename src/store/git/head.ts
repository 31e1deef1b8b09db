import path from 'node:path';
import { readIfPresent, statOf } from '../files/disk';
import { findCheckout, runGit } from './checkout';

/** Where it stands plainly in the repository's files, which is sooner read than git is started. */
function statedHead(tree: string): string | undefined {
  const read = (name: string): string => {
    const file = path.join(tree, '.git', name);
    return statOf(file)?.isFile() ? (readIfPresent(file)?.trim() ?? '') : '';
  };
  const head = read('HEAD');
  const branch = /^ref: (refs\/heads\/\w[\w/-]*)$/.exec(head)?.[1];
  return /^[\da-f]{40,64}$/.exec(branch ? read(branch) : head)?.[0];
}

export function headCommit(tree: string): string | undefined {
  const head = statedHead(tree) ?? (findCheckout(tree) && runGit(tree, ['rev-parse', '--verify', '-q', 'HEAD']));
  return head?.slice(0, 12);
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
