import { maskSecrets } from '../../core/secrets';
import { oneLine, shorten } from '../../core/text';
import type { Workspace } from '../workspace';
import { runGit } from './checkout';

export interface Commit {
  readonly hash: string;
  readonly subject: string;
}

const commitOf = (line: string): Commit => ({
  hash: line.slice(0, line.indexOf(' ')),
  subject: shorten(maskSecrets(oneLine(line.slice(line.indexOf(' ')))), 200),
});

function gitLog({ tree }: Workspace, words: readonly string[]): Commit[] | undefined {
  return runGit(tree, ['log', '--no-show-signature', '--format=%H %s', ...words, '--'])
    ?.split('\n')
    .filter(Boolean)
    .map(commitOf);
}

const isHash = (text: string | undefined): text is string => /^[\da-f]{4,64}$/.test(text ?? '');

export const latestCommit = (workspace: Workspace): Commit | undefined => gitLog(workspace, ['-1'])?.[0];

export const findCommit = (workspace: Workspace, hash: string): Commit | undefined =>
  isHash(hash) ? gitLog(workspace, ['-1', hash])?.[0] : undefined;

export const commitLabel = ({ hash, subject }: Commit): string => `${hash.slice(0, 7)} ${subject}`.trim();

const MAX_ADDED = 50;

/** Newest first: what `to` has and `from` has not. Not merges, nor commits that a rebase has only made anew. */
export const commitsAdded = (workspace: Workspace, from: string, to: string): Commit[] =>
  (isHash(from) && isHash(to)
    ? gitLog(workspace, [`-${MAX_ADDED}`, '--no-merges', '--cherry-pick', '--right-only', `${from}...${to}`])
    : undefined) ?? [];

/** Newest first. The time keeps out older work that was merged in, and `after` what was counted before. */
export function commitsSince(workspace: Workspace, since: Date, after: string | undefined): Commit[] {
  const recent = `--since=${since.toISOString()}`;
  const range = isHash(after) ? gitLog(workspace, [recent, `${after}..HEAD`]) : undefined;
  return range ?? gitLog(workspace, [recent]) ?? [];
}

interface CommitQuery {
  /** In milliseconds. */
  readonly since?: number | undefined;
  /** A whole word of its message. */
  readonly word?: string;
  /** It changed one of these. */
  readonly files?: readonly string[];
}

/** Keeps a command line short enough for Windows. */
const MAX_FILES = 100;
const MAX_FOUND = 500;

/** Oldest first, with the time of each. */
export function findCommits(
  { tree }: Workspace,
  { since, word, files = [] }: CommitQuery,
): (Commit & { at: number })[] {
  const filters = [
    ...(since === undefined ? [] : [`--since=${new Date(since).toISOString()}`]),
    ...(word === undefined ? [] : ['--extended-regexp', `--grep=(^|[^A-Za-z0-9_-])${word}($|[^A-Za-z0-9_])`]),
    '--',
    ...files.slice(0, MAX_FILES).map((file) => `:(literal)${file}`),
  ];
  const found = runGit(tree, ['log', '--no-show-signature', '--format=%ct %H %s', `-${MAX_FOUND}`, ...filters]) ?? '';
  return found
    .split('\n')
    .filter(Boolean)
    .map((line) => ({ at: parseInt(line) * 1000, ...commitOf(line.slice(line.indexOf(' ') + 1)) }))
    .reverse();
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
