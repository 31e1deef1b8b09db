import { applyEdits, insertBlock, insertLines, removeLines, type Edit } from '../../markdown/edits';
import { readInline } from '../../markdown/inline';
import { itemsOf, lastFilledLine, sectionAt, sectionsOf, type Section } from '../../markdown/outline';
import { lineAt, scan, type Line, type Page } from '../../markdown/page';
import { bareDate } from '../../time';
import type { Draft, Patch } from '../dialect';
import { bulletSource, fieldLines, setFields, styleOf, type FieldStyle, type FieldValues } from '../fieldEdits';
import { labelOf, type Field } from '../fields';
import { headingSource, idSource } from '../headingDialect';
import { closerOf } from '../ids';
import { childBullet, nextBullet } from '../indexList';
import { statusEdits, type Block, type StatusChange } from '../status/edits';
import { guardHeadline } from '../status/headline';
import { withoutTags } from '../status/tags';
import { isPlaceholder, languageOf, type Language } from '../words';
import { isNewestFirst } from './order';
import {
  anyMarked,
  fieldsOfBlock,
  idOfBlock,
  readBlocks,
  unsaidStatuses,
  type BlockKind,
  type StatusEntry,
} from './blockKind';

interface File<E extends StatusEntry, S extends string> {
  readonly page: Page;
  readonly blocks: readonly Block<S>[];
  readonly kind: BlockKind<E, S>;
  readonly language: Language;
}

/** Where headings give the date, they give only the day. */
export function fitBlock<E extends StatusEntry>(
  page: Page,
  blocks: readonly Block<string>[],
  draft: Draft<E>,
): Draft<E> {
  const sample = blocks.at(-1);
  const inHeading = sample && (sample.headline.date ?? dateHeadingOf(page, sample.first));
  return inHeading && draft.date ? { ...draft, date: draft.date.slice(0, 10) } : draft;
}

/** The heading above that says nothing but a date, or opens with one. */
export function dateHeadingOf(page: Page, line: Line): { heading: Line; date: string; end: number } | undefined {
  const own = sectionAt(page, line);
  const section = own?.heading === line ? own.parent : own;
  const date = section && bareDate(section.heading.content);
  return date ? { heading: section.heading, date, end: section.end } : undefined;
}

export function addBlock<E extends StatusEntry, S extends string>(file: File<E, S>, draft: Draft<E>): Edit[] {
  const { page, blocks, kind } = file;
  const onTop = isNewestFirst(
    blocks.map((block) => idOfBlock(block) ?? block.headline.date?.date ?? dateHeadingOf(page, block.first)?.date),
  );
  const sample = onTop ? blocks[0] : blocks.at(-1);
  if (!sample) return [];
  const home = homeOf(file, draft.status);
  const dated = dateHeadingOf(page, sample.first);
  const newDay = dated && draft.date && draft.date !== dated.date ? dated : undefined;
  const inHeading = sample.headline.date ?? dated;

  const { short, long } = stylesOf(file, sample);
  const values = { ...draft, ...(inHeading && { date: undefined }) } as FieldValues<string>;
  const [shortLines, longLines] = [
    fieldLines(kind.fields, only(file, values, false), short),
    fieldLines(kind.fields, only(file, values, true), long),
  ];
  const gap = sample.first.kind === 'heading' && page.lines[sample.first.index + 1]?.kind === 'blank';
  const parted = longLines[0]?.startsWith('#') && (shortLines.length > 0 || sample.field);
  const { idField } = sample;
  const idLine =
    idField && draft.id
      ? [
          page.text.slice(idField.line.start, idField.offset) +
            draft.id +
            page.text.slice(idField.offset + idField.id.length, idField.line.end),
        ]
      : [];
  const body = [...idLine, ...shortLines, ...(parted ? [''] : []), ...longLines];
  const bare = scan([firstLine(file, sample, draft), ...(gap && body[0] ? [''] : []), ...body].join('\n'));
  const [block] = readBlocks(bare, [{ first: lineAt(bare, 1), last: lineAt(bare, bare.lines.length) }], kind);
  const change = statusChange(file, draft, home ?? sample.first, short);
  const lines = applyEdits(bare.text, block ? statusEdits(bare, block, change) : []).split('\n');

  if (newDay) {
    const anchor = onTop ? page.lines[newDay.heading.index - 1] : lastFilledLine(page, newDay.heading, newDay.end);
    return [insertBlock(page, anchor, [`${'#'.repeat(newDay.heading.level)} ${draft.date ?? ''}`, '', ...lines])];
  }
  const above = onTop && !home;
  const anchor = home ?? (above ? page.lines[sample.first.index - 1] : sample.last);
  if (sample.first.kind === 'item') return [insertLines(page, anchor, lines)];
  const ruled = blocks.length > 1 && blocks.slice(0, -1).every(({ last }) => ruleBelow(page, last));
  return [insertBlock(page, anchor, !ruled || home ? lines : above ? [...lines, '', '---'] : ['---', '', ...lines])];
}

