import path from 'node:path';
import { statOf } from '../files/disk';
import { isSame } from '../files/recording';
import { indexWrittenAt } from '../git/files';
import { committedVersions, type GitNews } from './reflog';
import type { Change, FileRole } from './log';

/** A file's bytes at two moments. `undefined` where it was not there. */
export interface Difference extends FileRole {
  readonly file: string;
  readonly before: Buffer | undefined;
  readonly after: Buffer | undefined;
  readonly rolledBack?: boolean;
}

export interface Step extends Pick<Change, 'git'> {
  readonly differences: readonly Difference[];
}

const withLf = (bytes: Buffer | undefined): string | undefined => bytes?.toString('latin1').replaceAll('\r\n', '\n');

/** Git may keep other line ends than it checks out. */
const isAlike = (a: Buffer | undefined, b: Buffer | undefined): boolean => withLf(a) === withLf(b);

/**
 * Splits what has happened since the last look into the steps that led there: what was done on one branch, the switch,
 * and what was done on the next. Only so can a record that another branch lacks be told from one that was lost.
 */
export function explain(root: string, differences: readonly Difference[], news: GitNews | undefined): Step[] {
  if (!news || (news.moves.length === 0 && differences.every(({ before }) => !before))) return [{ differences }];
  const committed = committedVersions(
    root,
    ['HEAD', ...news.moves.flatMap(({ from, to }) => [from, to])],
    differences.map(({ file }) => file),
  );
  const reached = new Map(differences.map(({ file, before }) => [file, before]));

  function stepTo(files: readonly Difference[], versionOf: (difference: Difference) => Buffer | undefined) {
    return files.flatMap((difference): Difference[] => {
      const [before, after] = [reached.get(difference.file), versionOf(difference)];
      reached.set(difference.file, after);
      return isSame(before, after) ? [] : [{ ...difference, before, after }];
    });
  }
  const stepToCommit = (files: readonly Difference[], commit: string): Difference[] =>
    stepTo(files, ({ file, after }) => {
      const version = committed(commit, file);
      const alike = [reached.get(file), after].filter((bytes) => isAlike(bytes, version));
      return alike.length > 0 ? alike[0] : version;
    });
  // After a commit, a file that is as git has it may simply have been edited and committed.
  const mayBeCheckedOut = !news.hasCommitted && news.moves.length === 0;
  let indexTime: number | undefined;
  const isGitsWrite = (file: string): boolean =>
    news.hasReset ||
    (mayBeCheckedOut && (statOf(path.join(root, file))?.mtimeMs ?? Infinity) <= (indexTime ??= indexWrittenAt(root)));
  const onBranch = (changed: readonly Difference[], commit: string): Step => {
    const marked = changed.map((difference) => {
      const { file, before, after } = difference;
      const rolledBack =
        before && !isAlike(before, after) && isAlike(after, committed(commit, file)) && isGitsWrite(file);
      return rolledBack ? { ...difference, rolledBack } : difference;
    });
    const wasReset = news.hasReset && marked.some(({ rolledBack }) => rolledBack);
    return { differences: marked, git: wasReset ? 'reset' : undefined };
  };

  const steps = news.moves.flatMap(({ from, to }, at): Step[] => {
    const moved = differences.filter(({ file }) => !isAlike(committed(from, file), committed(to, file)));
    // A stash that made way for the switch also took files that the two commits have alike.
    const isStashed = ({ file, after }: Difference): boolean =>
      at === 0 && news.hasReset && moved.length > 0 && isAlike(after, committed(from, file));
    const left = [...new Set([...moved, ...differences.filter(isStashed)])];
    return [onBranch(stepToCommit(left, from), from), { git: 'switch', differences: stepToCommit(moved, to) }];
  });
  const rest = stepTo(differences, ({ after }) => after);
  return [...steps, onBranch(rest, 'HEAD')].filter((step) => step.differences.length > 0);
}
