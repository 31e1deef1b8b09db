import { readInline } from '../../markdown/inline';
import { itemsOf, lastLineOfItem, sectionAt, sectionsOf, type Item, type Section } from '../../markdown/outline';
import type { Line, Page } from '../../markdown/page';
import { withWrapped } from '../../markdown/wrapping';
import { fieldTable, findFields, type Field } from '../fields';
import { leadingId } from '../ids';
import { isPlaceholder } from '../words';
import { CRITERIA, statusOfBox } from './words';

export const BODY_FIELDS = fieldTable({
  criteria: { shape: 'list', ...CRITERIA },
  subtasks: {
    shape: 'list',
    en: 'Sub-tasks',
    ko: '하위 작업',
    also: ['Tasks', 'Steps', 'Checklist', 'To do', '세부 작업', '할 일', '단계'],
  },
  notes: { shape: 'list', en: 'Notes', ko: '메모', also: ['Note', 'Implementation notes', '노트'] },
});

/**
 * `wordedCriteria` have a heading and no boxes. They are shown and typed with the description. `frame` is what
 * another tool needs to find in its ticket's file, and no edit replaces it.
 */
export type Part = 'description' | 'criteria' | 'wordedCriteria' | 'subtasks' | 'notes' | 'frame';

/** A criterion or a note. `start` and `end` are the offsets of its text, and `first` to `last` its own lines. */
export interface BodyItem extends Item {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The text of a ticket, sorted into the fields that are edited apart from each other. */
export interface Body {
  readonly page: Page;
  readonly lines: readonly Line[];
  /** Blank lines belong to none. */
  readonly parts: ReadonlyMap<Line, Part>;
  readonly fields: readonly Field<keyof typeof BODY_FIELDS.specs>[];
  /** Where the description has a section of its own: the line that it follows. */
  readonly opening?: Line | undefined;
}

export function splitBody(page: Page, lines: readonly Line[]): Body {
  const parts = new Map<Line, Part>(lines.flatMap((line) => (line.kind === 'blank' ? [] : [[line, 'description']])));
  const mark = ({ first, last }: Item, part: Part): void => {
    for (const line of page.lines.slice(first.index, last.index + 1)) if (parts.has(line)) parts.set(line, part);
  };
  const [from, to] = [lines[0]?.index ?? 0, (lines.at(-1)?.index ?? -1) + 1];
  const fields = findFields(page, BODY_FIELDS, from, to).filter(({ first }) => parts.has(first));
  const boxes = itemsOf(page, (line) => line.box !== undefined && parts.has(line), from, to);
  const holds = ({ first, last }: Item, line: Line): boolean => line.index > first.index && line.index <= last.index;

  for (const field of fields) {
    const opener = page.lines
      .slice(field.first.index + 1, field.last.index + 1)
      .find((line) => line.kind !== 'blank' && !isMarker(line));
    if (field.key !== 'subtasks') mark(field, field.key === 'notes' ? 'notes' : 'wordedCriteria');
    if (!field.label.value && (!opener || opener.box)) parts.set(field.first, field.key);
  }
  for (const box of boxes) {
    const listedAs = fields.find((field) => holds(field, box.first))?.key;
    const isNumbered = /^\d+\.\d/.test(leadingId(box.first.content)?.id ?? '');
    mark(box, listedAs === 'subtasks' || (isNumbered && listedAs !== 'criteria') ? 'subtasks' : 'criteria');
  }
  // A heading over nothing but boxes goes with them.
  for (const [line, part] of [...parts].reverse())
    if (line.kind === 'heading' && part === 'description') parts.set(line, partOfBoxesBelow(page, parts, line) ?? part);
  const section = describingSection(page);
  for (const [line, part] of parts) {
    const isApart =
      section && DESCRIBED.includes(part) && !(line.index > section.heading.index && line.index < section.end);
    if (isApart === true || isMarker(line)) parts.set(line, 'frame');
  }
  const opening = section && (page.lines.slice(section.heading.index, section.end).find(isMarker) ?? section.heading);
  return { page, lines, parts, fields, opening };
}

/** Backlog.md finds each part of a ticket between two comments such as `<!-- AC:BEGIN -->` and `<!-- AC:END -->`. */
export const isMarker = ({ text }: Line): boolean => /^<!-- [A-Z_:]+:(?:BEGIN|END) -->$/.test(text.trim());

/** In a file that is a whole ticket, with its status in the front matter: the section that is its description. */
export function describingSection(page: Page): Section | undefined {
  const isWhole = page.lines.some(({ kind, text }) => kind === 'frontMatter' && text.startsWith('status:'));
  return isWhole ? sectionsOf(page).find(({ heading }) => heading.content === 'Description') : undefined;
}

function partOfBoxesBelow(page: Page, parts: Body['parts'], heading: Line): Part | undefined {
  const below = page.lines
    .slice(heading.index + 1, sectionAt(page, heading)?.end)
    .flatMap((line) => parts.get(line) ?? []);
  return below.every((part) => part === 'criteria' || part === 'subtasks') ? below[0] : undefined;
}

/** Each stretch of lines that belong to one of `wanted`, with the blank lines inside it. */
export function runsOf({ lines, parts }: Body, wanted: readonly Part[]): Line[][] {
  const runs: Line[][] = [[]];
  for (const [at, line] of lines.entries()) {
    const part = parts.get(line);
    const isOther = part !== undefined && !wanted.includes(part);
    if (isOther || lines[at - 1]?.index !== line.index - 1) runs.push([]);
    if (!isOther) runs.at(-1)?.push(line);
  }
  const isFilled = (line: Line): boolean => parts.has(line);
  return runs
    .map((run) => run.slice(run.findIndex(isFilled), run.findLastIndex(isFilled) + 1))
    .filter((run) => run.length > 0);
}

export const DESCRIBED: readonly Part[] = ['description', 'wordedCriteria'];

/** The indent that the lines share, which under a bullet is no part of what they say. */
export function sharedIndent(lines: readonly Line[]): string {
  const indents = lines.flatMap(({ text }) => /^\s*(?=\S)/.exec(text)?.[0] ?? []);
  return indents.reduce((least, indent) => (indent.length < least.length ? indent : least), indents[0] ?? '');
}

/** The runs as one text, a blank line between each two. */
export function textOf(runs: readonly (readonly Line[])[]): string {
  const { length } = sharedIndent(runs.flat());
  return runs
    .map((run) => run.map(({ text }) => text.slice(length)).join('\n'))
    .join('\n\n')
    .trimEnd()
    .normalize('NFC');
}

function itemAt(page: Page, first: Line, last: Line, start = first.contentStart): BodyItem {
  const end = last.contentStart + last.content.length;
  return { first, last, start, end, text: readInline(page.text.slice(start, end)) };
}

/** Every checkbox, sub-tasks too: `ticket check` counts them all. */
export const boxesOf = ({ page, lines }: Body): BodyItem[] =>
  lines.flatMap((line) =>
    line.box ? [itemAt(page, line, page.lines[withWrapped(page, line).below - 1] ?? line)] : [],
  );

export const isTicked = ({ box }: Line): boolean => statusOfBox(box?.mark) === 'done';

/** The value after a `Note:` label, and each bullet or paragraph below a `Notes` label or heading. */
export function notesOf({ page, fields, parts }: Body): BodyItem[] {
  const paragraphEnd = (first: Line): Line => {
    let last = first;
    for (
      let next = page.lines[last.index + 1];
      next?.kind === 'text' && parts.get(next) === 'notes';
      next = page.lines[last.index + 1]
    )
      last = next;
    return last;
  };
  const notes: BodyItem[] = [];
  for (const [line, part] of parts) {
    if (part !== 'notes' || line.index <= (notes.at(-1)?.last.index ?? -1)) continue;
    const value = fields.find(({ key, first }) => key === 'notes' && first === line)?.label.value ?? line.content;
    if (!value || line.kind === 'comment' || line.kind === 'rule') continue;
    const start = line.contentStart + line.content.length - value.length;
    notes.push(itemAt(page, line, line.kind === 'heading' ? line : paragraphEnd(line), start));
  }
  return notes.filter(({ start, end }) => !isPlaceholder(page.text.slice(start, end)));
}

/** For text below a ticket's line, where the ticket has its description in a file of its own. */
export const withProseAsNotes = (body: Body): Body => ({
  ...body,
  parts: new Map([...body.parts].map(([line, part]) => [line, DESCRIBED.includes(part) ? 'notes' : part])),
});

/** The last line of the last outermost box of a part. */
export function lastBox({ page, parts }: Body, part: Part): Item | undefined {
  const boxes = [...parts].flatMap(([line, own]) => (line.box && own === part ? [line] : []));
  const first = boxes.findLast(({ indent }) => indent <= (boxes[0]?.indent ?? 0));
  return first && { first, last: lastLineOfItem(page, first) };
}
