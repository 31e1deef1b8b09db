import type { Span } from './edits';
import { perPage, type Line, type Page } from './page';

/** Its span is that of the text, without the spaces around it. */
export interface Cell extends Span {
  readonly source: string;
}

export interface Row {
  readonly line: Line;
  readonly cells: readonly Cell[];
}

export interface Table {
  readonly header: Row;
  readonly delimiter: Line;
  readonly rows: readonly Row[];
}

export const isDelimiterRow = ({ content }: Line): boolean =>
  content.includes('|') && content.includes('-') && !/[^\s|:-]/.test(content);

export const isRow = (line: Line): boolean => line.kind === 'text' && line.content.includes('|');

export const tablesOf = perPage((page: Page): Table[] => {
  const tables: Table[] = [];
  let rows: Row[] | undefined;
  for (const line of page.lines) {
    const next = page.lines[line.index + 1];
    // A blank line or a comment between rows ends the table for a renderer, but not for its author.
    if (!isRow(line)) {
      if (!['blank', 'comment', 'conflict'].includes(line.kind) && line !== tables.at(-1)?.delimiter) rows = undefined;
    } else if (next && isDelimiterRow(next) && !isDelimiterRow(line)) {
      rows = [];
      tables.push({ header: rowOf(line), delimiter: next, rows });
    } else if (page.lines[line.index - 1]?.kind === 'blank' && !line.content.startsWith('|')) rows = undefined;
    else if (!isDelimiterRow(line)) rows?.push(rowOf(line));
  }
  return tables;
});

export function rowOf(line: Line): Row {
  const { content, contentStart } = line;
  const cells: Cell[] = [];
  const addCell = (from: number, to: number): void => {
    const padded = content.slice(from, to);
    const source = padded.trim();
    const start = contentStart + from + (source ? padded.indexOf(source) : Math.min(1, padded.length));
    cells.push({ start, end: start + source.length, source });
  };
  let from = 0;
  for (const { 0: match, index } of content.matchAll(/\\.|\|/g)) {
    if (match !== '|') continue;
    if (index > 0) addCell(from, index);
    from = index + 1;
  }
  if (from < content.length) addCell(from, content.length);
  return { line, cells };
}

/** In a table a pipe is escaped even inside a code span. */
export const escapePipes = (source: string): string => source.replaceAll('|', '\\|');
export const unescapePipes = (source: string): string =>
  source.replace(/\\(.)/g, (match, character: string) => (character === '|' ? '|' : match));
