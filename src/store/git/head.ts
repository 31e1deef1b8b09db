import path from 'node:path';
import { readIfPresent, statOf } from '../files/disk';
import { ancestorsOf, isRepository, runGit } from './checkout';

export interface Head {
  /** `undefined` while HEAD is detached. */
  readonly branch?: string | undefined;
  /** `undefined` before the first commit, and where git keeps its references in a table. */
  readonly commit?: string | undefined;
}

const textOf = (file: string): string => (statOf(file)?.isFile() ? (readIfPresent(file)?.trim() ?? '') : '');
const asHash = (text: string | undefined): string | undefined => /^[\da-f]{40,64}$/.exec(text ?? '')?.[0];

/** Read from the repository's files: starting git would cost a hook more than all its own work. */
export function readHead(tree: string): Head | undefined {
  const top = ancestorsOf(tree).find(isRepository);
  if (top === undefined) return undefined;
  const own = path.resolve(top, /^gitdir: (.*)/.exec(textOf(path.join(top, '.git')))?.[1] ?? '.git');
  const head = textOf(path.join(own, 'HEAD'));
  const branch = /^ref: refs\/heads\/(?!\.|.*\.\.)(.+)$/.exec(head)?.[1];
  if (branch === undefined) return { branch, commit: asHash(head) };
  const common = path.resolve(own, textOf(path.join(own, 'commondir')));
  const packed = (): string | undefined =>
    textOf(path.join(common, 'packed-refs'))
      .split('\n')
      .find((line) => line.endsWith(` refs/heads/${branch}`))
      ?.split(' ')[0];
  return { branch, commit: asHash(textOf(path.join(common, 'refs', 'heads', branch)) || packed()) };
}

export function headCommit(tree: string): string | undefined {
  const head = readHead(tree);
  const isInTable = head && head.branch === undefined && head.commit === undefined;
  return (isInTable ? runGit(tree, ['rev-parse', '--verify', '-q', 'HEAD']) : head?.commit)?.slice(0, 12);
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
