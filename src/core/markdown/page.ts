import { count, LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { findHiddenLines, type HiddenKind } from './hidden';
import { BLOCK_ID, maskLiterals, plainSpaces } from './inline';

export interface LineProblem {
  /** From 1. */
  readonly line: number;
  readonly message: string;
  /** It is about the reading as a whole: what was read may be no records at all. */
  readonly doubt?: true;
}

export type LineKind = 'blank' | 'heading' | 'item' | 'rule' | 'quote' | 'text' | 'underline' | 'conflict' | HiddenKind;

export interface Line {
  /** From 0. */
  readonly index: number;
  readonly start: number;
  /** Before the line end. */
  readonly end: number;
  /** After the line end. */
  readonly next: number;
  readonly text: string;
  readonly kind: LineKind;
  /** In columns; a tab reaches the next multiple of four. */
  readonly indent: number;
  /** A heading's level, else 0. */
  readonly level: number;
  /** An item's bullet or number, else empty. */
  readonly marker: string;
  /** An item's checkbox: what is between the brackets, and where. */
  readonly box: { readonly mark: string; readonly offset: number } | undefined;
  /** The source after the marker and checkbox, without the comments, block id and spaces around it. */
  readonly content: string;
  readonly contentStart: number;
}

/** A Markdown text as classified lines with offsets: all that a dialect needs, at a fraction of a full parse. */
export interface Page {
  readonly text: string;
  readonly lines: readonly Line[];
  /** The line end that new lines get. */
  readonly eol: string;
  readonly problems: readonly LineProblem[];
  /** Past a limit: the page has no lines, and must not be edited. */
  readonly overLimit: boolean;
}

type Draft = { -readonly [Key in keyof Line]: Line[Key] };

const HEADING = /^(#{1,6})(?:\s+|$)|^(#{2,6})(?=[^#\s])/;
const ITEM = /^([-*+•]|\d{1,9}[.)])(?:\s+|$|(?=\[[ xX]\]))/;
const BOX = /^\[( {0,2}[xX/~>!✓✔-]? {0,2})\](?![([])(?:\*(?=\s))?\s*/;
const RULE = /^([-*_])(?:[ \t]*\1){2,}$/;
const CONFLICT = /^(?:<{7}|>{7}|\|{7})(?: |$)/;

export function scan(text: string): Page {
  const lines = splitLines(text);
  const first = lines[0];
  const eol = (first && text.slice(first.end, first.next)) || '\n';
  const refuse = (problem: LineProblem): Page => ({ text, lines: [], eol, problems: [problem], overLimit: true });

  const long = lines.find((line) => line.text.length > LIMITS.lineLength);
  if (long)
    return refuse(
      problemAt(
        long,
        `This line is over the limit of ${count(LIMITS.lineLength)} characters, so the file is not read.`,
      ),
    );

  const { hidden, problems } = findHiddenLines(lines.map((line) => line.text));
  let inConflict = false;
  for (const line of lines) {
    const kind = hidden.get(line.index);
    if (kind) line.kind = kind;
    else if (CONFLICT.test(line.text) || (inConflict && line.text === '=======')) {
      line.kind = 'conflict';
      inConflict = !line.text.startsWith('>');
      if (line.text.startsWith('<'))
        problems.push(problemAt(line, 'An unresolved git conflict starts here. Both sides are shown.'));
    } else classify(line, lines, hidden.get(line.index + 1) === 'comment');
  }

  const coloured =
    text.includes('\x1b') && lines.find((line) => line.kind === 'text' && line.content.startsWith('\x1b'));
  if (coloured)
    problems.push(problemAt(coloured, 'This line opens with a terminal colour code, so it is read as plain text.'));

  const deep = firstTooDeep(lines);
  if (deep)
    return refuse(
      problemAt(deep, `This list is nested over the limit of ${LIMITS.nesting} levels, so the file is not read.`),
    );
  return { text, lines, eol, problems, overLimit: false };
}

/** Remembers what is worked out from a page, since detecting, reading and editing all ask for it. */
export function perPage<T>(compute: (page: Page) => T): (page: Page) => T {
  const known = new WeakMap<Page, T>();
  return (page) => {
    if (!known.has(page)) known.set(page, compute(page));
    return known.get(page) as T;
  };
}

export const doubtAt = (line: Pick<Line, 'index'>, message: string): LineProblem => ({
  ...problemAt(line, message),
  doubt: true,
});

export const problemAt = (line: Pick<Line, 'index'>, message: string): LineProblem => ({
  line: line.index + 1,
  message,
});

/** The line with this number, counted from 1, which a record of this page has named. */
export function lineAt(page: Page, number: number): Line {
  const line = page.lines[number - 1];
  if (!line) throw new RangeError(`The page has no line ${number}.`);
  return line;
}

function splitLines(text: string): Draft[] {
  const lines: Draft[] = [];
  const lineEnd = /\r\n|\n|\r/g;
  for (let start = 0; start < text.length;) {
    const end = lineEnd.exec(text)?.index ?? text.length;
    const next = end < text.length ? lineEnd.lastIndex : end;
    const source = text.slice(start, end);
    const content = plainSpaces(source.trimStart());
    const lead = source.length - content.length;
    const indent = lead ? columns(source.slice(0, lead)) : 0;
    const contentStart = start + lead;
    lines.push({
      index: lines.length,
      start,
      end,
      next,
      text: source,
      kind: 'text',
      indent,
      level: 0,
      marker: '',
      box: undefined,
      content,
      contentStart,
    });
    start = next;
  }
  return lines;
}

function columns(whitespace: string): number {
  let column = 0;
  for (const character of whitespace) column += character === '\t' ? 4 - (column % 4) : 1;
  return column;
}

function classify(line: Draft, lines: readonly Draft[], commentBelow: boolean): void {
  line.content = line.content.trimEnd();
  if (!line.content) return void (line.kind = 'blank');
  if (underlines(line, lines)) return;
  if (RULE.test(line.content)) return void (line.kind = 'rule');

  const heading = line.indent < 4 ? HEADING.exec(line.content) : null;
  const item = heading ? null : ITEM.exec(line.content);
  if (heading) {
    line.kind = 'heading';
    line.level = (heading[1] ?? heading[2] ?? '').length;
    skip(line, heading[0].length);
    if (line.content.endsWith('#')) line.content = line.content.replace(/\s#+$/, '').trimEnd();
  } else if (item) {
    line.kind = 'item';
    line.marker = item[1] ?? '';
    skip(line, item[0].length);
    const box = BOX.exec(line.content);
    if (box) {
      line.box = { mark: box[1] ?? '', offset: line.contentStart + 1 };
      skip(line, box[0].length);
    }
  } else if (line.content.startsWith('>')) line.kind = 'quote';

  if (line.content.includes('<!--'))
    trimComments(line, commentBelow && !lines[line.index + 1]?.content.startsWith('<!--'));
  if (line.content.includes('^')) line.content = line.content.replace(BLOCK_ID, '').trimEnd();
  if (line.kind === 'text' && !line.content) line.kind = 'comment';
}

/** Agents often put `---` right below prose as a rule, so only a longer run below a lone line makes a heading. */
function underlines(line: Draft, lines: readonly Draft[]): boolean {
  const above = lines[line.index - 1];
  if (above?.kind !== 'text' || above.indent > 3 || !/^(?:={3,}|-{4,})$/.test(line.content)) return false;
  if ((lines[line.index - 2]?.kind ?? 'blank') !== 'blank' || /[:|]/.test(above.content)) return false;
  above.kind = 'heading';
  above.level = line.content.startsWith('=') ? 1 : 2;
  line.kind = 'underline';
  return true;
}

function skip(line: Draft, length: number): void {
  line.content = line.content.slice(length);
  line.contentStart += length;
}

/** `runsOn`: a comment that is left open here is closed on a line below. */
function trimComments(line: Draft, runsOn: boolean): void {
  const source = line.content;
  const masked = maskLiterals(source);
  let visible = '';
  for (let open = masked.indexOf('<!--'); open >= 0; open = masked.indexOf('<!--', visible.length)) {
    const close = source.indexOf('-->', open + 4);
    if (close < 0 && !runsOn) break;
    visible += source.slice(visible.length, open) + ' '.repeat((close < 0 ? source.length : close + 3) - open);
  }
  visible = (visible + source.slice(visible.length)).trimEnd();
  line.content = source.slice(0, visible.length);
  skip(line, visible.length - visible.trimStart().length);
}

function firstTooDeep(lines: readonly Line[]): Line | undefined {
  const indents: number[] = [];
  return lines.find((line) => {
    if (line.kind !== 'item') return false;
    while ((indents.at(-1) ?? -1) >= line.indent) indents.pop();
    return indents.push(line.indent) > LIMITS.nesting;
  });
}

/** Only a very long or very deeply indented line can put a page over a limit. */
const NEAR_LIMIT = new RegExp(
  String.raw`(?:^|[\r\n])(?:[^\r\n]{${LIMITS.lineLength}}|[^\S\r\n]{${LIMITS.nesting / 4}})`,
);

/** Scans the text only if it could be over a limit. */
export const pageIfOverLimit = (text: string): Page | undefined => {
  const page = NEAR_LIMIT.test(text) ? scan(text) : undefined;
  return page?.overLimit ? page : undefined;
};

/** For a page that an edit has just made. */
export function assertWithinLimits({ overLimit, problems }: Page): void {
  if (overLimit)
    throw new Refusal('unsafe-edit', `The change is too large. ${problems[0]?.message ?? ''}`, 'Shorten the text.');
}
