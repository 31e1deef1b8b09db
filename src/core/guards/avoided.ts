import { isCheck, isHarmless } from '../tools/commandKinds';
import type { FileWrite } from '../tools/call';
import { programOf } from '../tools/shell';

const PROSE_FILE = /(?:\.(?:md|mdx|rst|adoc|log)|(?:^|\/)(?:README|CHANGELOG|NOTES)(?:\.txt)?)$/i;
const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|--\s|<!--|;;)/;
const TRAILING_COMMENT = /\s(?:\/\/|#)\s[^'"`]*$/;
/** A test that the text is gone has to spell it. */
const DENIAL = /\.not\.|\b(?:assertNot|doesNot|refute)|\bnot in\b/;
const NAME_PART = /[\w-]/;

/** As a whole name: `moment` is not in `momentum`, nor `express` in `express-session`. */
function occurrences(text: string, needle: string): number {
  const isJoined = (edge: string | undefined, neighbour: string | undefined): boolean =>
    /\w/.test(edge ?? '') && NAME_PART.test(neighbour ?? '');
  let count = 0;
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length)) {
    const [before, after] = [text.slice(Math.max(0, at - 300), at), text.slice(at, at + 300)];
    const [lead, rest] = [before.slice(before.lastIndexOf('\n') + 1), after.split('\n', 1)[0] ?? ''];
    const isSpokenOf = COMMENT_LINE.test(`${lead}x`) || TRAILING_COMMENT.test(lead) || DENIAL.test(lead + rest);
    if (!isSpokenOf && !isJoined(needle[0], text[at - 1]) && !isJoined(needle.at(-1), text[at + needle.length]))
      count++;
  }
  return count;
}

/** Whether the write leaves more of the text in code than there was. Prose counts only in a file that the record names. */
export function addsAvoided(
  { path, added, removed }: FileWrite,
  needle: string,
  named: readonly string[] = [],
): boolean {
  if (!needle || !added.includes(needle)) return false;
  if (PROSE_FILE.test(path) && !named.some((glob) => PROSE_FILE.test(glob))) return false;
  return occurrences(added, needle) > occurrences(removed, needle);
}

/** Whether the text stands in the command as whole words, a package's version aside. */
export function usesAvoided(command: readonly string[], needle: string): boolean {
  const wanted = needle.split(/\s+/);
  const isWord = (word: string | undefined, expected: string): boolean =>
    word !== undefined && word.startsWith(expected) && /^(?:$|[@=<>~^[])/.test(word.slice(expected.length));
  const start = command.findIndex((_, at) => wanted.every((expected, index) => isWord(command[at + index], expected)));
  if (start < 0) return false;
  // What is avoided may be a command or a flag itself, such as `git commit --amend` or `--no-verify`.
  const isFlag = needle.startsWith('-') && !/^(?:e?grep|rg|ag|echo|printf|carryover)$/.test(programOf(command)[0]);
  return start === 0 || isFlag || (!isHarmless(command) && !isCheck(command));
}
