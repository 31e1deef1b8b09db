import { writtenInBulk } from './bulkWrites';
import type { FileWrite } from './call';
import { gitCallOf, type GitCall } from './git';
import { inlineCodeOf, pathsWrittenBy } from './inlineCode';
import { readPatch, removal } from './patch';
import { behindRunner, programOf } from './program';
import { within } from './steps';
import { isFlag, operandsOf, wordSet } from './words';

/** The word that makes each formatter rewrite the files that it is given. `undefined` where it always does. */
const FORMATTERS = new Map([
  ['prettier', /^(?:--write|-w)$/],
  ['eslint', /^--fix$/],
  ['stylelint', /^--fix$/],
  ['biome', /^--(?:write|fix)$/],
  ['ruff', /^(?:format|--fix)$/],
  ['gofmt', /^-w$/],
  ['clang-format', /^-i$/],
  ['black', undefined],
  ['isort', undefined],
  ['rustfmt', undefined],
]);
/** The flag that names the file or folder that each of these writes. */
const OUTPUT_FLAGS = new Map([
  ['curl', /^(?:-[sSLf]*o|--output)$/],
  ['wget', /^(?:-q?O|-P)$/],
  ['sort', /^-o$/],
  ['unzip', /^-d$/],
]);

const BULK_PROGRAMS = wordSet('rsync patch git tar find xargs');
const IN_BULK =
  /^(?:rsync|patch|git apply|tar -?x\w*|find .*-(?:delete|exec)|xargs(?: -\S+| \d+| \{\})* (?:sed|perl|rm))(?: |$)/;

const touched = (path: string): FileWrite => ({ path, added: '', removed: '' });

/** What one command plainly writes, redirects aside. `input` is the text that it is fed, and `feeder` the command that is piped into it. */
export function filesWritten(command: readonly string[], input: string, feeder: readonly string[] = []): FileWrite[] {
  const line = programOf(command);
  if (BULK_PROGRAMS.has(line[0]) && IN_BULK.test(line.join(' ')))
    return writtenInBulk(command, { input, feeder }, (inner) => filesWritten(inner, ''));
  const git = gitCallOf(command);
  if (git) return writtenByGit(git).map((write) => ({ ...write, path: within(git.folder, write.path) }));
  const [program, ...words] = programOf(behindRunner(command));
  const operands = operandsOf(words);
  const hasFlag = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const valueAfter = (flag?: RegExp): string | undefined => words.find((_, at) => flag?.test(words[at - 1] ?? ''));
  const output = valueAfter(OUTPUT_FLAGS.get(program));
  if (output !== undefined) return output === '-' ? [] : [touched(output)];
  if (FORMATTERS.has(program)) return formatted(words, FORMATTERS.get(program));
  switch (program) {
    case 'apply_patch':
      return readPatch(input || (words[0] ?? ''));
    case 'tee':
      return operands.map((path) => ({ path, added: input, removed: '', whole: !hasFlag(/^(?:-a|--append)$/) }));
    case 'sed':
    case 'perl':
      return hasFlag(/^(?:-[nErspl0]*i|--in-place)/) ? editedInPlace(words) : [];
    case 'yq':
      return hasFlag(/^(?:-i|--inplace)$/) ? operands.slice(-1).map(touched) : [];
    case 'cp':
    case 'mv':
    case 'ln':
    case 'install': {
      const target = valueAfter(/^-t$/) ?? operands.at(-1);
      if (hasFlag(/^--target/) || operands.length < 2 || target === undefined) return [];
      const left = program === 'mv' ? operands.filter((path) => path !== target) : [];
      return [...left.map((path) => removal(path, 'moved')), touched(target)];
    }
    case 'rm':
    case 'unlink':
      return operands.map((path) => removal(path, 'deleted'));
    case 'touch':
    case 'truncate':
      return operandsOf(words.filter((_, at) => !/^-[dtrs]$/.test(words[at - 1] ?? ''))).map(touched);
    default:
      return pathsWrittenBy(inlineCodeOf(command, input) ?? '').map(touched);
  }
}

/** Going back to what is committed is no write: it is how a change that should not have been made is taken back. */
function writtenByGit({ name, flags, operands, paths }: GitCall): FileWrite[] {
  if (flags.some((flag) => /^--(?:cached|dry-run|staged)$/.test(flag))) return [];
  if (name === 'rm' || name === 'mv') return filesWritten([name, ...operands], '');
  const isOtherCommit = (commit: string | undefined): boolean => commit !== undefined && commit !== 'HEAD';
  if (name === 'checkout')
    return operands.length > paths.length && isOtherCommit(operands[0]) ? paths.map(touched) : [];
  const source = flags.find((flag) => flag.startsWith('--source='))?.slice('--source='.length);
  return name === 'restore' && isOtherCommit(source) ? operands.map(touched) : [];
}

function formatted(words: readonly string[], trigger: RegExp | undefined): FileWrite[] {
  const onlyLooks = words.some((word) => /^--(?:check|check-only|diff|help|version)$/.test(word));
  if (onlyLooks || (trigger && !words.some((word) => trigger.test(word)))) return [];
  // After another flag, a word may be that flag's value.
  const isValue = (at: number): boolean => isFlag(words[at - 1] ?? '') && !trigger?.test(words[at - 1] ?? '');
  return operandsOf(words.filter((word, at) => !isValue(at) && !/^(?:format|check|lint)$/.test(word))).map(touched);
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
