import { insertLines, type Edit } from '../../markdown/edits';
import { codeSpan, readInline, writeInline } from '../../markdown/inline';
import { perPage, type Line, type LineProblem, type Page } from '../../markdown/page';
import { escapePipes, unescapePipes, type Row } from '../../markdown/table';
import { Refusal } from '../../refusal';
import type { Dialect, Draft, Entry, Patch } from '../dialect';
import { readValue, type FieldTable, type FieldValue } from '../fields';
import { bulletStyle } from '../fieldEdits';
import { idSource } from '../headingDialect';
import { statusEdits } from '../status/edits';
import { guardHeadline } from '../status/headline';
import { noteSource, readStatusValue, replaceValue, withNote, wordFor, type StatusValue } from '../status/value';
import { COLUMN, EMPTY, WEIGHT } from '../weights';
import { isPlaceholder, languageOf, type Language } from '../words';
import { unknownStatus, type BlockKind, type StatusEntry } from './blockKind';
import { isNewestFirst } from './order';
import type { RecordTable } from './tableColumns';
import { cellOf, recordRows, statusCell, type RecordRow } from './tableRows';

export interface TableForm<E extends Entry, S extends string> {
  readonly name: string;
  readonly fields: FieldTable<string>;
  readonly status?: Pick<BlockKind<StatusEntry, S>, 'words' | 'implied' | 'unreadable' | 'struck'>;
  tables(page: Page): readonly RecordTable[];
  complete?(entry: E, value: StatusValue<S> | undefined, page: Page): E;
}

/** Said by us and not by the caller, so left out where a table has no column for them. */
const BOOKKEEPING = ['date', 'by', 'seen', 'tickets', 'from'];

/** A row per record. We add no column to someone's table: a status with none goes beside the title, and other values are refused. */
export function tableDialect<E extends Entry, S extends string = never>(form: TableForm<E, S>): Dialect<E> {
  const rowsOf = perPage((page: Page) => recordRows(form.tables(page), form.status?.words));
  const valueOf = (table: RecordTable, row: Row): StatusValue<S> | undefined =>
    form.status &&
    readStatusValue(statusCell(table, row)?.source ?? '', form.status.words, table.columns.status !== undefined);
  const titleSource = (table: RecordTable, title: string): string => {
    const source = cellSource(form.fields, 'title', title);
    return form.status && table.columns.status === undefined ? guardHeadline(source, form.status.words) : source;
  };
  const languageIn = (page: Page, fallback: Language): Language =>
    languageOf(form.tables(page)[0]?.header.cells.map(({ source }) => source) ?? [], fallback);
  const statusWord = (page: Page, status: string, fallback: Language): string => {
    const samples = rowsOf(page).flatMap(({ table, row }) => valueOf(table, row) ?? []);
    return form.status ? wordFor(status as S, samples, form.status.words, languageIn(page, fallback)) : '';
  };
  const targetOf = (page: Page, status: string | undefined): RecordTable | undefined => {
    const tables = form.tables(page);
    return tables.findLast(({ header }) => form.status?.implied(page, header.line, false) === status) ?? tables.at(-1);
  };

  const numberedTitle = (page: Page, table: RecordTable | undefined): Line | undefined =>
    rowsOf(page).findLast((place) => place.table === table && place.block?.headline.id)?.block?.first;

  return {
    name: form.name,
    oneLine: true,
    detect: (page) =>
      rowsOf(page).reduce(
        (score, { table: { columns } }) =>
          score +
          WEIGHT.listed +
          (columns.id === undefined ? 0 : COLUMN.id) +
          (columns.status === undefined ? 0 : COLUMN.status),
        form.tables(page).length * EMPTY.table,
      ),

    read(page) {
      const problems: LineProblem[] = [];
      const entries = rowsOf(page).map((place) => {
        const { table, row, block } = place;
        const entry = rowEntry(page, place, form.fields) as E;
        if (!form.status) return form.complete?.(entry, undefined, page) ?? entry;
        const [value, source = ''] = [
          valueOf(table, row) ?? block?.headline.marks[0]?.value,
          cellOf(table, row, 'status')?.source,
        ];
        const unread = !value && !isPlaceholder(source);
        const unsaid = block?.headline.struck
          ? form.status.struck
          : form.status.implied(page, row.line, table.columns.status !== undefined);
        const read = { ...entry, status: value?.status ?? (unread ? form.status.unreadable : unsaid) };
        if (unread) problems.push(unknownStatus(row.line, source, read));
        return form.complete?.(read, value, page) ?? read;
      });
      return { entries, problems, recognised: true };
    },

    fit(page, draft) {
      const table = targetOf(page, (draft as Values).status as string | undefined);
      const hasIds = table?.columns.id !== undefined || numberedTitle(page, table) !== undefined;
      const kept = ([key]: [string, unknown]): boolean =>
        key === 'id' ? hasIds : key in (table?.columns ?? {}) || !BOOKKEEPING.includes(key);
      return Object.fromEntries(Object.entries(draft).filter(kept)) as Draft<E>;
    },

    add(page, draft, language) {
      const { status, reason, ...values } = draft as Values & { status?: string; reason?: string };
      const table = targetOf(page, status);
      if (!table) return [];
      const cells = table.header.cells.map(() => '');
      const sample = numberedTitle(page, table);
      for (const [key, value] of Object.entries(values)) {
        const source = cellSource(form.fields, key, value);
        if (source && !(sample && key === 'id')) cells[columnOf(table, key)] = source;
      }
      let title = (sample ? idSource(draft, sample) : '') + titleSource(table, draft.title);
      if (form.status && status && table.columns.status === undefined) {
        const word = form.status.words.terms[status as S][languageIn(page, language)];
        const isSaid = !reason && status === form.status.implied(page, table.header.line, false);
        if (!isSaid) title += escapePipes(` (${word}${reason ? `: ${noteSource(reason)}` : ''})`);
      } else if (status && table.columns.status !== undefined)
        cells[table.columns.status] = escapePipes(withNote(statusWord(page, status, language), reason));
      cells[columnOf(table, 'title')] = title;
      const read = table.rows.map((row) => cellOf(table, row, 'id')?.source ?? cellOf(table, row, 'date')?.source);
      const top = isNewestFirst(read) ? table.rows[0] : undefined;
      const row = table.header.line.content.startsWith('|')
        ? `| ${cells.join(' | ')} |`
        : cells.map((cell) => cell || '-').join(' | ');
      return [insertLines(page, top ? page.lines[top.line.index - 1] : table.end, [row])];
    },

    change(page, entry, patch: Patch<E>, language) {
      const place = rowsOf(page).find(({ row }) => row.line.index + 1 === entry.line);
      if (!place) return [];
      const { table, row } = place;
      const { status, reason, ...values } = patch as Values & { status?: string; reason?: string };
      const { block } = place;
      const write = (key: string, text: string): Edit => {
        const { start, end } = row.cells[columnOf(table, key)] ?? shortRow(row);
        return { start, end, text };
      };
      const edits = Object.entries(values).map(([key, value]): Edit => {
        if (!block || typeof value !== 'string') return write(key, cellSource(form.fields, key, value));
        const [{ id, title }, at] = [block.headline, block.first.contentStart];
        if (key === 'title') return { start: at + title.start, end: at + title.end, text: titleSource(table, value) };
        if (key === 'id' && id) return { start: at + id.start, end: at + id.start + id.id.length, text: value };
        return write(key, cellSource(form.fields, key, value));
      });
      if (!form.status || (status === undefined && reason === undefined)) return edits;
      const value = valueOf(table, row);
      if (block && !value && table.columns.status === undefined) {
        const marks = statusEdits(page, block, {
          status: (status ?? (entry as Entry as StatusEntry).status) as S,
          note: reason,
          implied: form.status.implied(page, row.line, false),
          model: page,
          blocks: rowsOf(page).flatMap((other) => other.block ?? []),
          style: bulletStyle(languageIn(page, language)),
          words: form.status.words,
        });
        return [...marks.map((edit) => ({ ...edit, text: escapePipes(edit.text) })), ...edits];
      }
      const cell = statusCell(table, row) ?? write('status', '');
      const word = statusWord(page, status ?? value?.status ?? '', language);
      const kept = page.text.slice(cell.start, cell.end);
      const edit = value
        ? replaceValue(value, cell.start, word, reason, form.status.words)
        : { ...cell, text: withNote(word, reason) + (isPlaceholder(kept) ? '' : ` · ${unescapePipes(kept)}`) };
      return [...edits, { ...edit, text: escapePipes(edit.text) }];
    },
  };
}

