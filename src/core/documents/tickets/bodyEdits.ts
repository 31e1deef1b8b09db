import { insertBlock, insertLines, removeLines, replaceLines, type Edit } from '../../markdown/edits';
import { lastLineOfItem } from '../../markdown/outline';
import { scan, type Line, type Page } from '../../markdown/page';
import { hunksOf } from '../../merge/align';
import { Refusal } from '../../refusal';
import { bulletSource } from '../fieldEdits';
import { nextBullet } from '../indexList';
import { assertSeen, changedMeanwhile, readsAsSeen } from '../seen';
import { languageOf, type Language } from '../words';
import {
  BODY_FIELDS,
  boxesOf,
  DESCRIBED,
  isMarker,
  isTicked,
  lastBox,
  notesOf,
  runsOf,
  sharedIndent,
  splitBody,
  textOf,
  type Body,
  type BodyItem,
  type Part,
} from './bodyParts';

/** One field, or one item of a list. `was` is the value that the caller saw. */
export type BodyChange =
  /** `body` is the description, with any criteria, sub-tasks or notes that are to replace those that there are. */
  | { readonly field: 'body' | 'description'; readonly text: string; readonly was?: string | undefined }
  /** Without `was` the item is added, and without `text` it is removed. */
  | { readonly field: 'criterion' | 'note'; readonly text: string; readonly was?: string | undefined }
  | { readonly field: 'tick'; readonly number: number; readonly checked: boolean; readonly was?: string | undefined };

/** Where a ticket's text stands: in a detail file, or below its line in a list. */
export interface BodyPlace extends Body {
  /** The line below which text goes that has no other place. */
  readonly end: Line | undefined;
  /** What a line starts with to be the ticket's. Only under a bullet is that not empty. */
  readonly indent: string;
  /** Whether a field can have a heading of its own. */
  readonly takesHeadings: boolean;
  readonly language: Language;
}

export function bodyEdits(place: BodyPlace, change: BodyChange): Edit[] {
  switch (change.field) {
    case 'body':
    case 'description':
      return textEdits(place, change.field, change.text, change.was);
    case 'tick':
      return tickEdits(place, change.number, change.checked, change.was);
    case 'criterion':
    case 'note':
      if (change.was !== undefined) return itemEdits(place, change.field, change.was, change.text);
      return [(change.field === 'note' ? newNote : newCriterion)(place, bulletSource(change.text))];
  }
}

function textEdits(place: BodyPlace, field: 'body' | 'description', text: string, was: string | undefined): Edit[] {
  const runs = runsOf(place, field === 'body' ? partsBrought(text) : DESCRIBED);
  const present = textOf(runs);
  assertSeen(field, was, field === 'body' ? textOf(runsOf(place, [...place.parts.values()])) : present, text);
  const given = scan(`\n${text}`).lines.slice(1);
  // A body that was read from below a bullet comes back with that bullet's indent.
  const { length } = place.indent ? sharedIndent(given) : '';
  const wanted = given.map((line) => line.text.slice(length));
  if (runs.length === 0) return text ? [firstText(place, wanted)] : [];

  const indent = sharedIndent(runs.flat());
  const sources = new Map(runs.flat().map(({ text: source }) => [source.normalize('NFC'), source]));
  return shareOut(runs, present.split('\n'), wanted).flatMap((share, at) => {
    const [first, last] = [runs[at]?.[0], runs[at]?.at(-1)];
    if (!first || !last) return [];
    const lines = share.map((line) => sources.get(indent + line) ?? (line && indent + line));
    const runsOn = place.page.lines[last.index + 1]?.kind === 'text' && lines.at(-1) !== last.text;
    // Prose in the place of a bullet would be more of the bullet above it.
    const joinsAbove =
      first.kind === 'item' &&
      /^(?:item|text)$/.test(place.page.lines[first.index - 1]?.kind ?? '') &&
      scan(share[0]?.trim() ?? '').lines[0]?.kind === 'text';
    return lines.length > 0
      ? [replaceLines(place.page, first, last, [...(joinsAbove ? [''] : []), ...lines, ...(runsOn ? [''] : [])])]
      : [removeBlock(place, first, last)];
  });
}

