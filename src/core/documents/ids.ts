import { escapeAt, maskLiterals } from '../markdown/inline';
import { once } from '../once';
import { shortHash } from '../text';

export interface LeadingId {
  readonly id: string;
  /** Where the id stands in the source. */
  readonly start: number;
  /** Where the title starts, after the id's emphasis and separator. */
  readonly titleStart: number;
  /** The length of the icons and tags before it. */
  readonly lead: number;
  /** `T-7` and `Ticket 7` are surely ids. `K7` may be a word, and `7.` may only count. */
  readonly shape: 'sure' | 'short' | 'number';
}

const ID = String.raw`(?:[A-Za-z][A-Za-z0-9]{0,15}[-_]){1,4}[A-Za-z]{0,3}\d{1,14}(?:[.-]\d{1,6}){0,3}(?:[a-zA-Z]|-[A-Z]{1,3}(?![\w-]))?|[A-Z]{1,6}\d{1,6}(?:\.\d{1,4}){0,3}[a-z]?|[A-Z]{1,4}\.\d{1,3}|#\d{1,9}`;
const NUMBER = String.raw`\d{1,4}(?:[.-]\d{1,3}){0,3}(?:-?[A-Za-z])?`;
const SEPARATED = String.raw`(?=[*\x60\]]{0,3}(?:[:：]|\s[-–—·]\s))`;
const LETTER = `[A-Z]${SEPARATED}`;
const NOUNS = [
  'Ticket',
  'Task',
  'Issue',
  'Story',
  'Bug',
  'Item',
  'Feature',
  'Decision',
  'ADR',
  '티켓',
  '작업',
  '태스크',
  '이슈',
  '결정',
]
  .flatMap((noun) => [noun, noun.toUpperCase(), noun.normalize('NFD')])
  .join('|');
/** A status that opens a title, before a colon. */
export const STATUS_TAG = 'DONE|FIXED|TO ?DO|WIP|IN PROGRESS|BLOCKED|DROPPED';
const LEAD = String.raw`(?:(?:[\p{Extended_Pictographic}✓☐]\uFE0F?){1,3}\s{0,2}|\*{0,2}\[(?:[^\]\d]{1,16}|P\d)\]\*{0,2}\s|(?:${STATUS_TAG}):\s){0,3}`;
const OPEN = String.raw`[*_~\x60[]{0,4}`;
const CLOSE = String.raw`(?:\]\([^()\s]*\))?[*_~\x60\]:：｜.)]{0,6}(?:\s+(?:[-–—·:|｜]{1,2}\s+)?|$|(?<=[:：｜]))`;
const LEADING_ID = once(
  () =>
    new RegExp(
      String.raw`^(${LEAD})(${OPEN}(?:(?:${NOUNS})(?: ID)?(?::? |(?<=\p{Script=Hangul}))(?=\S*\d|${LETTER}))?)(${ID}|(?<=(?:${NOUNS}) ?)(?:${NUMBER}|${LETTER}))${CLOSE}`,
      'u',
    ),
);
/** A bare number needs its dot, a separator or a leading zero: "3 retries" is a title. `AUTH-RESET:` is as weak. */
const LEADING_NUMBER = once(
  () =>
    new RegExp(
      String.raw`^(${LEAD})(${OPEN})(\d{1,3}(?:\.\d{1,3}){1,3}[a-z]?|0\d{1,4}|\d{1,3}[a-z]?(?=[.):\]]|\s[-–—·]\s)|[A-Z]{1,12}(?:-[A-Z]{2,16}){1,3}${SEPARATED})${CLOSE}`,
      'u',
    ),
);
const ANY_ID = new RegExp(String.raw`(?<![A-Za-z0-9_])(?:${ID})(?![A-Za-z0-9])`, 'g');

/** An id of any common shape that opens the source: `T-7`, `**JOB-P01**:`, `[K7]`, `#12`, `✅ Ticket 3:`, `2.1`. */
export function leadingId(source: string): LeadingId | undefined {
  // The commonest cases spare compiling the large patterns: no digit or separator at all, and an id of our own.
  if (!/[\d:：–—·-]/.test(source)) return undefined;
  const own = /^[A-Z]-\d{1,14}(?= [\w가-힣])/.exec(source)?.[0];
  if (own) return { id: own, start: 0, titleStart: own.length + 1, lead: 0, shape: 'sure' };

  const named = LEADING_ID().exec(source);
  const [whole, lead = '', open = '', id = ''] = named ?? LEADING_NUMBER().exec(source) ?? [];
  if (whole === undefined) return undefined;
  const shape = !named ? 'number' : /[-_]/.test(id) || /[\p{L} ]$/u.test(open) ? 'sure' : 'short';
  return { id, start: lead.length + open.length, titleStart: whole.length, lead: lead.length, shape };
}

