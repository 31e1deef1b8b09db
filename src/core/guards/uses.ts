const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|#|$)|--\s|<!--|;;)/;
const TRAILING_COMMENT = /\s(?:\/\/|#)\s/;
/** A test that the text is gone has to spell it, and so does a rule that bans it. */
const DENIAL =
  /\.not\.|\b(?:assertNot|assertFalse|doesNot|refute|toBeUndefined|toBeFalsy|no-restricted-)|\bnot in\b|\bassert(?:\.ok)?(?:\(!| not )|\.toBe\(false\)/;
const TEST_TITLE = /\b(?:it|test|describe)\((['"`])(?:(?!\1).)*$/;
/** "Wait a moment" does not import `moment`. */
const IN_SENTENCE = /\b(?:a|an|the|one|any|no|without|instead of) $/i;
const DOCSTRING = /(?:^|:\r?\n)\s*("{3}|'{3})(?:(?!\1)[^])*$/;
const NAME_PART = /[\w-]/;
const LOOKED_BACK = 2000;

const withoutStrings = (line: string): string => line.replace(/(['"`])(?:(?!\1).)*\1/g, '');

/** Whether text that follows `before` stands in a comment or a docstring that is still open. */
function isInBlock(before: string): boolean {
  const marks = before.match(/(?<=^|[\s{])\/\*(?=[\s*])|\*\/|<!--|-->/g);
  return marks?.at(-1) === '/*' || marks?.at(-1) === '<!--' || DOCSTRING.test(before);
}

function isSpokenOf(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - LOOKED_BACK), at);
  const lead = before.slice(before.lastIndexOf('\n') + 1).slice(-300);
  const rest = text.slice(at, at + 300).split('\n', 1)[0] ?? '';
  const [code = '', comment] = lead.split(TRAILING_COMMENT);
  const isTrailing = comment !== undefined && !/['"`]/.test(withoutStrings(code));
  return (
    isTrailing ||
    COMMENT_LINE.test(`${lead}x`) ||
    DENIAL.test(lead + rest) ||
    TEST_TITLE.test(lead) ||
    IN_SENTENCE.test(lead) ||
    isInBlock(before)
  );
}

/** How often code uses the text, as a whole name: `moment` is not in `momentum`, nor `express` in `express-session`. */
export function countUses(text: string, needle: string): number {
  const isJoined = (edge: string | undefined, neighbour: string | undefined): boolean =>
    /\w/.test(edge ?? '') && NAME_PART.test(neighbour ?? '');
  let count = 0;
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length))
    if (
      !isJoined(needle[0], text[at - 1]) &&
      !isJoined(needle.at(-1), text[at + needle.length]) &&
      !isSpokenOf(text, at)
    )
      count++;
  return count;
}
