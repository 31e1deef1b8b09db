import { insertLines, type Edit } from '../../markdown/edits';
import type { Item } from '../../markdown/outline';
import type { Line, Page } from '../../markdown/page';
import type { FieldStyle } from '../fieldEdits';
import { STATUS_LABEL, type StatusField } from './field';
import type { Headline, Mark } from './headline';
import { noteSource, replaceValue, withNote, wordFor, type StatusValue, type StatusWords } from './value';

/** A record's lines, with each place in them that can give its status. */
export interface Block<S extends string> extends Item {
  readonly headline: Headline<S>;
  readonly field: StatusField<S> | undefined;
  /** The lines over which a bullet's title runs on. */
  readonly wrapped: readonly Line[];
  /** Where an `ID` field gives the id that the first line lacks. */
  readonly idField?: { readonly id: string; readonly line: Line; readonly offset: number } | undefined;
}

export const ownStatus = <S extends string>(block: Block<S>): StatusValue<S> | undefined =>
  block.field?.value ?? block.headline.marks[0]?.value;

export interface StatusChange<S extends string> {
  readonly status: S;
  readonly note: string | undefined;
  /** The status that the record has in its place if it says nothing itself. */
  readonly implied: string;
  /** A first mark in this file would give the other records a status. */
  readonly avoidsMarks?: boolean;
  /** The file that is followed, its records, and how it writes a field. */
  readonly model: Page;
  readonly blocks: readonly Block<S>[];
  readonly style: FieldStyle;
  readonly words: StatusWords<S>;
}

/** Every place where the record gives its status is changed. One that gives none follows the file's habit, or gains a field. */
export function statusEdits<S extends string>(page: Page, block: Block<S>, change: StatusChange<S>): Edit[] {
  const { field, headline } = block;
  const { status, note, implied, blocks, words } = change;
  const marked = blocks.filter((other) => other.headline.marks.length > 0);
  const withField = blocks.filter((other) => other.field);
  const usesMarks =
    headline.marks.length > 0 ||
    (!field &&
      !change.avoidsMarks &&
      block.wrapped.length === 0 &&
      (marked.length > withField.length || (block.first.kind === 'item' && withField.length === 0)));
  const values = withField.flatMap((other) => other.field?.value ?? []);
  const word = wordFor(status, values, words, change.style.language);
  const edits = usesMarks ? markEdits(block, marked, { ...change, note: field ? undefined : note }) : [];

  if (field?.value) return [...edits, replaceValue(field.value, field.offset, word, note, words)];
  // Words that we could not read are kept, as a note.
  if (field) return [...edits, { start: field.offset, end: field.offset, text: `${withNote(word, note)} · ` }];
  if (usesMarks || (withField.length === 0 && status === implied && !note && !headline.struck)) return edits;
  return [newField(page, block, fieldSource(withField[0]?.field, withNote(word, note), change))];
}

function fieldSource<S extends string>(
  sample: StatusField<S> | undefined,
  value: string,
  { model, style }: StatusChange<S>,
): string[] {
  if (sample && sample.label !== sample.line) return [sample.label.text, '', value];
  const label = sample && model.text.slice(sample.line.start, sample.offset);
  const standsAlone = label !== undefined && /^[^|·:]*[:：][*_\s]*$/.test(label);
  if (standsAlone) return [label + value + (label.split('**').length === 2 ? '**' : '')];
  return [style.before + STATUS_LABEL[style.language] + style.after + value];
}

/** Right below the first line, and apart from prose that would run on from it. */
function newField(page: Page, { first, wrapped, idField }: Block<string>, lines: readonly string[]): Edit {
  if (idField && lines.length === 1) return insertLines(page, idField.line, lines);
  const anchor = page.lines[first.index + 1]?.kind === 'underline' ? page.lines[first.index + 1] : first;
  const next = anchor && page.lines[anchor.index + 1];
  if (first.kind === 'item') return insertLines(page, wrapped.at(-1) ?? first, lines);
  if (next?.kind === 'blank' || lines.length > 1) return insertLines(page, anchor, ['', ...lines]);
  // A blank line above underlined text would make a heading of it.
  const underlined = next && /^(?:={3,}|-{4,})$/.test(page.lines[next.index + 1]?.content ?? '');
  const isProse = next?.kind === 'text' && !next.content.startsWith('**') && !underlined;
  return insertLines(page, anchor, isProse ? [...lines, ''] : lines);
}

function markEdits<S extends string>(block: Block<S>, marked: readonly Block<S>[], change: StatusChange<S>): Edit[] {
  const { status, note, implied, words, style } = change;
  const { first, headline } = block;
  const all = marked.flatMap((other) => other.headline.marks);
  const habit = all.find((mark) => mark.value.status === status) ?? headline.marks[0] ?? all[0];
  const box = [...headline.marks, ...all].find((mark) => /^\[.\]$/.test(mark.value.word));
  // Without any mark left, the others would lose the status that having none gave them.
  const goesWithout =
    status === implied && habit?.value.status !== status && !headline.struck && marked.some((other) => other !== block);
  const wordLike = (side: Mark<S>['side']): string =>
    wordFor(
      status,
      all.flatMap((mark) => (mark.side === side ? [mark.value] : [])),
      words,
      style.language,
    );

  const texts: Partial<Record<Mark<S>['side'], string>> = {};
  if (box) texts[box.side] = `[${words.terms[status].box ?? ' '}] `;
  if (note) texts.last = ` (${words.terms[status][style.language]}: ${noteSource(note)})`;
  else if (box ? !words.terms[status].box : !goesWithout && (habit ?? status !== implied)) {
    if (habit && !box) texts[habit.side] = habit.open + wordLike(habit.side) + habit.close;
    else texts.last = ` (${words.terms[status][style.language]})`;
  }

  const places = { first: 0, afterId: headline.id?.titleStart ?? 0, last: first.content.length };
  return (['first', 'afterId', 'last'] as const).flatMap((side) => {
    const old = headline.marks.find((mark) => mark.side === side);
    const { start, end } = old ?? { start: places[side], end: places[side] };
    const text = texts[side] ?? '';
    if (old && hasRemark(old, words))
      return [replaceValue(old.value, first.contentStart + old.start + old.open.length, wordLike(side), note, words)];
    return (old ?? text) ? [{ start: first.contentStart + start, end: first.contentStart + end, text }] : [];
  });
}

/** Words in a mark that are neither its status nor its reason, such as the date in `— Fixed (May 4)`. They stay. */
function hasRemark<S extends string>({ start, end, open, close, value }: Mark<S>, words: StatusWords<S>): boolean {
  const said = words.terms[value.status].takesNote ? value.noteEnd : value.start + value.word.length;
  return start + open.length + said + close.length < end;
}