/** The id that is all of a table's cell, icons aside. */
export function cellId(source: string): string | undefined {
  const found = leadingId(source);
  return found && !/[\p{L}\p{N}]/u.test(source.slice(found.titleStart))
    ? found.id
    : /^[*`[]*(\d{1,6}[a-z]?)(?:[*`]*|\]\(\S*\))$/.exec(source)?.[1];
}

/** The emphasis that is still open at the end of `lead`, as in `**T-7: `. */
export const closerOf = (lead: string): string => ['**', '~~'].find((mark) => lead.split(mark).length % 2 === 0) ?? '';

/** Where a title that starts at `start` stops: at `end`, or where emphasis that opened before it closes. */
export function titleEndOf(source: string, start: number, end: number): number {
  const closer = start > 0 && /[*~]/.test(source) ? closerOf(source.slice(0, start)) : '';
  const close = closer ? maskLiterals(source).indexOf(closer, start) : -1;
  return close >= 0 && close < end ? close : end;
}

/** Escapes a first character that would be read as a separator, a checkbox or other syntax before the title. */
export const guardTitleStart = (source: string): string =>
  /^(?:[-–—·:|｜]{1,2}\s|\[ {0,2}.? {0,2}\])/u.test(source) ? escapeAt(source, 0) : source;

/**
 * `S3 upload` and `UTF-8 names` open like ids. One counts as an id when it has the document's own prefix, or when
 * numbering is the habit of the list: most entries have one, or others share its family.
 */
export function leadingIds(sources: readonly string[], ownPrefix: string): (LeadingId | undefined)[] {
  const candidates = sources.map(leadingId);
  const families = new Map<string, Set<string>>();
  for (const candidate of candidates) {
    if (!candidate) continue;
    const { family } = partsOf(candidate.id);
    families.set(family, (families.get(family) ?? new Set<string>()).add(candidate.id));
  }
  const found = candidates.filter(Boolean).length;
  const habitual =
    found * 2 > sources.length && (found > 1 || candidates.some((candidate) => candidate?.shape === 'sure'));
  return candidates.map((candidate) => {
    if (!candidate || habitual) return candidate;
    const { family } = partsOf(candidate.id);
    const shared =
      candidate.shape !== 'number' && (families.get(family)?.size ?? 0) > (candidate.shape === 'sure' ? 1 : 2);
    return shared || family.toUpperCase() === `${ownPrefix}-` ? candidate : undefined;
  });
}

/** Everything in the text that could be an id. */
export const mentionedIds = (text: string): string[] => text.match(ANY_ID) ?? [];

/** What a record with no id is called. It follows the title, so it survives moves and changes of status. */
export const derivedHandle = (prefix: string, title: string): string =>
  `${prefix.toLowerCase()}.${shortHash(title).slice(0, 6)}`;

/** Ids are opaque, but `t-7` and `T-007` are surely meant as the same one. */
export const idKey = (id: string): string => id.toUpperCase().replace(/(?<![\d.])0+(?=\d)/g, '');

export const sameId = (a: string, b: string): boolean => idKey(a) === idKey(b);

export function partsOf(id: string): { family: string; digits: string } {
  let start = id.length;
  while (id.charAt(start - 1) >= '0' && id.charAt(start - 1) <= '9') start--;
  return { family: id.slice(0, start), digits: id.slice(start) };
}

/** Continues the file's commonest pattern, passing over ids that something still refers to. */
export function nextId(
  existing: readonly string[],
  ownPrefix: string,
  isTaken: (id: string) => boolean = () => false,
): string {
  const families = new Map<string, { family: string; size: number; highest: bigint; width: number }>();
  for (const id of existing) {
    const { family, digits } = partsOf(id);
    if (!digits) continue;
    const [key, number] = [family.toUpperCase(), BigInt(digits)];
    let known = families.get(key);
    if (!known) families.set(key, (known = { family, size: 0, highest: 0n, width: digits.length }));
    known.size++;
    known.width = Math.min(known.width, digits.length);
    if (number > known.highest) known.highest = number;
  }
  const commonest = [...families.values()].sort((a, b) => a.size - b.size).at(-1);
  const { family, highest, width } = commonest ?? { family: `${ownPrefix}-`, highest: 0n, width: 3 };
  for (let number = highest + 1n; ; number++) {
    const id = family + String(number).padStart(width, '0');
    if (!isTaken(id)) return id;
  }
}

/** Whether the text refers to the id. A bare number is too common to count, and `other/T-001` is another session's. */
export function mentions(text: string, id: string): boolean {
  const { family, digits } = partsOf(id);
  if (!family || !digits) return false;
  const escaped = family.replace(/[^\w]/g, '\\$&');
  return new RegExp(`(?<![A-Za-z0-9_/-])${escaped}0*${BigInt(digits).toString()}(?![A-Za-z0-9])`, 'i').test(text);
}
