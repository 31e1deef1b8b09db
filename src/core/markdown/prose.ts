import { plainSpaces } from './inline';
import { scan, type Line } from './page';

const STRUCTURE = /^(\s*)(\\*(?:#|```|~~~|<!--|[-*+] +(?:```|~~~)|([-=_*])(?:\s*\3){2}|<{7}|>{7}|\|{7}))/;

/** Several lines of Markdown as they stand in the file, less the escapes that `writeProse` adds. */
export function readProse(lines: readonly Line[]): string {
  const texts = lines
    .filter((line) => line.kind !== 'comment')
    .map((line) => (line.kind === 'code' ? line.text : unescape(plainSpaces(line.text).trimEnd())));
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
  return page.lines
    .slice(1)
    .map((line) => (line.kind === 'code' && keepsCode ? line.text : line.text.replace(STRUCTURE, '$1\\$2')));
}

const unescape = (text: string): string => (STRUCTURE.test(text) ? text.replace(/^(\s*)\\/, '$1') : text);
