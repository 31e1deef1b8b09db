import { gitCallOf, type GitCall } from '../tools/git';
import { filesWritten } from '../tools/fileWrites';
import { programOf } from '../tools/program';
import { UNKNOWN } from '../tools/shellSyntax';
import { stepsOf, within, type Step } from '../tools/steps';

/** What git calls a file that no commit holds as it is. */
export type Uncommitted = 'modified' | 'untracked' | 'ignored';

/** A command that throws away what is not committed. Its paths are relative to where the line starts. */
export interface Discard {
  /** Its short name, such as `git reset --hard`. */
  readonly name: string;
  readonly takes: readonly Uncommitted[];
  /** For git: a folder of the repository, beyond which it does not reach. */
  readonly repository?: string;
  /** Paths or globs. With none, it reaches the whole repository. */
  readonly paths: readonly string[];
  /** Paths or globs that it spares. */
  readonly except: readonly string[];
}

type Reach = Pick<Discard, 'name' | 'takes' | 'paths'> | false;
type Reader = (call: GitCall, has: (...flags: string[]) => boolean) => Reach;

const EVERYTHING: readonly Uncommitted[] = ['modified', 'untracked', 'ignored'];
const EXCLUDED = /^:(?:[!^]|\(exclude\))/;

const edits = (name: string, paths: readonly string[] = []): Reach => ({ name, takes: ['modified'], paths });

const GIT_COMMANDS = new Map<string, Reader>(
  Object.entries<Reader>({
    reset: (_, has) => has('--hard') && edits('git reset --hard'),
    stash({ operands: [verb = 'push', ...rest], paths }, has) {
      const takes = EVERYTHING.slice(0, has('--all') ? 3 : has('--include-untracked') ? 2 : 1);
      const isPush = verb === 'push' || verb === 'save' || verb === paths[0];
      return isPush && { name: 'git stash', takes, paths: verb === 'push' ? rest : paths };
    },
    clean({ operands }, has) {
      const takes = EVERYTHING.slice(has('-X') ? 2 : 1, has('-X', '-x') ? 3 : 2);
      return has('--force') && { name: 'git clean', takes, paths: operands.length > 0 ? operands : ['.'] };
    },
    checkout({ operands, paths }, has) {
      if (has('--force') && paths.length === 0) return edits('git checkout --force');
      // A branch's name among them matches no file.
      return operands.length > 0 && !has('-b', '-B') && edits('git checkout', paths.length > 0 ? paths : operands);
    },
    switch: (_, has) => has('--force', '--discard-changes') && edits('git switch --force'),
    restore: ({ operands }, has) =>
      operands.length > 0 && (!has('--staged') || has('--worktree')) && edits('git restore', operands),
    rm: ({ operands }, has) => operands.length > 0 && has('--force') && !has('--cached') && edits('git rm', operands),
  }),
);

function discardByGit(call: GitCall): Discard[] {
  const has = (...flags: string[]): boolean => flags.some((flag) => call.flags.includes(flag));
  const reach = !has('--help', '--dry-run') && GIT_COMMANDS.get(call.name)?.(call, has);
  if (!reach || call.repository.includes(UNKNOWN)) return [];
  const wanted = reach.paths.filter((path) => !EXCLUDED.test(path));
  const except = [
    ...reach.paths.flatMap((path) => (EXCLUDED.test(path) ? [path.replace(EXCLUDED, '')] : [])),
    ...call.flags.flatMap((flag) => /^--exclude=\/?(.+)/.exec(flag)?.[1] ?? []),
  ];
  const placed = (paths: readonly string[]): string[] => paths.map((path) => within(call.folder, path));
  const paths = wanted.includes(':/') ? [] : placed(wanted);
  return [{ ...reach, repository: call.repository, paths, except: placed(except) }];
}

function discardByRemoval({ words, folder }: Step): Discard[] {
  const removed = filesWritten(words, '').filter(({ gone }) => gone === 'deleted');
  const paths = removed.map(({ path }) => within(folder, path)).filter((path) => !path.includes(UNKNOWN));
  return paths.length > 0 ? [{ name: programOf(words)[0], takes: EVERYTHING, paths, except: [] }] : [];
}

/** What a shell line throws away, as far as its words tell. */
export function discardsOf(line: string): Discard[] {
  const steps = stepsOf(line);
  return steps.flatMap((step) => {
    const call = gitCallOf(step.words, step.folder);
    return call ? discardByGit(call) : discardByRemoval(step);
  });
}

/** Less what the line itself takes care of: a stash that it pops again, and whatever follows a commit of everything. */
export function lastingDiscardsOf(line: string): Discard[] {
  const calls = stepsOf(line).flatMap(({ words }) => gitCallOf(words) ?? []);
  const isPopped = calls.some(({ name, operands }) => name === 'stash' && /^(?:pop|apply)$/.test(operands[0] ?? ''));
  const [first, second] = calls.filter(({ name }) => name === 'add' || name === 'commit' || GIT_COMMANDS.has(name));
  const addsAll = first?.name === 'add' && (first.flags.includes('--all') || first.operands.includes('.'));
  const isCommitted = addsAll && second?.name === 'commit';
  return discardsOf(line).flatMap((discard) => {
    if (isPopped && discard.name === 'git stash') return [];
    return isCommitted ? { ...discard, takes: discard.takes.filter((state) => state === 'ignored') } : discard;
  });
}