export function changeBlock<E extends StatusEntry, S extends string>(
  file: File<E, S>,
  entry: E,
  patch: Patch<E>,
): Edit[] {
  const { page, blocks, kind } = file;
  const block = blocks.find(({ first }) => first.index + 1 === entry.line);
  if (!block) return [];
  const { first, last, headline } = block;
  const at = (start: number, end: number, text: string): Edit => ({
    start: first.contentStart + start,
    end: first.contentStart + end,
    text,
  });
  const { short, long } = stylesOf(file, block);
  const fields = fieldsOfBlock(page, kind.fields, block);
  const values = patch as FieldValues<string>;
  const ownEnd = first.kind === 'heading' ? lastFilledLine(page, first, sectionAt(page, first)?.ownEnd ?? 0) : last;
  const edits = [
    ...setFields(
      page,
      kind.fields,
      fields,
      only(file, values, false),
      { ...short, spaced: short.spaced || (ownEnd.kind === 'text' && first.kind !== 'item') },
      ownEnd,
    ),
    ...setFields(page, kind.fields, fields, only(file, values, true), long, last),
  ];
  const { id, title } = headline;
  const { idField } = block;
  if (patch.id !== undefined && idField)
    edits.push({ start: idField.offset, end: idField.offset + idField.id.length, text: patch.id });
  else if (patch.id !== undefined)
    edits.push(id ? at(id.start, id.start + id.id.length, patch.id) : at(0, 0, `${patch.id} `));
  if (patch.title !== undefined) {
    const words = withoutTags(patch.title, readInline(headline.tags));
    edits.push(at(title.start, title.end, titleSource(file, first, words ?? patch.title)));
    if (!words) edits.push(at(first.content.length - headline.tags.length, first.content.length, ''));
  }
  const wrapEnd = block.wrapped.at(-1)?.end;
  if (patch.title !== undefined && wrapEnd !== undefined) edits.push({ start: first.end, end: wrapEnd, text: '' });
  if (patch.status === undefined && patch.reason === undefined) return edits;

  const wanted = { status: patch.status ?? entry.status, reason: patch.reason };
  // Only a record that has its status from its section alone must move to change it.
  const placed = !block.field && headline.marks.length === 0 && kind.implied(page, first, false) !== kind.unsaid;
  const above = first.kind === 'heading' ? sectionAt(page, first)?.parent : sectionAt(page, first);
  // Under a category's heading it stays, and says its status itself.
  const isSorted = above !== undefined && kind.stateOf(above.heading.content) !== undefined;
  const home = patch.status !== undefined && placed && isSorted ? homeOf(file, wanted.status, above) : undefined;
  const moves = home && (home.index < first.index - 1 || home.index > last.index);
  const change = statusChange(file, wanted, moves ? home : first, short);
  const implied = moves ? change.implied : unsaidStatuses(page, blocks, kind)(block);
  const all = [...statusEdits(page, block, { ...change, implied }), ...edits];
  if (!moves) return all;
  const edited = applyEdits(page.text, all);
  const text = edited.slice(first.start, edited.length - (page.text.length - last.end));
  if (first.kind === 'item') return [removeLines(page, first, last), insertLines(page, home, [text])];
  const gap = page.lines[first.index - 1];
  return [removeLines(page, gap?.kind === 'blank' ? gap : first, last), insertBlock(page, home, [text])];
}

function statusChange<E extends StatusEntry, S extends string>(
  { page, blocks, kind }: File<E, S>,
  { status, reason }: { status: string; reason?: string | undefined },
  place: Line,
  style: FieldStyle,
): StatusChange<S> {
  const implied = kind.implied(page, place, anyMarked(blocks));
  const avoidsMarks =
    !anyMarked(blocks) &&
    blocks.some(({ first }) => kind.implied(page, first, true) !== kind.implied(page, first, false));
  return { status: status as S, note: reason, implied, avoidsMarks, model: page, blocks, style, words: kind.words };
}

