import { codeSpansIn, maskLiterals, readInline } from '../markdown/inline';
import { lastFilledLine, lastLineOfItem, sectionAt, type Item } from '../markdown/outline';
import { lineAt, type Line, type Page } from '../markdown/page';
import { readProse } from '../markdown/prose';
import { isDelimiterRow } from '../markdown/table';
import { isWrapped } from '../markdown/wrapping';
import { isPlaceholder, vocabulary, wordKey, type Term } from './words';

/**
 * `text` is one line and `prose` several. `list` is a bullet each, `words` are parted by commas, `code` are code
 * spans, and `flag` is yes or no.
 */
export type Shape = 'text' | 'prose' | 'list' | 'words' | 'code' | 'flag';
export type FieldValue = string | boolean | readonly string[];

export interface FieldSpec extends Term {
  readonly shape: Shape;
}

export interface FieldTable<Key extends string> {
  readonly specs: Readonly<Record<Key, FieldSpec>>;
  readonly keyOf: (label: string) => Key | undefined;
}

export const fieldTable = <Key extends string>(specs: Readonly<Record<Key, FieldSpec>>): FieldTable<Key> => ({
  specs,
  keyOf: vocabulary(specs),
});

/** `- Why: …`, `**Why:** …`, `Why: …` or a sub-heading, with the lines that continue it. */
export interface Field<Key extends string> {
  readonly key: Key;
  readonly label: Label;
  readonly first: Line;
  readonly last: Line;
}

export interface Label {
  readonly text: string;
  /** The source before the label, and between it and the value: `**` and `:** `. */
  readonly open: string;
  readonly close: string;
  /** The value's source on the label's own line. */
  readonly value: string;
}

const LABEL = /^(\*\*|__|)([^:：*_`[\]]{1,60}?)(\s?[:：]\1\s*|\1\s?[:：]\s*)/;
const BOLD_LINE = /^(\*\*|__)([^*_]{1,60})(\1)$/;

/** The `label: value` that a line holds, whether or not the label means anything to us. */
export function labelOf(line: Line): Label | undefined {
  if (line.kind !== 'item' && line.kind !== 'text' && line.kind !== 'heading') return undefined;
  const { content } = line;
  const match = line.box ? null : (LABEL.exec(content) ?? BOLD_LINE.exec(content));
  if (match)
    return { text: match[2] ?? '', open: match[1] ?? '', close: match[3] ?? '', value: content.slice(match[0].length) };
  return line.kind === 'heading' ? { text: content, open: '', close: '', value: '' } : undefined;
}

/** The known fields from the line index `from` up to `to`. */
export function findFields<Key extends string>(
  page: Page,
  table: FieldTable<Key>,
  from: number,
  to: number,
): Field<Key>[] {
  const fields: Field<Key>[] = [];
  for (let index = from; index < to; index++) {
    const first = lineAt(page, index + 1);
    const label = labelOf(first);
    const key = label && table.keyOf(label.text);
    if (!label || !key) continue;
    const last = lastLineOfField(page, first, label, to);
    fields.push({ key, label, first, last });
    // Under a heading or a bold line, a bullet that looks like a field is part of the value.
    index = last.index;
  }
  return fields;
}

function lastLineOfField(page: Page, first: Line, label: Label, to: number): Line {
  if (first.kind === 'heading') {
    const end = Math.min(to, sectionAt(page, first)?.end ?? to);
    return lastFilledLine(page, first, end);
  }
  if (first.kind === 'item') {
    const last = lastLineOfItem(page, first);
    const nextField = page.lines
      .slice(first.index + 1, last.index + 1)
      .find((line) => line.indent <= first.indent && labelOf(line));
    return lastFilledLine(page, first, Math.min(to, nextField?.index ?? last.index + 1));
  }
  let last = first;
  for (let index = first.index + 1; index < to; index++) {
    const line = lineAt(page, index + 1);
    if (line.kind === 'blank') continue;
    const awaitsValue = last === first && !label.value;
    const startsAnother =
      line.indent <= first.indent &&
      (labelOf(line) ?? line.box) !== undefined &&
      (line.kind !== 'item' || (last === first && !awaitsValue));
    const detached =
      last.index < index - 1 &&
      !awaitsValue &&
      line.indent <= first.indent &&
      !(line.kind === 'code' && last.kind === 'code');
    if (line.kind === 'heading' || line.kind === 'rule' || line.kind === 'conflict' || startsAnother || detached) break;
    last = line;
  }
  return last;
}

/** The first non-empty value of each field. */
export function fieldValues<Key extends string>(
  page: Page,
  table: FieldTable<Key>,
  fields: readonly Field<Key>[],
): Partial<Record<Key, FieldValue>> {
  const values: Partial<Record<Key, FieldValue>> = {};
  for (const field of fields) {
    const value = values[field.key] ?? readValue(page, field, table.specs[field.key].shape);
    if (value === true || (value && value.length > 0)) values[field.key] = value;
  }
  return values;
}

export function readValue(page: Page, { label, first, last }: Field<string>, shape: Shape): FieldValue {
  const [below, wrapped] = [page.lines.slice(first.index + 1, last.index + 1), [label.value]];
  while (label.value && below[0] && isWrapped(page.lines[below[0].index - 1], below[0]))
    wrapped.push(below.shift()?.content ?? '');
  const value = wrapped.join(' ');
  const sources = (): string[] => [value, ...entriesOf(below)].filter((source) => !isPlaceholder(source));
  switch (shape) {
    case 'prose': {
      const prose = [readInline(value), readProse(below)].filter(Boolean).join('\n');
      return sources().length > 0 || below.some((line) => line.kind === 'code') ? prose : '';
    }
    case 'text':
      return sources()
        .map(readInline)
        .join(below.some((line) => line.kind === 'item') ? '; ' : ' ');
    case 'list':
      return sources().map(readInline);
    case 'words':
      return sources().flatMap(splitAtCommas);
    case 'code':
      return sources().flatMap((source) => (source.includes('`') ? codeSpansIn(source) : splitAtCommas(source)));
    case 'flag':
      return YES.has(wordKey(sources()[0] ?? ''));
  }
}

