import type { Line, Page } from './page';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, position] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < position) throw new Error(`Edits overlap at offset ${edit.start}.`);
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}

/** Adds whole lines below `line`, or at the top. A file with no final newline stays without one. */
export function insertLines(page: Page, line: Line | undefined, lines: readonly string[]): Edit {
  if (!line) return { start: 0, end: 0, text: lines.map((text) => text + page.eol).join('') };
  const eol = page.text.slice(line.end, line.next) || page.eol;
  return { start: line.end, end: line.end, text: lines.map((text) => eol + text).join('') };
}

/** Adds a block of lines below `line`, with a blank line on each side that has a neighbour. */
export function insertBlock(page: Page, line: Line | undefined, lines: readonly string[]): Edit {
  const following = page.lines[line ? line.index + 1 : 0];
  const before = line && line.kind !== 'blank' ? [''] : [];
  const after = following && following.kind !== 'blank' ? [''] : [];
  return insertLines(page, line, [...before, ...lines, ...after]);
}

export function removeLines(page: Page, first: Line, last: Line): Edit {
  const previous = page.lines[first.index - 1];
  if (last.next === last.end && previous) return { start: previous.end, end: last.end, text: '' };
  return { start: first.start, end: last.next, text: '' };
}

export function replaceLines(page: Page, first: Line, last: Line, lines: readonly string[]): Edit {
  return lines.length
    ? { start: first.start, end: last.end, text: lines.join(page.eol) }
    : removeLines(page, first, last);
}

/** Moves the lines `first` to `last` below `anchor`, applying `inner` edits to them on the way. */
export function moveLines(
  page: Page,
  first: Line,
  last: Line,
  anchor: Line | undefined,
  inner: readonly Edit[] = [],
): Edit[] {
  const anchorIndex = anchor?.index ?? -1;
  if (anchorIndex >= first.index - 1 && anchorIndex <= last.index) return [...inner];
  const shifted = inner.map((edit) => ({ ...edit, start: edit.start - first.start, end: edit.end - first.start }));
  const block = applyEdits(page.text.slice(first.start, last.end), shifted);
  return [removeLines(page, first, last), insertLines(page, anchor, [block])];
}
