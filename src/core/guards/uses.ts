const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|#|$)|--\s|<!--|;;)/;
const TRAILING_COMMENT = /\s(?:\/\/|#)\s/;
/** A test that the text is gone has to spell it, and so does a rule that bans it. */
const DENIAL =
  /\.not\.|\b(?:assertNot|assertFalse|doesNot|refute|toBeUndefined|toBeFalsy|no-restricted-)|\bnot in\b|\bassert(?:\.ok)?(?:\(!| not )|\.toBe\(false\)/;
const TEST_TITLE = /\b(?:it|test|describe)\((['"`])(?:(?!\1).)*$/;
/** "Wait a moment" does not import `moment`. */
const IN_SENTENCE = /\b(?:a|an|the|one|any|no|without|instead of) $/i;
const DOCSTRING = /(?:^|:\r?\n)\s*("{3}|'{3})(?:(?!\1)[^])*$/;
const LONG_QUOTE = /"{3}|'{3}|(?<![\\'"])`|`(?!['"])/g;
/** These do their work from inside a comment. */
const DIRECTIVE =
  /^(?:@?ts-(?:ignore|nocheck|expect)|\w+-(?:disable|ignore)\b|no(?:qa|lint|sec)\b|\w+: ?(?:ignore|disable)|TODO|FIXME)/;
const OPENS_COMMENT = /(?:\/\/|\/\*|#|<!--) ?@?$/;
const NAME_PART = /[\w-]/;
const LOOKED_BACK = 2000;

const withoutStrings = (line: string): string => line.replace(/(['"`])(?:(?!\1).)*\1/g, '');

/** Whether text that follows `before` stands in a comment or a docstring that is still open. */
function isInBlock(before: string): boolean {
  const marks = before.match(/(?<=^|[\s{])\/\*(?=[\s*])|\*\/|<!--|-->/g);
  return marks?.at(-1) === '/*' || marks?.at(-1) === '<!--' || DOCSTRING.test(before);
}

/** One place where a text holds what is avoided. */
export interface Occurrence {
  /** The line before it and after it. */
  readonly lead: string;
  readonly rest: string;
  /** As it is spelled there. */
  readonly text: string;
  /** In a string that began on an earlier line. */
  readonly isInLongString: boolean;
}

function isSpokenOf({ lead, text, rest }: Occurrence, before: string): boolean {
  const [code = '', comment] = lead.split(TRAILING_COMMENT);
  const isTrailing = comment !== undefined && !/['"`]/.test(withoutStrings(code));
  return (
    isTrailing ||
    COMMENT_LINE.test(`${lead}x`) ||
    DENIAL.test(lead + text + rest) ||
    TEST_TITLE.test(lead) ||
    IN_SENTENCE.test(lead) ||
    isInBlock(before)
  );
}

/** A name on its own, such as a package's or a function's. Any other avoided text is matched letter for letter. */
export const isBareWord = (needle: string): boolean =>
  /^(?:@[\w-]+\/)?[A-Za-z_][\w-]*$/.test(needle) && !DIRECTIVE.test(needle);

/** Registries take `Flask_Login` for `flask-login`. The length stays, so that offsets hold. */
export const folded = (text: string): string =>
  text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()).replaceAll('_', '-');

/** `bitnami/redis` and `@prisma/client` name `redis` and `prisma`. */
export function namesPackage(given: string, name: string): boolean {
  const [whole, wanted] = [folded(given), folded(name)];
  return whole === wanted || whole.split(/[/:]/).some((part) => part === wanted || part === `@${wanted}`);
}

/**
 * Where a text holds the needle as a whole name, outside comments and tests of its absence: `moment` is not in
 * `momentum`, nor `express` in `express-session`.
 */
export function occurrencesOf(content: string, needle: string, { asPackage = false } = {}): Occurrence[] {
  const [searched, sought] = asPackage ? [folded(content), folded(needle)] : [content, needle];
  const isJoined = (edge: string | undefined, neighbour: string | undefined): boolean =>
    /\w/.test(edge ?? '') && NAME_PART.test(neighbour ?? '');
  const found: Occurrence[] = [];
  let [scanned, delimiters] = [0, 0];
  for (let at = searched.indexOf(sought); at >= 0; at = searched.indexOf(sought, at + needle.length)) {
    const end = at + needle.length;
    if (isJoined(needle[0], content[at - 1]) || isJoined(needle.at(-1), content[end])) continue;
    const before = content.slice(Math.max(0, at - LOOKED_BACK), at);
    const lead = before.slice(before.lastIndexOf('\n') + 1).slice(-300);
    const lineStart = Math.max(scanned, at - lead.length);
    delimiters += content.slice(scanned, lineStart).match(LONG_QUOTE)?.length ?? 0;
    scanned = lineStart;
    const rest = content.slice(end, end + 300).split(/\r?\n/, 1)[0] ?? '';
    const occurrence = { lead, text: content.slice(at, end), rest, isInLongString: delimiters % 2 === 1 };
    if (!isSpokenOf(occurrence, before)) found.push(occurrence);
  }
  return found;
}

/** How often code holds the text, letter for letter. */
export const countUses = (text: string, needle: string): number =>
  DIRECTIVE.test(needle)
    ? text.split(needle).filter((before, at, all) => at < all.length - 1 && OPENS_COMMENT.test(before.slice(-6))).length
    : occurrencesOf(text, needle).length;
