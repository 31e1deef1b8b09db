import { maskSecrets } from '../../core/secrets';
import { oneLine, shorten } from '../../core/text';
import type { Workspace } from '../workspace';
import { runGit } from './checkout';

export interface Commit {
  readonly hash: string;
  readonly subject: string;
}

function gitLog({ tree }: Workspace, words: readonly string[]): Commit[] | undefined {
  return runGit(tree, ['log', '--no-show-signature', '--format=%H %s', ...words, '--'])
    ?.split('\n')
    .filter(Boolean)
    .map((line) => ({
      hash: line.slice(0, line.indexOf(' ')),
      subject: shorten(maskSecrets(oneLine(line.slice(line.indexOf(' ')))), 200),
    }));
}

const isHash = (text: string | undefined): text is string => /^[\da-f]{4,64}$/.test(text ?? '');

export const latestCommit = (workspace: Workspace): Commit | undefined => gitLog(workspace, ['-1'])?.[0];

export const findCommit = (workspace: Workspace, hash: string): Commit | undefined =>
  isHash(hash) ? gitLog(workspace, ['-1', hash])?.[0] : undefined;

export const commitLabel = ({ hash, subject }: Commit): string => `${hash.slice(0, 7)} ${subject}`.trim();

/** Newest first. The time keeps out older work that was merged in, and `after` what was counted before. */
export function commitsSince(workspace: Workspace, since: Date, after: string | undefined): Commit[] {
  const recent = `--since=${since.toISOString()}`;
  const range = isHash(after) ? gitLog(workspace, [recent, `${after}..HEAD`]) : undefined;
  return range ?? gitLog(workspace, [recent]) ?? [];
}

/** What those commits changed, and what is not yet committed. Relative to the project. */
export function filesChangedIn({ tree }: Workspace, commits: readonly Commit[]): string[] {
  const hashes = commits.slice(0, 100).map(({ hash }) => hash);
  const lists = [
    hashes.length > 0 ? ['show', '--no-show-signature', '--format=', '--name-only', '--relative', '-z', ...hashes] : [],
    ['diff', '--name-only', '--relative', '-z', 'HEAD', '--'],
    ['ls-files', '--others', '--exclude-standard', '-z'],
  ];
  return lists.flatMap((words) => (words.length > 0 ? (runGit(tree, words)?.split('\0').filter(Boolean) ?? []) : []));
}
