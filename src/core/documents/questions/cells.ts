import { escapeForFormatters, withBareLinks } from '../../markdown/inline';

const CODE_SPAN = /(`+)[^`|\n]+\1/;
const WRITTEN = new RegExp(String.raw`${CODE_SPAN.source}|[\\|<\n\x60]`, 'g');
const READ = new RegExp(String.raw`\\([\\|<\x60*_[])|${CODE_SPAN.source.replace('\\1', '\\2')}|<br ?\/?>`, 'gi');

/** Any text as one table cell, which a Markdown viewer shows as it was typed. A simple code span stays as it is. */
export const cellSource = (text: string): string =>
  escapeForFormatters(
    text.replace(WRITTEN, (match, ticks?: string) => (ticks ? match : match === '\n' ? '<br>' : `\\${match}`)),
  );

/** The inverse of `cellSource`. */
export const readCell = (source: string): string =>
  withBareLinks(source)
    .replace(READ, (match, escaped?: string, ticks?: string) => escaped ?? (ticks ? match : '\n'))
    .normalize('NFC');

export const rowSource = (cells: readonly string[]): string => `| ${cells.map(cellSource).join(' | ')} |`;

export const tableSource = (header: readonly string[], rows: readonly (readonly string[])[]): string[] => [
  rowSource(header),
  `|${' --- |'.repeat(header.length)}`,
  ...rows.map(rowSource),
];