export const YES: ReadonlySet<string> = new Set(['yes', 'true', 'y', '예', '네']);

/** A bullet or paragraph: its source, with wrapped lines joined, and those lines. */
export interface PlacedEntry extends Item {
  readonly source: string;
}

export function placedEntries(lines: readonly Line[]): PlacedEntry[] {
  const entries: PlacedEntry[] = [];
  let previous: Line | undefined;
  for (const line of lines) {
    if (isDelimiterRow(line)) continue;
    const wraps =
      line.kind === 'text' &&
      (previous?.kind === 'text' || previous?.kind === 'item') &&
      (!line.content.startsWith('|') || (line.indent > 0 && isWrapped(previous, line)));
    const above = wraps ? entries.pop() : undefined;
    const source = line.kind === 'quote' ? line.content.replace(/^[>\s]+/, '') : line.content;
    if (above) entries.push({ first: above.first, last: line, source: `${above.source} ${source}`.trim() });
    else if (['item', 'text', 'heading', 'quote'].includes(line.kind))
      entries.push({ first: line, last: line, source });
    previous = line;
  }
  return entries;
}

export const entriesOf = (lines: readonly Line[]): string[] => placedEntries(lines).map(({ source }) => source);

/** Commas inside `{a,b}` belong to a glob. */
function splitAtCommas(source: string): string[] {
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of `${maskLiterals(source)},`.matchAll(/[,{}]/g)) {
    if (mark !== ',') depth = Math.max(0, depth + (mark === '{' ? 1 : -1));
    else if (depth === 0 || index === source.length) {
      parts.push(readInline(source.slice(start, index).trim()));
      start = index + 1;
    }
  }
  return parts.filter(Boolean);
}

/** The text that runs on from a bullet's own line, up to a blank line, another bullet or a label in bold. */
export function wrappedLines(page: Page, { first, last }: Item): Line[] {
  const below = page.lines.slice(first.index + 1, last.index + 1);
  const end = below.findIndex(
    (line) => line.kind !== 'text' || /^(?:\*\*[^*]+(?::\*\*|\*\*:)|\p{Lu}\p{L}+: )/u.test(line.content),
  );
  return end < 0 ? below : below.slice(0, end);
}
