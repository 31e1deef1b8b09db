import { windowsScript } from './powerShell';
import { isAssignment, programOf, SHELLS, unwrapped } from './program';
import { UNKNOWN, type SimpleCommand } from './shellSyntax';
import { parseShell } from './variables';
import { operandsOf, wordSet } from './words';

/** One command of a line, in the order of running. A script that is handed to a shell is opened into its own steps. */
export interface Step extends Pick<SimpleCommand, 'outputs' | 'input' | 'inputFile' | 'piped'> {
  /** Less wrappers such as `sudo`. */
  readonly words: readonly string[];
  /** Where it runs: `.` is where the line starts. It holds `UNKNOWN` where only the shell knows. */
  readonly folder: string;
  /** `and`: a failure of the step before it ends the line, or at least fails it. `or`: it runs only after one. */
  readonly joint: 'and' | 'or' | 'other';
  /** The steps of each substitution in it. They run before it, in a shell of their own. */
  readonly substituted?: readonly (readonly Step[])[] | undefined;
}

interface Options {
  /** `set -e` */
  errexit: boolean;
  pipefail: boolean;
}

const MAX_NESTING = 4;
const WINDOWS_SHELLS = wordSet('cmd pwsh powershell');

/** A path as seen from where the line starts, without needless `.` and `..`. */
export function within(folder: string, path: string): string {
  const whole = /^(?:[/~\uFFFF]|[A-Za-z]:[\\/])/.test(path) ? path : `${folder}/${path}`;
  const names: string[] = [];
  for (const name of whole.split('/')) {
    if (name === '..' && /^(?!\.\.$|~)[^\uFFFF]+$/.test(names.at(-1) ?? '')) names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return (whole.startsWith('/') ? '/' : '') + names.join('/') || '.';
}

/** The text that a shell or `eval` is given to run. */
function scriptOf(program: string, rest: readonly string[], input: string | undefined): string | undefined {
  if (program === 'eval') return rest.join(' ');
  if (!SHELLS.has(program)) return WINDOWS_SHELLS.has(program) ? windowsScript(program, rest) : undefined;
  const at = rest.findIndex((word) => /^-\w*c\w*$/.test(word));
  return at >= 0 ? rest[at + 1] : operandsOf(rest).length === 0 ? input : undefined;
}

const optionsAfter = ({ errexit, pipefail }: Options, flags: readonly string[]): Options => ({
  errexit: flags.some((word) => /^-[a-z]*e/.test(word)) || (errexit && !flags.includes('+e')),
  pipefail: flags.includes('pipefail') ? !flags.includes('+o') : pipefail,
});

const exitsOnFailure = (command: SimpleCommand | undefined): boolean =>
  command?.joint.includes('||') === true && command.words[0] === 'exit' && command.words[1] !== '0';

function jointOf(command: SimpleCommand, before: SimpleCommand | undefined, options: Options): Step['joint'] {
  const { joint, piped, words } = command;
  if (joint.includes('||')) return 'or';
  if (!before || before.words.slice(0, 2).includes('!') || /^(?:fi|else|elif|done)$/.test(words[0] ?? ''))
    return 'other';
  if (piped) return options.pipefail ? 'and' : 'other';
  if (/^\)*&&[\n(]*$/.test(joint) || exitsOnFailure(before) || before.words[0] === 'set') return 'and';
  if (words[0] === 'then') return before.words[0] === 'if' ? 'and' : 'other';
  // `set -e` overlooks a failure before `&&`.
  return options.errexit && !joint.includes('&') && !/&&|\|\|/.test(before.joint) ? 'and' : 'other';
}

/** The steps that the line's exit code can speak for. Those of a substitution stand in `substituted`. */
export const ownStepsOf = (source: string): Step[] =>
  walk(parseShell(source), '.', { errexit: false, pipefail: false }, 0);

/** All that the line runs. */
export function stepsOf(source: string): Step[] {
  const steps = ownStepsOf(source);
  return steps.some(({ substituted }) => substituted) ? steps.flatMap(opened) : steps;
}

function opened({ substituted = [], ...step }: Step): Step[] {
  const [first, ...rest] = substituted.flat().flatMap(opened);
  if (!first) return [step];
  // Only a bare assignment hands on the exit code of its substitution.
  return [
    { ...first, joint: step.joint },
    ...rest,
    { ...step, joint: step.words.every(isAssignment) ? 'and' : 'other' },
  ];
}

function walk(commands: readonly SimpleCommand[], start: string, given: Options, nesting: number): Step[] {
  /** By depth, since a subshell's `cd` ends with it. */
  const folders = [start];
  const pushed: string[] = [];
  let [options, previousFolder] = [given, UNKNOWN];
  return commands.flatMap((command, at, all): Step[] => {
    if (exitsOnFailure(command)) return [];
    folders.length = Math.min(folders.length, command.depth + 1);
    const folder = folders.at(-1) ?? start;
    const words = unwrapped(command.words);
    const [program, ...rest] = programOf(words);
    const substituted: Step['substituted'] = command.substitutions?.map((own) =>
      walk(own, folder, { ...options, errexit: false }, nesting),
    );
    const step = { ...command, words, folder, substituted, joint: jointOf(command, all[at - 1], options) };

    if (program === 'set') options = optionsAfter(options, rest);
    if (program === 'pushd') pushed.push(folder);
    if (program === 'popd') folders[command.depth] = pushed.pop() ?? UNKNOWN;
    if (program === 'cd' || program === 'pushd') {
      folders[command.depth] = rest[0] === '-' ? previousFolder : within(folder, operandsOf(rest)[0] ?? '~');
      previousFolder = folder;
    }

    const script = nesting < MAX_NESTING ? scriptOf(program, rest, command.input) : undefined;
    if (script === undefined) return [step];
    const flags = rest.filter((word) => word !== script);
    const inner = walk(
      parseShell(script),
      folder,
      optionsAfter({ errexit: false, pipefail: false }, flags),
      nesting + 1,
    );
    const redirects =
      step.outputs.length > 0 ? [{ ...step, words: [], substituted: undefined, joint: 'and' as const }] : [];
    if (inner.length === 0 && substituted) return [step];
    const asFirst = (own: Step): Step => ({
      ...own,
      joint: step.joint,
      substituted: substituted?.concat(own.substituted ?? []) ?? own.substituted,
    });
    return [...inner.map((own, index) => (index === 0 ? asFirst(own) : own)), ...redirects];
  });
}
