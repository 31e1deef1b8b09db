import { gitCallOf } from './git';
import { programOf, SHELLS, splitVariables } from './program';
import { within } from './steps';
import { isFlag, wordSet } from './words';

/** What a command runs. Two spellings of one command, such as `npm t` and `npm run test`, give the same. */
export interface Invocation {
  /** Those set for it, but for the ones that only change how its output looks. */
  readonly variables: readonly string[];
  /** A bare name, or a script's path from `./`. */
  readonly program: string;
  readonly words: readonly string[];
  /** Where it works, after a flag such as `git -C` or `npm --prefix`. */
  readonly folder: string;
}

const COSMETIC_VARIABLE = /^(?:CI|TERM|(?:\w+_)?(?:CLI)?COLOU?R(?:S|TERM|_FORCE)?)=/;
const COSMETIC_FLAG = /^(?:-q|-no-color|--(?:quiet|silent|verbose|no-progress|(?:no-)?colou?rs?(?:=.*)?|loglevel=.*))$/;
/** Elsewhere `-v` prints the version. */
const TAKES_V_FOR_VERBOSE = wordSet('pytest go cargo');

const SCRIPT_RUNNERS = wordSet('npm pnpm yarn bun');
const VERB_ALIASES = new Map([
  ['i', ['install']],
  ['t', ['run', 'test']],
  ['tst', ['run', 'test']],
  ['run-script', ['run']],
]);
/** npm runs only these scripts without `run`. pnpm and Yarn run any that is not a command of their own. */
const NPM_SCRIPTS = wordSet('test start stop restart');
const OWN_COMMANDS = wordSet(
  'run exec dlx add install remove update upgrade up why list ls info view outdated audit publish pack link unlink ' +
    'init create config cache store dedupe rebuild prune workspace workspaces global',
);
const FOLDER_FLAGS = new Map([
  ['npm', /^--prefix$/],
  ['pnpm', /^(?:-C|--dir)$/],
  ['yarn', /^--cwd$/],
  ['make', /^(?:-C|--directory)$/],
]);

/** `start` is the folder in which the command is run. */
export function invocationOf(command: readonly string[], start = '.'): Invocation {
  const [given, rest] = splitVariables(command);
  const variables = given.filter((variable) => !COSMETIC_VARIABLE.test(variable)).sort();
  const git = gitCallOf(command, start);
  if (git) {
    const flags = git.flags.filter((flag) => !COSMETIC_FLAG.test(flag)).sort();
    return { variables, program: 'git', words: [git.name, ...git.operands, ...flags], folder: git.repository };
  }
  const [program, ...typed] = launched(rest);
  const isCosmetic = (word: string): boolean =>
    COSMETIC_FLAG.test(word) ||
    (word === '-s' && (SCRIPT_RUNNERS.has(program) || program === 'make')) ||
    (/^-v+$/.test(word) && TAKES_V_FOR_VERBOSE.has(program));
  const words = typed.filter((word) => !isCosmetic(word)).flatMap(flagAndValue);
  const flagAt = words.findIndex((word) => FOLDER_FLAGS.get(program)?.test(word));
  const folder = flagAt < 0 ? start : within(start, words.splice(flagAt, 2)[1] ?? '.');
  return { variables, program, words: SCRIPT_RUNNERS.has(program) ? spelledOut(program, words) : words, folder };
}

/** `sh x.sh` is `./x.sh`, and a package's own program is `npx` with its name. */
function launched(command: readonly string[]): [string, ...string[]] {
  const [[path = ''], [name, ...rest]] = [command, programOf(command)];
  const script = (file: string): string => within('.', file).replace(/^(?![/~])/, './');
  const [first = '', ...others] = rest;
  if (SHELLS.has(name) && first && !isFlag(first)) return [script(first), ...others];
  if (path.includes('node_modules/.bin/')) return ['npx', name, ...rest];
  if (name === 'npm' && first === 'exec') return ['npx', ...others.filter((word) => word !== '--')];
  if (name === 'npx' && /^(?:-y|--yes)$/.test(first)) return ['npx', ...others];
  const isScript = path.includes('/') && !/^\/(?:usr\/|opt\/homebrew\/)?(?:local\/)?s?bin\//.test(path);
  return [isScript && name !== 'carryover' ? script(path) : name, ...rest];
}

function flagAndValue(word: string): string[] {
  const [, flag, value = ''] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
  return flag ? [flag, value] : [word];
}

function spelledOut(program: string, [verb, ...words]: readonly string[]): string[] {
  if (verb === undefined) return program === 'yarn' ? ['install'] : [];
  const rest = words.at(-1) === '--' ? words.slice(0, -1) : words;
  // `bun test` is Bun's own test runner.
  const isScript = program === 'npm' ? NPM_SCRIPTS.has(verb) : program !== 'bun' && !OWN_COMMANDS.has(verb);
  return [...(VERB_ALIASES.get(verb) ?? (isScript && !isFlag(verb) ? ['run', verb] : [verb])), ...rest];
}

/** Flags may stand in any order, each with the words that follow it. */
function argumentsKey(words: readonly string[]): string {
  const groups: string[][] = [[]];
  for (const word of words) {
    if (isFlag(word)) groups.push([]);
    groups.at(-1)?.push(word.replace(/^\.\/(?=[^.])/, ''));
  }
  const [head, ...flags] = groups.map((group) => group.join('\0'));
  return [head, ...flags.sort()].join('\n');
}

/** One flag more or less makes another command: it may narrow the run, or be the fix. */
export const haveSameArguments = (a: Invocation, b: Invocation): boolean =>
  a.words.length === b.words.length && argumentsKey(a.words) === argumentsKey(b.words);
