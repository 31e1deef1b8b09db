import type { FileWrite } from '../tools/call';
import { asksForHelp, isCheck, isHarmless, isLookup, runsNext } from '../tools/commandKinds';
import { programOf } from '../tools/shell';
import type { Attempt, Rule } from './guard';
import { countUses } from './uses';

const PROSE_FILE =
  /(?:\.(?:md|mdx|markdown|rst|adoc|log)|(?:^|\/)(?:(?:README|CHANGELOG|NOTES|TODO)(?:\.txt)?|\.\w*ignore))$/i;
/** Their argument is itself a query or a request. */
const CLIENT = /^(?:psql|mysql|mariadb|sqlite3|mongosh|redis-cli|curl|wget)$/;

/** The text before and after a write. An edit's fragment is put in its place, since that may be inside a comment. */
function sidesOf({ path, added, removed, whole, gone }: FileWrite, { contentOf }: Attempt): [string, string] {
  const content = contentOf?.(path) ?? '';
  if (gone === 'deleted') return [content, ''];
  // A notebook's edit does not say which text it replaces.
  if (whole === true || (!removed && path.endsWith('.ipynb'))) return [content || removed, added];
  const [head = '', tail, ...more] = removed ? content.split(removed, 3) : [];
  return tail === undefined || more.length > 0 ? [removed, added] : [content, head + added + tail];
}

/**
 * The write that brings the text in, if the call leaves more of it in code than there was: moving it is no adding.
 * Prose counts only where the record names a prose file.
 */
export function writeAdding(
  needle: string,
  { paths = [] }: Rule,
  attempt: Attempt,
  counts: (path: string) => boolean = () => true,
): FileWrite | undefined {
  if (!needle || !attempt.writes.some(({ added }) => added.normalize('NFC').includes(needle))) return undefined;
  const readsProse = paths.some((glob) => PROSE_FILE.test(glob));
  const gains = attempt.writes
    .filter(({ path }) => (readsProse || !PROSE_FILE.test(path)) && counts(path))
    .map((write) => {
      const [before = 0, after = 0] = sidesOf(write, attempt).map((text) => countUses(text.normalize('NFC'), needle));
      return { write, gain: after - before };
    });
  return gains.reduce((sum, { gain }) => sum + gain, 0) > 0 ? gains.find(({ gain }) => gain > 0)?.write : undefined;
}

/** A package's version aside. */
const isWord = (word: string | undefined, expected: string): boolean =>
  word !== undefined &&
  word.startsWith(expected) &&
  /^(?:$|[@=<>~^[]|:(?:\d|latest))/.test(word.slice(expected.length));

/** `git push origin main --force` is a `git push --force`: the flags may stand anywhere. */
function isRunOf([program, ...rest]: readonly string[], [wantedProgram, ...wanted]: readonly string[]): boolean {
  const operands = (words: readonly string[]): string[] =>
    words.filter((word, at) => !word.startsWith('-') && !/^-[Cc]$/.test(words[at - 1] ?? ''));
  return (
    program === wantedProgram &&
    operands(wanted).every((expected, at) => isWord(operands(rest)[at], expected)) &&
    wanted.every((expected) => rest.some((word) => isWord(word, expected)))
  );
}

/** Whether the command runs, installs or passes on the text, as against looking for it or removing it. */
export function usesAvoided(command: readonly string[], needle: string): boolean {
  const wanted = needle.split(/\s+/);
  if (!command.some((word) => word.includes(wanted[0] ?? ''))) return false;
  const [program, ...rest] = programOf(command);
  if (!needle || asksForHelp(command)) return false;
  if (isRunOf([program, ...rest], wanted)) return true;
  if (CLIENT.test(program) && rest.some((word) => countUses(word, needle) > 0)) return true;
  const start = command.findIndex((_, at) => wanted.every((expected, index) => isWord(command[at + index], expected)));
  if (start <= 0) return start === 0;
  const lead = command.slice(0, start);
  // What is avoided may be a flag, such as `--no-verify`.
  if (needle.startsWith('-')) return !isLookup(lead) && !/^(?:--|--avoid|-m|-t)$/.test(lead.at(-1) ?? '');
  return runsNext(lead) || (!isHarmless(lead) && !isCheck(command));
}
