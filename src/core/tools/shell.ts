import type { FileWrite } from './call';
import { readPatch, removal } from './patch';
import { parseShell, UNKNOWN, type SimpleCommand } from './shellSyntax';

/** What a command line plainly does. What a script or an expansion would do is left out, and never guessed. */
export interface ShellEffects {
  /** Each program with its arguments, less wrappers such as `sudo`. A file that it is fed stands last, as `<file`. */
  readonly commands: readonly (readonly string[])[];
  /** Paths relative to where the line starts, or absolute, or from `~`. */
  readonly reads: readonly string[];
  readonly writes: readonly FileWrite[];
}

const WRAPPERS = new Set('sudo time nice nohup env command exec then do else if while ! { }'.split(' '));
export const SHELLS = new Set(['sh', 'bash', 'zsh']);
const READERS = new Set(['cat', 'head', 'tail', 'nl', 'less', 'more', 'bat']);
/** Their first operand is a script or a pattern, and the rest are files. */
const FILTERS = new Set(['sed', 'awk', 'grep', 'rg']);
const MAX_NESTING = 4;

const isAssignment = (word: string): boolean => /^[A-Za-z_]\w*=/.test(word);
const operandsOf = (words: readonly string[]): string[] => words.filter((word) => word && !word.startsWith('-'));
const touched = (path: string): FileWrite => ({ path, added: '', removed: '' });

/** The program's bare name and its arguments, after any variables set for it. */
export function programOf(words: readonly string[]): [string, ...string[]] {
  const start = words.findIndex((word) => !isAssignment(word));
  const [program = '', ...rest] = start < 0 ? [] : words.slice(start);
  return [program.slice(program.lastIndexOf('/') + 1), ...rest];
}

export function unwrapped(words: readonly string[]): string[] {
  let start = 0;
  // `command -v` runs nothing.
  while ((WRAPPERS.has(words[start] ?? '') || words[start] === 'timeout') && !/^-[vV]$/.test(words[start + 1] ?? '')) {
    const wrapper = words[start++];
    while (words[start]?.startsWith('-')) start += /^-[ugnsk]$/.test(words[start] ?? '') ? 2 : 1;
    if (wrapper === 'timeout') start++;
  }
  return words.slice(start);
}

export function shellEffects(source: string, nesting = 0): ShellEffects {
  const [commands, reads, writes]: [(readonly string[])[], string[], FileWrite[]] = [[], [], []];
  /** By depth, since a subshell's `cd` ends with it. */
  const folders = [''];
  let printed = '';
  for (const command of parseShell(source)) {
    const words = unwrapped(command.words);
    const [program, ...rest] = programOf(words);
    folders.length = Math.min(folders.length, command.depth + 1);
    const folder = folders.at(-1) ?? '';
    const placed = (path: string): string => (/^[/~]/.test(path) || !folder ? path : `${folder}/${path}`);
    if (program === 'cd' || program === 'pushd')
      folders[command.depth] = rest[0] === '-' ? UNKNOWN : placed(operandsOf(rest)[0] ?? '~');
    if (program === 'popd') folders[command.depth] = UNKNOWN;

    const script = SHELLS.has(program) && /^-\w*c$/.test(rest[0] ?? '') ? rest[1] : undefined;
    const inner = script !== undefined && nesting < MAX_NESTING ? shellEffects(script, nesting + 1) : undefined;
    printed = textPrinted(command, program, rest, printed);
    const fed = command.inputFile === undefined ? [] : [`<${command.inputFile}`];
    for (const own of inner?.commands ?? [[...words, ...fed]]) if (own.length > 0) commands.push(own);
    for (const path of inner?.reads ?? filesRead(program, rest)) reads.push(placed(path));
    for (const write of [...(inner?.writes ?? filesWritten(program, rest, printed)), ...redirected(command, printed)])
      writes.push({ ...write, path: placed(write.path) });
  }
  const isFile = (path: string): boolean => !path.includes(UNKNOWN) && !path.startsWith('/dev/');
  return { commands, reads: reads.filter(isFile), writes: writes.filter(({ path }) => isFile(path)) };
}

