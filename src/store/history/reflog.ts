import { shortHash } from '../../core/text';
import { findCheckout, gitBytes, runGit } from '../git/checkout';

/** HEAD went from one commit to another, and took the files along. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** What git has done in a checkout since an earlier look. */
export interface GitNews {
  /** To pass to the next look. */
  readonly mark: string | undefined;
  readonly branch: string | undefined;
  /** Oldest first. The steps of one rebase, or several checkouts in a row, count as one. */
  readonly moves: readonly Move[];
  /** `git stash` leaves the same trace as `git reset`. */
  readonly hasReset: boolean;
  readonly hasCommitted: boolean;
}

const READ_ENTRIES = 200;
/** One entry alone may recur within a second. */
const MARK_ENTRIES = 6;

/** `undefined` outside a repository. With no reflog, or with a mark that it no longer holds, there is no news. */
export function gitNews(root: string, mark: string | undefined): GitNews | undefined {
  if (!findCheckout(root)) return undefined;
  const format = ['--no-show-signature', '--date=unix', '--decorate=short', '--format=%H%x00%gd%x00%gs%x00%D'];
  const entries = (runGit(root, ['log', '-g', `-${READ_ENTRIES}`, ...format, 'HEAD', '--']) ?? '')
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [commit = '', time = '', message = '', names = ''] = line.split('\0');
      return { commit, message, names, key: commit + time + message };
    });
  const markAt = (at: number): string =>
    shortHash(
      entries
        .slice(at, at + MARK_ENTRIES)
        .map(({ key }) => key)
        .join(),
    );
  const known = [...entries.keys(), entries.length].find((at) => markAt(at) === mark);
  const news = entries.slice(0, known ?? 0).map((entry, at) => ({
    kind: /^(?:commit(?! \(merge)|reset)/.exec(entry.message)?.[0] ?? 'move',
    from: entries[at + 1]?.commit ?? entry.commit,
    to: entry.commit,
  }));

  const moves: Move[] = [];
  news.reverse().forEach(({ kind, from, to }, at) => {
    if (kind === 'move') moves.push({ from: (news[at - 1]?.kind === 'move' ? moves.pop()?.from : from) ?? from, to });
  });
  return {
    mark: markAt(0),
    branch: /HEAD -> ([^,]+)/.exec(entries[0]?.names ?? '')?.[1],
    moves: moves.filter(({ from, to }) => from !== to),
    hasReset: news.some(({ kind }) => kind === 'reset'),
    hasCommitted: news.some(({ kind }) => kind === 'commit'),
  };
}

/** Reads many files of many commits with one git process. The result gives `undefined` for one that a commit lacks. */
export function committedVersions(
  root: string,
  commits: readonly string[],
  files: readonly string[],
): (commit: string, file: string) => Buffer | undefined {
  const nameOf = (commit: string, file: string): string => `${commit}:./${file}`;
  const names = [...new Set(commits)].flatMap((commit) =>
    files.filter((file) => !file.includes('\n')).map((file) => nameOf(commit, file)),
  );
  const output = gitBytes(root, ['cat-file', '--batch'], names.map((name) => `${name}\n`).join('')) ?? Buffer.alloc(0);
  const versions = new Map<string, Buffer>();
  let offset = 0;
  for (const name of names) {
    const start = output.indexOf('\n', offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    if (type === 'blob') versions.set(name, output.subarray(start, offset - 1));
  }
  return (commit, file) => versions.get(nameOf(commit, file));
}