/** The end of the section that is named after the status, where the file sorts its records so, and `beside` that one. */
function homeOf<E extends StatusEntry, S extends string>(
  { page, blocks, kind }: File<E, S>,
  status: string,
  beside?: Section,
): Line | undefined {
  const level = blocks[0]?.first.kind === 'heading' ? blocks[0].first.level : 7;
  const section = sectionsOf(page).find(
    ({ heading, parent }, index) =>
      index > 0 &&
      heading.level < level &&
      kind.stateOf(heading.content) === status &&
      (!beside || parent === beside.parent),
  );
  if (!section) return undefined;
  const inside = blocks.findLast(({ first }) => first.index > section.heading.index && first.index < section.end);
  const placeholder = itemsOf(page, (line) => isPlaceholder(line.content), section.heading.index, section.ownEnd).at(
    -1,
  );
  return inside?.last ?? placeholder?.last ?? lastFilledLine(page, section.heading, section.ownEnd);
}

function firstLine<E extends StatusEntry, S extends string>(
  file: File<E, S>,
  sample: Block<S>,
  draft: Draft<E>,
): string {
  const { first, headline } = sample;
  const opener =
    first.kind === 'item'
      ? nextBullet(file.page, first)
      : first.kind === 'heading'
        ? `${'#'.repeat(first.level)} `
        : '';
  const id = sample.idField ? '' : idSource(draft, first, true);
  const { date } = headline;
  const day = date && draft.date ? first.content.slice(date.start, date.end).replace(/\w(?:.*\w)?일?/, draft.date) : '';
  const lead = id + day;
  const bold = first.kind === 'text' && !lead.includes('**') ? '**' : '';
  return opener + bold + lead + titleSource(file, first, draft.title) + (bold || closerOf(lead));
}

const titleSource = <E extends StatusEntry, S extends string>(
  { kind }: File<E, S>,
  line: Line,
  title: string,
): string => guardHeadline(line.kind === 'heading' ? headingSource(title) : bulletSource(title), kind.words);

const isLong = <E extends StatusEntry, S extends string>({ kind }: File<E, S>, key: string): boolean =>
  kind.fields.specs[key]?.shape === 'prose' || kind.fields.specs[key]?.shape === 'list';

const only = <E extends StatusEntry, S extends string>(
  file: File<E, S>,
  values: FieldValues<string>,
  long: boolean,
): FieldValues<string> => Object.fromEntries(Object.entries(values).filter(([key]) => isLong(file, key) === long));

/** Many files put short fields on a labelled line each, and long ones under sub-headings. */
function stylesOf<E extends StatusEntry, S extends string>(
  file: File<E, S>,
  sample: Block<S>,
): { short: FieldStyle; long: FieldStyle } {
  const { page, blocks, kind } = file;
  const { first, last } = sample;
  const fields = [...blocks.slice(-50), sample].flatMap((block) => fieldsOfBlock(page, kind.fields, block));
  const language = languageOf(
    blocks.slice(-50).map((block) => block.first.content),
    file.language,
  );
  const [before, after] = first.kind === 'item' ? [childBullet(nextBullet(page, first)), ': '] : ['**', ':** '];
  const plain: FieldStyle = { before, after, spaced: false, language, labels: {} };
  const labelled = page.lines.slice(first.index + 1, last.index + 1).flatMap((line): Field<string>[] => {
    const label = line.kind === 'heading' || line.indent > first.indent + 4 ? undefined : labelOf(line);
    return label?.value && label.text.length < 25 ? [{ key: '', label, first: line, last: line }] : [];
  });
  // A label deep in a list is part of another field's text, and no model for ours.
  const outer = fields.filter((field) => first.kind === 'item' || field.first.indent === 0);
  const inline = outer.filter((field) => field.first.kind !== 'heading');
  const short = styleOf(page, inline.length > 0 ? inline : labelled.slice(0, 1), plain);
  return {
    short,
    long: styleOf(
      page,
      outer.filter((field) => isLong(file, field.key)),
      short,
    ),
  };
}

const ruleBelow = (page: Page, line: Line): boolean =>
  page.lines.slice(line.index + 1, line.index + 3).some(({ kind }) => kind === 'rule');
