import { subcommandOf } from '../tools/commandKinds';
import { programOf } from '../tools/shell';
import { UNKNOWN } from '../tools/shellSyntax';

/** What git calls a file that no commit holds as it is. */
export type Uncommitted = 'modified' | 'untracked' | 'ignored';

/** A command that throws away what is not committed. */
export interface Discard {
  /** Its short name, such as `git reset --hard`. */
  readonly name: string;
  readonly takes: readonly Uncommitted[];
  /** Paths or globs, relative to where it runs. With none, it reaches the whole checkout. */
  readonly paths: readonly string[];
  /** Paths or globs that it spares. */
  readonly except: readonly string[];
}

interface Words {
  readonly has: (flag: RegExp) => boolean;
  readonly operands: readonly string[];
  /** Those after `--`, if there is one. */
  readonly pathspecs: readonly string[] | undefined;
}

type Reach = Omit<Discard, 'except'> | undefined;

const FORCE = /^(?:-[a-z]*f[a-z]*|--force|--discard-changes)$/i;
const TAKES_VALUE = /^(?:-[a-z]*m|--message|-e|--exclude|-s|--source|-b|-B)$/;

const GIT_COMMANDS: Readonly<Partial<Record<string, (words: Words) => Reach>>> = {
  reset: ({ has }) => (has(/^--hard$/) ? { name: 'git reset --hard', takes: ['modified'], paths: [] } : undefined),
  stash({ has, operands: [verb = 'push', ...rest], pathspecs }) {
    const isPush = verb === 'push' || verb === 'save' || verb === pathspecs?.[0];
    if (!isPush) return undefined;
    const takes: Uncommitted[] = ['modified'];
    if (has(/^(?:-[a-z]*[ua][a-z]*|--include-untracked|--all)$/)) takes.push('untracked');
    if (has(/^(?:-[a-z]*a[a-z]*|--all)$/)) takes.push('ignored');
    return { name: 'git stash', takes, paths: pathspecs ?? (verb === 'push' ? rest : []) };
  },
  clean({ has, operands }) {
    if (!has(FORCE) || has(/^(?:-[a-zX]*n[a-zX]*|--dry-run)$/)) return undefined;
    const takes: Uncommitted[] = has(/^-[a-z]*X[a-z]*$/) ? ['ignored'] : ['untracked'];
    if (has(/^-[a-z]*x[a-z]*$/)) takes.push('ignored');
    return { name: 'git clean', takes, paths: operands.length > 0 ? operands : ['.'] };
  },
  checkout({ has, operands, pathspecs }) {
    // A branch's name among them matches no file.
    const paths = pathspecs ?? operands;
    if (has(FORCE) && !pathspecs) return { name: 'git checkout --force', takes: ['modified'], paths: [] };
    return paths.length > 0 && !has(/^-[bB]$/) ? { name: 'git checkout', takes: ['modified'], paths } : undefined;
  },
  switch: ({ has }) => (has(FORCE) ? { name: 'git switch --force', takes: ['modified'], paths: [] } : undefined),
  restore({ has, operands }) {
    const onlyUnstages = has(/^(?:-S|--staged)$/) && !has(/^(?:-W|--worktree)$/);
    return onlyUnstages || operands.length === 0
      ? undefined
      : { name: 'git restore', takes: ['modified'], paths: operands };
  },
};

const REMOVERS = /^(?:rm|rmdir|rd|del|ri|remove-item|rimraf|trash|unlink)$/i;
const EXCLUDED = /^:(?:[!^]|\(exclude\))/;

/** What one command of a shell line throws away, as far as its words tell. */
export function discardOf(command: readonly string[]): Discard | undefined {
  const [program, ...rest] = programOf(command);
  const subcommand = program === 'git' ? subcommandOf(command) : '';
  const given = subcommand ? rest.slice(rest.indexOf(subcommand) + 1) : rest;
  const words = wordsOf(given);
  const removes = REMOVERS.test(program) || (subcommand === 'rm' && words.has(FORCE) && !words.has(/^--cached$/));
  const reach: Reach = removes
    ? words.operands.length > 0
      ? { name: subcommand ? 'git rm' : program, takes: ['modified', 'untracked', 'ignored'], paths: words.operands }
      : undefined
    : Object.hasOwn(GIT_COMMANDS, subcommand)
      ? GIT_COMMANDS[subcommand]?.(words)
      : undefined;
  if (!reach || words.has(/^--help$/)) return undefined;

  const wanted = reach.paths.filter((path) => !EXCLUDED.test(path));
  const paths = wanted.filter((path) => !path.includes(UNKNOWN));
  if (paths.length === 0 && wanted.length > 0) return undefined;
  const except = [
    ...reach.paths.flatMap((path) => (EXCLUDED.test(path) ? [path.replace(EXCLUDED, '')] : [])),
    ...given.flatMap((word, at) =>
      /^(?:-e|--exclude)$/.test(given[at - 1] ?? '') ? [word] : (/^--exclude=(.+)/.exec(word)?.[1] ?? []),
    ),
  ];
  return { ...reach, paths: paths.includes(':/') ? [] : paths, except };
}

function wordsOf(given: readonly string[]): Words {
  const end = given.indexOf('--');
  const [lead, pathspecs] = end < 0 ? [given, undefined] : [given.slice(0, end), given.slice(end + 1)];
  const operands = lead.filter((word, at) => word && !word.startsWith('-') && !TAKES_VALUE.test(lead[at - 1] ?? ''));
  return {
    has: (flag) => lead.some((word) => flag.test(word)),
    operands: [...operands, ...(pathspecs ?? [])],
    pathspecs,
  };
}
