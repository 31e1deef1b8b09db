import { once } from '../once';

const ESCAPABLE = String.raw`[\p{P}\p{S}]`;
const CODE_SPAN = '(?<ticks>`+)(?!`).*?(?<!`)\\k<ticks>(?!`)';
/** Left to right, as Markdown reads them: an escape, a code span, or backticks that open none. */
const LITERAL = once(() => new RegExp(`\\\\(?<escaped>${ESCAPABLE})|${CODE_SPAN}|\`+`, 'gsu'));
const NEEDS_ESCAPE = once(() => new RegExp(`${CODE_SPAN}|\`+|\\\\(?=${ESCAPABLE}|$)|<(?=!--)`, 'gsu'));
const STARTS_ESCAPABLE = once(() => new RegExp(`^${ESCAPABLE}`, 'u'));

/** What Obsidian appends to a line that another note links to. It must stay last, and is no part of the text. */
export const BLOCK_ID = /(?<=\s)\^(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{6}$/;

const hasLiterals = (text: string): boolean => text.includes('\\') || text.includes('`');

/** Same length, with escapes and the inside of code spans blanked, so that a search finds only real syntax. */
export function maskLiterals(text: string): string {
  if (!hasLiterals(text)) return text;
  return text.replace(LITERAL(), (match: string, escaped?: string, ticks?: string) => {
    if (ticks) return ticks + '\0'.repeat(match.length - 2 * ticks.length) + ticks;
    return escaped ? '\0'.repeat(match.length) : match;
  });
}

const AUTOLINK = /<(?:(?:https?:\/\/|www\.)[^\s<>]+|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)>/g;

/** markdownlint puts an address in angle brackets, which are no part of it. */
export function withBareLinks(source: string): string {
  if (!source.includes('<')) return source;
  const masked = maskLiterals(source);
  return source.replace(AUTOLINK, (link: string, at: number) => (masked[at] === '<' ? link.slice(1, -1) : link));
}

const BOLD = once(() => /(?<![\w*/])\*\*[\p{L}\p{N}][^*]*(?<![\s/])\*\*(?![*/])/gu);
const EMPHASIS_MARKS = once(() => [/\*+/g, /(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu]);

/**
 * Escapes what a formatter would take for emphasis and spell another way, as `__init__.py` becomes `**init**.py`.
 * `**Bold**` is spelt as they spell it, and a star that has no partner is safe. markdownlint also takes `f(x)[0]` for
 * a link that is the wrong way round.
 */
export function escapeForFormatters(source: string): string {
  if (!/[*_]|\)\[/.test(source)) return source;
  const masked = maskLiterals(source)
    .replace(BOLD(), (bold) => `\0\0${bold.slice(2, -2)}\0\0`)
    .replace(/(?<=^[ \t]*)\*(?= )/gm, '\0');
  const runs = EMPHASIS_MARKS().flatMap((marks) => {
    const found = [...masked.matchAll(marks)];
    return found.length > 1 || found[0]?.[0].startsWith('_') ? found : [];
  });
  const offsets = new Set(runs.flatMap(({ 0: run, index }) => Array.from(run, (_, at) => index + at)));
  return source.replace(/[*_[]/g, (mark: string, at: number) =>
    offsets.has(at) || masked.startsWith(')[', at - 1) ? `\\${mark}` : mark,
  );
}

/** Markdown source as the text it stands for. Emphasis and code marks stay, as the person typed them. */
export function readInline(wrapped: string): string {
  const source = /[\r\n]/.test(wrapped) ? wrapped.replace(/(?<![ \t])[ \t]*[\r\n]\s*/g, ' ') : wrapped;
  const bare = withBareLinks(source);
  const text = bare.includes('\\')
    ? bare.replace(LITERAL(), (match: string, escaped?: string) => escaped ?? match)
    : bare;
  return text.normalize('NFC');
}

/** The inverse of `readInline`, for one line of text. */
export function writeInline(text: string): string {
  const source = text
    .replace(NEEDS_ESCAPE(), (match: string, ticks?: string) => (ticks ? match : match.replace(/./g, '\\$&')))
    .replace(BLOCK_ID, '\\$&');
  const links = [...maskLiterals(source).matchAll(/<(?=https?:|www\.|[\w.+-]{1,64}@)/g)].map(({ index }) => index);
  return escapeForFormatters(links.reduceRight(escapeAt, source));
}

export function escapeAt(source: string, offset: number): string {
  return STARTS_ESCAPABLE().test(source.slice(offset)) ? `${source.slice(0, offset)}\\${source.slice(offset)}` : source;
}

/** Escapes brackets that have no partner, so that the source can stand inside a pair. */
export function escapeUnpairedBrackets(source: string): string {
  const unpaired: number[] = [];
  const masked = maskLiterals(source);
  for (const { 0: bracket, index } of masked.matchAll(/[()]/g)) {
    if (bracket === ')' && masked[unpaired.at(-1) ?? -1] === '(') unpaired.pop();
    else unpaired.push(index);
  }
  return unpaired.reduceRight(escapeAt, source);
}

/** The `(…)` that ends the source, if any. */
export function trailingBrackets(source: string): { start: number; end: number } | undefined {
  if (!source.endsWith(')')) return undefined;
  const masked = maskLiterals(source);
  for (let index = masked.length - 1, depth = 0; index >= 0; index--) {
    if (masked[index] === ')') depth++;
    else if (depth === 0) break;
    else if (masked[index] === '(' && --depth === 0) return { start: index, end: source.length };
  }
  return undefined;
}

export function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [ticks, padding] = ['`'.repeat(longest + 1), longest ? ' ' : ''];
  return ticks + padding + text + padding + ticks;
}

export function codeSpansIn(source: string): string[] {
  return [...source.matchAll(LITERAL())].flatMap(({ 0: match, groups }) => {
    const ticks = groups?.ticks;
    return ticks ? [match.slice(ticks.length, -ticks.length).trim().normalize('NFC')] : [];
  });
}

/** The text of the one code span that is the whole source. */
export function wholeCodeSpan(source: string): string | undefined {
  return /^(`+)\0+\1$/.test(maskLiterals(source)) ? codeSpansIn(source)[0] : undefined;
}

/** Text copied from a web page has no-break spaces. They are read as spaces, and stay in the file. */
export const plainSpaces = (text: string): string => (text.includes('\u00a0') ? text.replaceAll('\u00a0', ' ') : text);