type Values = Readonly<Record<string, FieldValue | undefined>>;

function rowEntry(page: Page, { table, row, id, block }: RecordRow<string>, fields: FieldTable<string>): Entry {
  const { line } = row;
  const sourceOf = (key: string): string => unescapePipes(cellOf(table, row, key)?.source ?? '');
  const values = Object.keys(table.columns).flatMap((key): [string, FieldValue][] => {
    const label = { text: key, open: '', close: '', value: sourceOf(key) };
    const shape = fields.specs[key]?.shape;
    const value = shape && readValue(page, { key, label, first: line, last: line }, shape);
    return value === true || (value && value.length > 0) ? [[key, value]] : [];
  });
  const title = block?.first.content.slice(block.headline.title.start, block.headline.title.end);
  return {
    ...(id !== undefined && { id }),
    title: readInline(title === undefined ? sourceOf('title') : unescapePipes(title)),
    ...Object.fromEntries(values),
    line: line.index + 1,
    lastLine: line.index + 1,
  };
}

function cellSource(fields: FieldTable<string>, key: string, value: FieldValue | undefined): string {
  if (typeof value !== 'object')
    return escapePipes(value === true ? 'yes' : writeInline(value || '').replaceAll('\n', ' '));
  return escapePipes(value.map(fields.specs[key]?.shape === 'code' ? codeSpan : writeInline).join(', '));
}

function columnOf({ columns, header }: RecordTable, key: string): number {
  const column = columns[key];
  if (column !== undefined) return column;
  throw new Refusal(
    'unsafe-edit',
    `The table on line ${header.line.index + 1} has no column for "${key}".`,
    'Nothing was changed. Add that column by hand, or leave the value out.',
  );
}

function shortRow({ line }: Row): never {
  throw new Refusal(
    'unsafe-edit',
    `The row on line ${line.index + 1} has fewer cells than its table.`,
    'Complete it by hand, then try again.',
  );
}
