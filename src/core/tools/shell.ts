import type { FileWrite } from './call';
import { filesWritten } from './fileWrites';
import { programOf } from './program';
import { UNKNOWN } from './shellSyntax';
import { ownStepsOf, within, type Step } from './steps';
import { operandsOf, wordSet } from './words';

export { programOf } from './program';

/** What a command line plainly does. What a script or an expansion would do is left out, and never guessed. */
export interface ShellEffects {
  /** Each program with its arguments, less wrappers such as `sudo`. A file that it is fed stands last, as `<file`. */
  readonly commands: readonly (readonly string[])[];
  /** Paths relative to where the line starts, or absolute, or from `~`. */
  readonly reads: readonly string[];
  readonly writes: readonly FileWrite[];
}

const READERS = wordSet('cat head tail nl less more bat');
/** Their first operand is a script or a pattern, and the rest are files. */
const FILTERS = wordSet('sed awk grep rg');

export const commandOfStep = ({ words, inputFile }: Step): readonly string[] =>
  inputFile === undefined ? words : [...words, `<${inputFile}`];

export const shellEffects = (source: string): ShellEffects => effectsOf(ownStepsOf(source));

function effectsOf(steps: readonly Step[]): ShellEffects {
  const [commands, reads, writes]: [(readonly string[])[], string[], FileWrite[]] = [[], [], []];
  let printed = '';
  for (const [at, step] of steps.entries()) {
    // Each by itself, since the pipe into this step passes them by.
    step.substituted?.map(effectsOf).forEach((inner) => {
      for (const command of inner.commands) commands.push(command);
      for (const path of inner.reads) reads.push(path);
      for (const write of inner.writes) writes.push(write);
    });
    commands.push(commandOfStep(step));
    const [program, ...rest] = programOf(step.words);
    const input = step.input ?? (step.piped ? printed : '');
    printed = textPrinted(program, rest, input);
    const redirected = step.outputs.map(({ path, append }) => ({ path, added: printed, removed: '', whole: !append }));
    for (const path of filesRead(program, rest)) reads.push(within(step.folder, path));
    for (const write of [...filesWritten(step.words, input, step.piped ? steps[at - 1]?.words : []), ...redirected])
      writes.push({ ...write, path: within(step.folder, write.path) });
  }
  const isFile = (path: string): boolean => !path.includes(UNKNOWN) && !path.startsWith('/dev/');
  return {
    commands: commands.filter((command) => command.length > 0),
    reads: reads.filter(isFile),
    writes: writes.filter(({ path }) => isFile(path)),
  };
}

function textPrinted(program: string, words: readonly string[], input: string): string {
  if (program === 'echo' || program === 'printf')
    return words
      .filter((word, index) => index > 0 || !/^-[neE]+$/.test(word))
      .join(' ')
      .replaceAll('\\n', '\n');
  return program === 'cat' || program === 'tee' ? input : '';
}

function filesRead(program: string, words: readonly string[]): string[] {
  const operands = operandsOf(words).filter((word) => !/^\+?\d+$/.test(word));
  if (READERS.has(program)) return operands;
  // A search of a folder reads no file in particular.
  return FILTERS.has(program) ? operands.slice(1).filter((path) => /\w\.\w+$/.test(path)) : [];
}