function partsBrought(text: string): Part[] {
  const page = scan(`\n${text}`);
  const parts = [...splitBody(page, page.lines).parts.values()];
  const bringsCriteria = parts.includes('criteria') || parts.includes('wordedCriteria');
  return ['description', ...parts, ...(bringsCriteria ? (['criteria', 'wordedCriteria'] as const) : [])];
}

/** Text above and below the criteria is typed as one. Each stretch gets back the lines that took the place of its own. */
function shareOut(
  runs: readonly (readonly Line[])[],
  present: readonly string[],
  wanted: readonly string[],
): string[][] {
  const hunks = hunksOf(present, wanted);
  const isAllNew = !wanted.some((line) => line.trim() && present.includes(line));
  let [gap, start] = [-1, 0];
  return runs.map((run, at) => {
    gap += run.length + 1;
    const hunk = hunks.findLast(({ from }) => from <= gap);
    const moved = hunk ? hunk.end + Math.max(0, gap - hunk.to) : gap;
    const opener = runs[at + 1]?.[0];
    // Without its heading, text below the notes would become a note.
    const losesHeading = opener?.kind === 'heading' && !wanted.slice(moved).find(Boolean)?.startsWith('#');
    const end = Math.max(start, opener && !losesHeading && !isAllNew ? moved : wanted.length);
    const share = wanted.slice(start, end);
    start = end;
    return share.slice(
      share.findIndex((line) => line.trim()),
      share.findLastIndex((line) => line.trim()) + 1,
    );
  });
}

const indented = ({ indent }: BodyPlace, lines: readonly string[]): string[] =>
  lines.map((line) => line && indent + line);

/** Above the other fields. Right below a bullet, prose would be more of its title. */
function firstText(place: BodyPlace, text: readonly string[]): Edit {
  const { page, parts, indent, end, opening } = place;
  if (opening) return (isMarker(opening) ? insertLines : insertBlock)(page, opening, text);
  const [next] = parts.keys();
  const anchor = next ? page.lines[next.index - 1] : end;
  const lines = indented(place, text);
  if (!indent)
    return next || place.takesHeadings ? insertBlock(page, anchor, lines) : insertLines(page, anchor, ['', ...lines]);
  const runsOn = anchor?.kind !== 'blank' && scan(text[0] ?? '').lines[0]?.kind !== 'item';
  return insertLines(page, anchor, [...(runsOn ? [''] : []), ...lines, ...(next && next.kind !== 'item' ? [''] : [])]);
}

/** With the blank line above it, unless that also sets off what follows. */
function removeBlock({ page, indent, lines }: BodyPlace, first: Line, last: Line): Edit {
  const [above, below] = [page.lines[first.index - 1], page.lines[last.index + 1]];
  const isSpare = !below || below.kind === 'blank' || (indent !== '' && below.kind === 'item');
  return removeLines(page, above?.kind === 'blank' && isSpare && lines.includes(above) ? above : first, last);
}

/** `number` counts the checkboxes from 1. If `was` has moved, it is the one that is meant. */
function tickEdits(place: BodyPlace, number: number, checked: boolean, was: string | undefined): Edit[] {
  const boxes = boxesOf(place);
  const counted = boxes[number - 1];
  const { first } =
    (was === undefined || (counted && readsAsSeen(was, counted.text)) ? counted : findItem(boxes, 'criterion', was)) ??
    {};
  if (!first?.box)
    throw new Refusal(
      'not-found',
      `The ticket has no criterion ${number}: it has ${boxes.length}.`,
      'Run "carryover ticket show ID" to see them.',
    );
  // Leaves a person's "[X]" as they typed it.
  if (isTicked(first) === checked) return [];
  return [{ start: first.box.offset, end: first.box.offset + first.box.mark.length, text: checked ? 'x' : ' ' }];
}

function findItem(items: readonly BodyItem[], noun: string, was: string): BodyItem {
  const item = items.find(({ text }) => readsAsSeen(was, text));
  if (!item) throw changedMeanwhile(`The ticket has no ${noun} that reads "${was}".`);
  return item;
}