function textPrinted({ input, piped }: SimpleCommand, program: string, words: string[], before: string): string {
  if (program === 'echo' || program === 'printf')
    return words
      .filter((word, index) => index > 0 || !/^-[neE]+$/.test(word))
      .join(' ')
      .replaceAll('\\n', '\n');
  return ['cat', 'tee', 'apply_patch'].includes(program) ? (input ?? (piped ? before : '')) : '';
}

const redirected = ({ outputs }: SimpleCommand, added: string): FileWrite[] =>
  outputs.map(({ path, append }) => ({ path, added, removed: '', whole: !append }));

function filesRead(program: string, words: readonly string[]): string[] {
  const operands = operandsOf(words).filter((word) => !/^\+?\d+$/.test(word));
  if (READERS.has(program)) return operands;
  // A search of a folder reads no file in particular.
  return FILTERS.has(program) ? operands.slice(1).filter((path) => /\w\.\w+$/.test(path)) : [];
}

function filesWritten(program: string, words: readonly string[], printed: string): FileWrite[] {
  const operands = operandsOf(words);
  const hasFlag = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  switch (program) {
    case 'apply_patch':
      return readPatch(printed || (words[0] ?? ''));
    case 'tee':
      return operands.map((path) => ({ path, added: printed, removed: '', whole: !hasFlag(/^(?:-a|--append)$/) }));
    case 'sed':
    case 'perl':
      return hasFlag(/^(?:-[nErspl0]*i|--in-place)/) ? editedInPlace(words) : [];
    case 'cp':
    case 'mv': {
      if (hasFlag(/^(?:-t$|--target)/) || operands.length < 2) return [];
      const left = program === 'mv' ? operands.slice(0, -1) : [];
      return [...left.map((path) => removal(path, 'moved')), ...operands.slice(-1).map(touched)];
    }
    case 'rm':
      return operands.map((path) => removal(path, 'deleted'));
    case 'touch':
    case 'truncate':
      return operandsOf(words.filter((_, at) => !/^-[dtrs]$/.test(words[at - 1] ?? ''))).map(touched);
    case 'git':
      return /^(?:rm|mv)$/.test(words[0] ?? '') && !hasFlag(/^(?:--cached|--dry-run|-n)$/)
        ? filesWritten(words[0] ?? '', words.slice(1), '')
        : [];
    default:
      return [];
  }
}

function editedInPlace(words: readonly string[]): FileWrite[] {
  const given = words.filter((_, index) => /^(?:-[a-zE]*e|--expression|-f)$/.test(words[index - 1] ?? ''));
  const operands = operandsOf(words).filter((word) => !given.includes(word));
  const [scripts, files] = given.length > 0 ? [given, operands] : [operands.slice(0, 1), operands.slice(1)];
  const changes = scripts.flatMap((script) => changesOfScript(script.slice(0, 4000)));
  const joined = (side: 0 | 1): string =>
    changes
      .map((change) => change[side])
      .join('\n')
      .replaceAll('\\n', '\n')
      .replace(/\\(\W)/g, '$1');
  return files.map((path) => ({ path, removed: joined(0), added: joined(1) }));
}

/** What each `s`, `a`, `i` or `c` of a sed script takes out and puts in. */
function changesOfScript(script: string): [string, string][] {
  const substitutions = script.matchAll(/(?<![A-Za-z\\])s([/|#,:@!])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1/g);
  const changes = [...substitutions].map(([, , from = '', to = '']): [string, string] => [from, to]);
  const inserted = /^(?:\d+|\$|\/(?:\\.|[^/\\])*\/) ?[aic]\\?\s*(.+)/s.exec(script)?.[1];
  return inserted === undefined ? changes : [['', inserted]];
}
