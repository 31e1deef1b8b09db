import { Refusal } from '../core/refusal';
import { oneLine } from '../core/text';
import { describeProblem, type Problem } from '../store/problem';

type Value = string | boolean | readonly string[] | undefined;

export const label = (record: { readonly id: string; readonly title: string }): string =>
  `${record.id} ${oneLine(record.title)}`;

/** Columns padded to their widest cell. The last is left as it is, so it may hold text of any width. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const padded = (row: readonly string[]): string[] =>
    row.map((cell, column) => (column < row.length - 1 ? cell.padEnd(widths[column] ?? 0) : cell));
  return rows.map((row) => padded(row).join('  ').trimEnd()).join('\n');
}

/** `Label: value` for each field that has one. */
export function fields(values: Readonly<Record<string, Value>>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => {
      const text = typeof value === 'object' ? value.join(', ') : value === true ? 'yes' : value;
      return text ? [`${name}: ${text.replaceAll('\n', '\n  ')}`] : [];
    })
    .join('\n');
}

export const bullets = (heading: string, lines: readonly string[] = []): string =>
  lines.length > 0 ? [`${heading}:`, ...lines.map((line) => `- ${line}`)].join('\n') : '';

export const lines = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

export const paragraphs = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

/** A list never passes for empty where its file could not be read. */
export function listing(rows: readonly (readonly string[])[], none: string, problems: readonly Problem[]): string {
  return paragraphs(table(rows) || (problems.length === 0 && none), bullets('Problems', problems.map(describeProblem)));
}

/** The names of those that are given. */
export const givenKeys = (fields: object): string[] =>
  Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : [key]));

/** An edit with no field given is a slip, not a success. */
export function requireChange(action: string, changes: object): void {
  if (givenKeys(changes).length === 0)
    throw new Refusal('usage', 'There is nothing to change.', `Run "carryover ${action} --help" to see the fields.`);
}
