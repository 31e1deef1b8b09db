import { insertLines, removeLines, type Edit } from '../markdown/edits';
import { codeSpan, escapeAt, writeInline } from '../markdown/inline';
import type { Line, Page } from '../markdown/page';
import { writeProse } from '../markdown/prose';
import type { Field, FieldTable, FieldValue, Shape } from './fields';
import { guardTitleStart } from './ids';
import { isPlaceholder, languageOf, type Language } from './words';

/** How a file writes its fields, so that a new one looks like its neighbours. */
export interface FieldStyle {
  /** What stands before the label: `- `, `**` or `### `. */
  readonly before: string;
  /** What stands between the label and the value: `: ` or `:** `. Nothing for a heading. */
  readonly after: string;
  /** Whether blank lines part the fields. */
  readonly spaced: boolean;
  readonly language: Language;
  /** The file's own label for each field that it already uses. */
  readonly labels: Readonly<Partial<Record<string, string>>>;
}

export const bulletStyle = (language: Language, indent = ''): FieldStyle => ({
  before: `${indent}- `,
  after: ': ',
  spaced: false,
  language,
  labels: {},
});

export const headingStyle = (language: Language, level: number, spaced = true): FieldStyle => ({
  before: `${'#'.repeat(level)} `,
  after: '',
  spaced,
  language,
  labels: {},
});

/** The style of the last of `fields`, with the labels of them all. */
export function styleOf(page: Page, fields: readonly Field<string>[], fallback: FieldStyle): FieldStyle {
  const sample = fields.at(-1);
  if (!sample) return fallback;
  const { first, label } = sample;
  const lead = page.text.slice(first.start, first.contentStart);
  const after = /[:：]/.test(label.close) ? label.close.trimEnd() : `${label.close}:`;
  return {
    before: lead + label.open,
    after: first.kind === 'heading' ? '' : `${after} `,
    spaced:
      page.lines[first.kind === 'heading' ? first.index + 1 : first.index - 1]?.kind === 'blank' &&
      first.kind !== 'item',
    language: languageOf(
      fields.map((field) => field.label.text),
      fallback.language,
    ),
    labels: Object.fromEntries(fields.map((field) => [field.key, field.label.text])),
  };
}

export type FieldValues<Key extends string> = Readonly<Partial<Record<Key, FieldValue | undefined>>>;

const isEmpty = (value: FieldValue | undefined): value is undefined => !value || (value !== true && value.length === 0);

/** The lines for those values that are not empty, in the table's order. A spaced style opens each with a blank line. */
export function fieldLines<Key extends string>(
  table: FieldTable<Key>,
  values: FieldValues<Key>,
  style: FieldStyle,
): string[] {
  const isHeading = style.after === '';
  return (Object.keys(table.specs) as Key[]).flatMap((key, position, keys) => {
    const value = values[key];
    if (isEmpty(value)) return [];
    const spec = table.specs[key];
    const label = style.before + (style.labels[key] ?? spec[style.language]) + style.after;
    const [inline = '', ...below] = valueLines(
      value,
      spec.shape,
      isHeading ? undefined : indentBelow(style.before),
      style.language,
    );
    const follows = keys.slice(0, position).some((earlier) => !isEmpty(values[earlier]));
    const gap = style.spaced || (isHeading && follows) ? [''] : [];
    return [...gap, (label + inline).trimEnd(), ...(isHeading && style.spaced ? [''] : []), ...below];
  });
}

/** Rewrites the values that exist, removes the emptied ones and adds the rest below `anchor`. `undefined` leaves a field alone. */
export function setFields<Key extends string>(
  page: Page,
  table: FieldTable<Key>,
  fields: readonly Field<Key>[],
  values: FieldValues<Key>,
  style: FieldStyle,
  anchor: Line,
): Edit[] {
  const edits: Edit[] = [];
  const added: Partial<Record<Key, FieldValue>> = {};
  for (const key of Object.keys(table.specs) as Key[]) {
    const value = values[key];
    if (value === undefined) continue;
    const [field] = fields.filter((candidate) => candidate.key === key);
    if (!field) added[key] = value;
    else edits.push(rewriteField(page, field, value, table.specs[key].shape, style.language));
  }
  const lines = fieldLines(table, added, style);
  if (lines.length === 0) return edits;
  if (style.after === '' && lines[0] !== '' && fields.length > 0) lines.unshift('');
  // The anchor may be a line that is going away, so the new lines are put before the one after it.
  const removesAnchor = edits.some((edit) => edit.start < anchor.end && edit.end > anchor.end);
  return [
    ...edits,
    removesAnchor
      ? { start: anchor.next, end: anchor.next, text: lines.map((line) => line + page.eol).join('') }
      : insertLines(page, anchor, lines),
  ];
}

function rewriteField(
  page: Page,
  { first, last, label }: Field<string>,
  value: FieldValue,
  shape: Shape,
  language: Language,
): Edit {
  const contentEnd = first.contentStart + first.content.length;
  if (first.kind === 'heading' && !label.value) {
    const gap = page.lines[first.index + 1]?.kind === 'blank' || last === first ? [''] : [];
    const lines = isEmpty(value) ? [] : [...gap, ...valueLines(value, shape, undefined, language).slice(1)];
    return { start: first.end, end: last.end, text: lines.map((line) => page.eol + line).join('') };
  }
  if (isEmpty(value)) return removeLines(page, first, last);
  const [inline = '', ...below] = valueLines(
    value,
    shape,
    indentBelow(page.text.slice(first.start, first.contentStart)),
    language,
  );
  const start = first.contentStart + first.content.slice(0, first.content.length - label.value.length).trimEnd().length;
  const colon = /[:：]/.test(label.close) ? '' : ':';
  const text = [colon + (inline && ` ${inline}`), ...below].join(page.eol);
  // A comment or trailing spaces after a one-line value stay.
  return { start, end: last === first ? contentEnd : last.end, text };
}

const indentBelow = (before: string): string => `${/^\s*/.exec(before)?.[0] ?? ''}  `;

/** What follows the label on its line, then the lines below. With no `indent`, all goes below, as under a heading. */
function valueLines(value: FieldValue, shape: Shape, indent: string | undefined, language: Language): string[] {
  const inline = (text: string): string[] => (indent === undefined ? ['', ...writeProse(text)] : [text]);
  const below = (lines: readonly string[]): string[] => ['', ...lines.map((line) => line && (indent ?? '') + line)];
  if (typeof value === 'boolean') return inline(language === 'ko' ? '예' : 'yes');
  if (typeof value === 'string') {
    return shape === 'prose' && (indent === undefined || value.includes('\n'))
      ? below(writeProse(value))
      : inline(valueSource(value));
  }
  if (shape === 'code') return inline(value.map(codeSpan).join(', '));
  if (shape === 'words') return inline(value.map((word) => writeInline(word).replace(/[,{}]/g, '\\$&')).join(', '));
  if (value.length === 1 && indent !== undefined) return inline(valueSource(value[0] ?? ''));
  return below(value.map((entry) => `- ${bulletSource(entry)}`));
}

/** Text that only looks like a placeholder, such as "(nothing yet)", is escaped so that it is read. */
function valueSource(text: string): string {
  const source = writeInline(text);
  return isPlaceholder(source) ? escapeAt(source, 0) : source;
}

/** Text that can follow a bullet without becoming a checkbox, a rule or a fence. */
export function bulletSource(text: string): string {
  const source = guardTitleStart(valueSource(text));
  return /^(?:~~~|[-\s]+$)/.test(source) ? `\\${source}` : source;
}
