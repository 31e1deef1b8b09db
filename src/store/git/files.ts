import path from 'node:path';
import type { Uncommitted } from '../../core/history/destructive';
import { statOf } from '../files/disk';
import { findCheckout, gitBytes, runGit } from './checkout';

/** The files below these paths that no commit holds as they are, relative to `root`. `undefined` where git cannot say. */
export function uncommittedFiles(root: string, paths: readonly string[]): Map<string, Uncommitted> | undefined {
  const flags = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignored'];
  const prefix = runGit(root, ['rev-parse', '--show-prefix'])?.trim();
  const output =
    prefix === undefined ? undefined : runGit(root, ['--literal-pathspecs', 'status', ...flags, '--', ...paths]);
  const entries = output?.split('\0').filter(Boolean);
  const stateOf = (entry: string): Uncommitted =>
    entry[0] === '?' ? 'untracked' : entry[0] === '!' ? 'ignored' : 'modified';
  return (
    entries && new Map(entries.map((entry) => [entry.slice(3 + (prefix?.length ?? 0)).normalize(), stateOf(entry)]))
  );
}

/** Those that match the pathspecs, relative to `folder`. None outside a repository. */
export const trackedFiles = (folder: string, pathspecs: readonly string[]): string[] =>
  (runGit(folder, ['ls-files', '-z', '--', ...pathspecs]) ?? '').split('\0').filter(Boolean);

/** Whether one of the branches that moved last has the file, a remote's too. */
export function isOnAnyBranch(root: string, file: string): boolean {
  if (!findCheckout(root)) return false;
  const tips = runGit(root, [
    'for-each-ref',
    '--sort=-committerdate',
    '--count=20',
    '--format=%(objectname)',
    'refs/heads',
    'refs/remotes',
  ]);
  const names = tips?.replaceAll('\n', () => `:./${file}\n`);
  return /^blob$/m.test(
    names ? (gitBytes(root, ['cat-file', '--batch-check=%(objecttype)'], names)?.toString() ?? '') : '',
  );
}

/** Git writes its index after any file that it checks out, so a file that is newer was written by someone else. */
export function indexWrittenAt(root: string): number {
  const index = runGit(root, ['rev-parse', '--git-path', 'index'])?.trim();
  return (index ? statOf(path.resolve(root, index))?.mtimeMs : undefined) ?? 0;
}