function itemEdits(place: BodyPlace, noun: 'criterion' | 'note', was: string, text: string): Edit[] {
  const { first, last, start, end } = findItem(noun === 'note' ? notesOf(place) : boxesOf(place), noun, was);
  if (text) return [{ start, end, text: bulletSource(text) }];
  // What is nested below a criterion goes with it, unless that has criteria of its own.
  const nested = first.box ? place.page.lines.slice(last.index + 1, lastLineOfItem(place.page, first).index + 1) : [];
  return [removeBlock(place, first, (!nested.some(({ box }) => box) && nested.at(-1)) || last)];
}

const lastOf = ({ parts }: Body, wanted: (part: Part) => boolean): Line | undefined =>
  [...parts].findLast(([, part]) => wanted(part))?.[0];

/** A bullet joins the list above it, and is set off from anything else. */
function insertBullet({ page, indent }: BodyPlace, anchor: Line | undefined, bullet: string): Edit {
  if (indent || anchor?.kind === 'item') return insertLines(page, anchor, [bullet]);
  return insertBlock(page, anchor, [bullet]);
}

function labelFor({ fields, language }: BodyPlace, key: 'criteria' | 'notes'): string {
  return BODY_FIELDS.specs[key][
    languageOf(
      fields.map(({ label }) => label.text),
      language,
    )
  ];
}

function newCriterion(place: BodyPlace, source: string): Edit {
  const { page, indent, takesHeadings, end } = place;
  const sample = lastBox(place, 'criteria');
  if (sample) return insertLines(page, sample.last, [`${nextBullet(page, sample.first)}[ ] ${source}`]);
  const bullet = `${indent}- [ ] ${source}`;
  const heading = lastOf(place, (part) => part === 'criteria');
  if (heading || !takesHeadings) return insertBullet(place, heading ?? end, bullet);
  return insertBlock(page, end, [`## ${labelFor(place, 'criteria')}`, '', bullet]);
}

function newNote(place: BodyPlace, source: string): Edit {
  const { page, indent, takesHeadings, end, fields } = place;
  const list = fields.findLast(({ key, first, label }) => key === 'notes' && first.kind === 'heading' && !label.value);
  if (list) {
    const sample = ownBullets(page, list.first, list.last).at(-1);
    const bullet = nextBullet(page, sample) + source;
    if (isMarker(list.last)) return insertLines(page, page.lines[list.last.index - 1], [bullet]);
    return sample && list.last.indent > 0
      ? insertLines(page, list.last, [bullet])
      : insertBullet(place, list.last, bullet);
  }
  // That is the name under which Backlog.md shows them.
  const label = place.opening ? 'Implementation Notes' : labelFor(place, 'notes');
  // Below another field's heading, or in its list, a note would be part of that field.
  const level = takesHeadings ? 2 : place.lines.find(({ kind }) => kind === 'heading')?.level;
  if (level) return insertBlock(page, end, [`${'#'.repeat(level)} ${label}`, '', `- ${source}`]);
  const one = label.replace(/s$/, '');
  return indent
    ? insertLines(page, end, [`${indent}- ${one}: ${source}`])
    : insertLines(page, end, ['', `**${one}:** ${source}`]);
}

const ownBullets = (page: Page, heading: Line, last: Line): Line[] =>
  page.lines.slice(heading.index + 1, last.index + 1).filter(({ kind, indent }) => kind === 'item' && indent === 0);

/** Whether each box and note that the change did not name is still there. An unclosed code fence could hide some. */
export function keepsOthers(before: Body, after: Body, change: BodyChange): boolean {
  const named: readonly Part[] = change.field === 'body' ? partsBrought(change.text) : [];
  const itemsIn = (body: Body): BodyItem[] => [...boxesOf(body), ...notesOf(body)];
  const left = new Set(itemsIn(after).map(({ text }) => text));
  return itemsIn(before).every(
    ({ text, first }) =>
      left.has(text) ||
      (change.was !== undefined && readsAsSeen(change.was, text)) ||
      named.includes(before.parts.get(first) ?? 'description'),
  );
}
