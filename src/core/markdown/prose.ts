import { escapeForFormatters, maskLiterals, plainSpaces, withBareLinks } from './inline';
import { scan, type Line } from './page';
import { isWrapped } from './wrapping';

const STRUCTURE = /^(\s*)(\\*(?:#|```|~~~|<!--|[-*+] +(?:```|~~~)|([-=_*])(?:\s*\3){2}|<{7}|>{7}|\|{7}))/;

/** Several lines of Markdown as they stand in the file, less the escapes that `writeProse` adds and the breaks that a formatter does. */
export function readProse(lines: readonly Line[]): string {
  const texts: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (line.kind === 'comment') continue;
    const text = line.kind === 'code' ? line.text : unescape(plainSpaces(line.text).trimEnd());
    texts.push(isWrapped(lines[at - 1], line) ? `${texts.pop() ?? ''} ${text.trimStart()}` : text);
  }
  const indent = texts.reduce(
    (least, text) => (text.trim() ? Math.min(least, text.length - text.trimStart().length) : least),
    Infinity,
  );
  return texts
    .map((text) => text.slice(indent))
    .join('\n')
    .trim()
    .normalize('NFC');
}

/** Keeps lists and closed code blocks, and escapes any line that would end the record or swallow the next. */
export function writeProse(text: string): string[] {
  if (!text) return [];
  // The leading blank line keeps a first `---` from being taken for front matter.
  const page = scan(`\n${text}`);
  if (page.overLimit) return text.split('\n');
  const keepsCode = page.problems.length === 0;
  return page.lines.slice(1).map((line) => (line.kind === 'code' && keepsCode ? line.text : escape(line.text)));
}

/** Outside code spans, one backslash goes before a mark that needs it or has one, and is taken off again. */
const ESCAPED_MARK = /\\(?=[*_]|(?<=\)\\+)\[)/g;

const outsideCode = (text: string, replacement: string): string => {
  const masked = maskLiterals(text.replaceAll('\\', ' '));
  return text.replace(ESCAPED_MARK, (slash: string, at: number) => (masked[at] === '\0' ? slash : replacement));
};

function escape(text: string): string {
  if (STRUCTURE.test(text)) return text.replace(STRUCTURE, '$1\\$2');
  return text.search(ESCAPED_MARK) >= 0 ? outsideCode(text, '\\\\') : escapeForFormatters(text);
}

const unescape = (text: string): string =>
  STRUCTURE.test(text) ? text.replace(/^(\s*)\\/, '$1') : outsideCode(withBareLinks(text), '');
