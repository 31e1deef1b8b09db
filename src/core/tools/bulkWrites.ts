// Commands that write files which they find, unpack or read from a diff. Each is rare, and is read only when it is seen.
import type { FileWrite } from './call';
import { removal } from './patch';
import { programOf } from './program';
import { operandsOf } from './words';

/** What a plain command writes. */
type Writes = (command: readonly string[]) => FileWrite[];

const touched = (path: string): FileWrite => ({ path, added: '', removed: '' });

const valueAfter = (words: readonly string[], flag: RegExp): string | undefined =>
  words.find((_, at) => flag.test(words[at - 1] ?? ''));

/** `feeder` is the command whose output this one is fed. */
export function writtenInBulk(
  command: readonly string[],
  { input, feeder }: { input: string; feeder: readonly string[] },
  writesOf: Writes,
): FileWrite[] {
  const [program, ...words] = programOf(command);
  const operands = operandsOf(words);
  if (words.some((word) => /^--(?:dry-run|check|stat|cached)$/.test(word))) return [];
  switch (program) {
    case 'find': {
      if (words.includes('-delete')) return listedBy(command).map((path) => removal(path, 'deleted'));
      const run = words.slice(words.indexOf('-exec') + 1).filter((word) => word !== ';' && word !== '+');
      return writesOf(run.flatMap((word) => (word === '{}' ? listedBy(command) : word)));
    }
    case 'xargs': {
      const run = words.slice(words.findIndex((word) => /^(?:sed|perl|rm)$/.test(word)));
      const listed = listedBy(feeder);
      return listed.length > 0 ? writesOf([...run.filter((word) => word !== '{}'), ...listed]) : [];
    }
    case 'rsync': {
      const target = words.at(-1) ?? '';
      const isElsewhere = /^-|^[^/]{2,}:/.test(target) || /^-/.test(words.at(-2) ?? '-');
      return isElsewhere || words.some((word) => /^-[a-zA-Z]*n/.test(word)) ? [] : [touched(target)];
    }
    case 'tar':
      return [valueAfter(words, /^-C$/) ?? []].flat().map(touched);
    default: {
      const named =
        program === 'patch' && !words.some((word) => /^-[a-oq-z]$|^-p$/.test(word)) ? operands[0] : undefined;
      if (named !== undefined) return [touched(named)];
      // In reverse it takes a change back, and with a folder of its own its paths are not ours.
      return words.some((word) => /^(?:-R|-d|--reverse|--directory.*)$/.test(word)) ? [] : readDiff(input);
    }
  }
}

/** A pattern for the files whose names the command prints. None where its words do not tell. */
function listedBy(command: readonly string[]): string[] {
  const [program, ...words] = programOf(command);
  if (program === 'find') {
    const end = words.findIndex((word) => /^[-!(]/.test(word));
    const name = words.find((_, at) => words[at - 1] === '-name' && !/^(?:!|-not)$/.test(words[at - 2] ?? '')) ?? '*';
    return words.slice(0, end < 0 ? undefined : end).map((folder) => `${folder}/**/${name}`);
  }
  if (program === 'ls') return operandsOf(words).filter((word) => word.includes('*'));
  const isPlainSearch =
    /^(?:grep|rg)$/.test(program) && words.every((word) => /^(?:[^-]|-[rRlEFiwZ0]+$|--\S+=)/.test(word));
  if (!isPlainSearch || !words.some((word) => /^-\w*l/.test(word))) return [];
  return operandsOf(words)
    .slice(1)
    .map((path) => (/\w\.\w+$|\*/.test(path) ? path : `${path}/**/*`));
}

/** The files of a unified diff, as git writes it. */
function readDiff(diff: string): FileWrite[] {
  return diff.split(/^(?=--- .*\r?\n\+\+\+ )/m).flatMap((part) => {
    const [before = '', after = '', ...lines] = part.split(/\r?\n/);
    const path = /^\+\+\+ b\/([^\t]+)/.exec(after)?.[1];
    const side = (mark: string): string => lines.flatMap((line) => (line[0] === mark ? line.slice(1) : [])).join('\n');
    if (path !== undefined) return { path, added: side('+'), removed: side('-') };
    return after === '+++ /dev/null' && before.startsWith('--- a/') ? removal(before.slice(6), 'deleted') : [];
  });
}
