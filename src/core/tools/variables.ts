import { isAssignment } from './program';
import { readShell, UNKNOWN, VARIABLE_MARK, type SimpleCommand } from './shellSyntax';

const REFERENCE = new RegExp(`${VARIABLE_MARK}(\\w+)${VARIABLE_MARK}`, 'g');
/** Of a loop's values. Each is one more copy of the loop's commands. */
const MAX_VALUES = 20;
const MAX_LENGTH = 1000;

/** The places that the guards care about. */
const PRESET = new Map(Object.entries({ HOME: '~', TMPDIR: '/tmp' }));

/**
 * The commands of a line, with the variables that the line itself sets filled in. A command in a `for` loop stands once
 * for each of the loop's values.
 */
export const parseShell = (source: string): SimpleCommand[] =>
  withVariables(readShell(source), (name) => PRESET.get(name));

/** A substitution sees the variables around it, and what it sets ends with it. */
function withVariables(commands: SimpleCommand[], around: (name: string) => string | undefined): SimpleCommand[] {
  const known = new Map<string, string>();
  let loop: { name: string; values: string[] } | undefined;
  const valueOf = (name: string, inLoop?: string): string =>
    (name === loop?.name ? inLoop : (known.get(name) ?? around(name))) ?? UNKNOWN;
  return commands.flatMap((written) => {
    const substitutions = written.substitutions?.map((inner) => withVariables(inner, valueOf));
    // Only the first of a loop's copies has them, or nested loops would multiply.
    const fill = (value?: string, copy = 0): SimpleCommand =>
      filled(written, (name) => valueOf(name, value), copy === 0 ? substitutions : undefined);
    const reference = loop && VARIABLE_MARK + loop.name + VARIABLE_MARK;
    const texts = [...written.words, ...written.outputs.map(({ path }) => path)];
    if (loop && reference && texts.some((text) => text.includes(reference))) return loop.values.map(fill);

    const command = fill();
    const [first, name = '', keyword, ...values] = command.words;
    if (first === 'for' && keyword === 'in') loop = { name, values: values.slice(0, MAX_VALUES) };
    if (first === 'done') loop = undefined;
    noteAssignments(command.words, known);
    return [command];
  });
}

function filled(
  command: SimpleCommand,
  valueOf: (name: string) => string,
  substitutions?: SimpleCommand[][],
): SimpleCommand {
  const fill = (text: string): string => text.replace(REFERENCE, (_, name: string) => valueOf(name));
  return {
    ...command,
    words: command.words.map(fill),
    outputs: command.outputs.map(({ path, append }) => ({ path: fill(path), append })),
    input: command.input && fill(command.input),
    inputFile: command.inputFile && fill(command.inputFile),
    substitutions,
  };
}

function noteAssignments([first = '', ...rest]: readonly string[], known: Map<string, string>): void {
  const isConditional = /^(?:then|else|do)$/.test(first);
  const words = isConditional || first === 'export' ? rest : [first, ...rest];
  if (!words.every(isAssignment)) return;
  for (const word of words) {
    const [name, value] = [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)];
    // A value with a space may be split into words where it is used.
    known.set(name, isConditional || /\s/.test(value) || value.length > MAX_LENGTH ? UNKNOWN : value);
  }
}
