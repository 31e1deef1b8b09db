import { insertLines, type Edit } from '../../markdown/edits';
import { codeSpan, readInline, writeInline } from '../../markdown/inline';
import { perPage, type Line, type LineProblem, type Page } from '../../markdown/page';
import { escapePipes, tablesOf, unescapePipes, type Cell, type Row } from '../../markdown/table';
import { Refusal } from '../../refusal';
import type { Dialect, Draft, Entry, Patch } from '../dialect';
import { readValue, type FieldTable, type FieldValue } from '../fields';
import { cellId, idKey } from '../ids';
import { isStatusLabel } from '../status/field';
import { readStatusValue, replaceValue, withNote, wordFor, type StatusValue } from '../status/value';
import { isPlaceholder, languageOf, wordKey, type Language } from '../words';
import { unknownStatus, type BlockKind, type StatusEntry } from './blockKind';
import { isNewestFirst } from './order';

/** A table whose columns are understood: `id`, `title`, `status` or a field's key, each with its position. */
export interface RecordTable {
  readonly columns: Readonly<Partial<Record<string, number>>>;
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly end: Line;
}

export interface TableForm<E extends Entry, S extends string> {
  readonly name: string;
  readonly fields: FieldTable<string>;
  readonly status?: Pick<BlockKind<StatusEntry, S>, 'words' | 'implied' | 'unreadable' | 'struck'>;
  tables(page: Page): readonly RecordTable[];
  complete?(entry: E, value: StatusValue<S> | undefined, page: Page): E;
}

const ID_HEADERS = /^(?:|no|num|번호|순번|key|ref|.{0,10}id)$/;

/** The page's tables that have a title column. `titles` are its possible headers, the best first. */
export function recordTables(page: Page, titles: readonly string[], fields: FieldTable<string>): RecordTable[] {
  const titleKeys = titles.map(wordKey);
  return tablesOf(page).flatMap(({ header, delimiter, rows }) => {
    const names = header.cells.map(({ source }) => wordKey(source));
    const holdsIds = (column: number, bare: boolean): boolean =>
      rows.filter(({ cells }) => {
        const id = cellId(cells[column]?.source ?? '');
        return id !== undefined && (bare || /\D/.test(id));
      }).length *
        2 >
      rows.length;
    const named = names.findIndex(
      (name, column) => ID_HEADERS.test(name) && (rows.length === 0 || holdsIds(column, true)),
    );
    const id =
      named < 0 &&
      holdsIds(0, titleKeys.includes(names[0] ?? '')) &&
      !/priority|milestone|phase|우선/.test(names[0] ?? '')
        ? 0
        : named;
    const status = header.cells.findIndex(
      ({ source }, column) =>
        isStatusLabel(source.split('/')[0] ?? '') ??
        (column !== id && /^(?:done|완료|완료여부|진행|진행상황|progress)$/.test(names[column] ?? '')),
    );
    const free = (column: number): boolean => column !== id && column !== status;
    const title =
      titleKeys
        .map((key) => names.findIndex((name, column) => name === key && free(column)))
        .find((column) => column >= 0) ??
      (id >= 0 && status >= 0
        ? header.cells.findIndex(({ source }, column) => free(column) && !fields.keyOf(source))
        : -1);
    if (title < 0) return [];
    const known = header.cells.flatMap(({ source }, column): [string, number][] => {
      const key = free(column) && column !== title ? fields.keyOf(source) : undefined;
      return key ? [[key, column]] : [];
    });
    const columns = {
      ...Object.fromEntries(known.reverse()),
      title,
      ...(id >= 0 && { id }),
      ...(status >= 0 && { status }),
    };
    return [{ columns, header, rows, end: rows.at(-1)?.line ?? delimiter }];
  });
}

/** Said by us and not by the caller, so left out where a table has no column for them. */
const BOOKKEEPING = ['date', 'by', 'seen', 'tickets', 'from'];

/** A row per record. A value with no column is refused: we add none to someone's table. */
export function tableDialect<E extends Entry, S extends string = never>(form: TableForm<E, S>): Dialect<E> {
  const rowsOf = perPage((page: Page) => recordRows(form.tables(page)));
  const valueOf = (table: RecordTable, row: Row): StatusValue<S> | undefined =>
    form.status && readStatusValue(cellOf(table, row, 'status')?.source ?? '', form.status.words, true);
  const statusWord = (page: Page, status: string, fallback: Language): string => {
    const samples = rowsOf(page).flatMap(({ table, row }) => valueOf(table, row) ?? []);
    const headers = form.tables(page)[0]?.header.cells.map(({ source }) => source) ?? [];
    return form.status ? wordFor(status as S, samples, form.status.words, languageOf(headers, fallback)) : '';
  };
  const targetOf = (page: Page, status: string | undefined): RecordTable | undefined => {
    const tables = form.tables(page);
    return tables.findLast(({ header }) => form.status?.implied(page, header.line, false) === status) ?? tables.at(-1);
  };

  return {
    name: form.name,
    oneLine: true,
    detect: (page) =>
      rowsOf(page).reduce(
        (score, { table: { columns } }) =>
          score + 1 + (columns.id === undefined ? 0 : 0.5) + (columns.status === undefined ? 0 : 1.4),
        form.tables(page).length * 0.01,
      ),

    read(page) {
      const problems: LineProblem[] = [];
      const entries = rowsOf(page).map(({ table, row }) => {
        const entry = rowEntry(page, table, row, form.fields) as E;
        if (!form.status) return form.complete?.(entry, undefined, page) ?? entry;
        const [value, source = ''] = [valueOf(table, row), cellOf(table, row, 'status')?.source];
        const unread = !value && !isPlaceholder(source);
        const unsaid = entry.title.startsWith('~~')
          ? form.status.struck
          : form.status.implied(page, row.line, table.columns.status !== undefined);
        const read = { ...entry, status: value?.status ?? (unread ? form.status.unreadable : unsaid) };
        if (unread) problems.push(unknownStatus(row.line, source, read));
        return form.complete?.(read, value, page) ?? read;
      });
      return { entries, problems, recognised: true };
    },

    fit(page, draft) {
      const { columns = {} } = targetOf(page, (draft as Values).status as string | undefined) ?? {};
      const kept = ([key]: [string, unknown]): boolean => key in columns || ![...BOOKKEEPING, 'id'].includes(key);
      return Object.fromEntries(Object.entries(draft).filter(kept)) as Draft<E>;
    },

    add(page, draft, language) {
      const { status, reason, ...values } = draft as Values & { status?: string; reason?: string };
      const table = targetOf(page, status);
      if (!table) return [];
      const cells = table.header.cells.map(() => '');
      for (const [key, value] of Object.entries(values)) {
        const source = cellSource(form.fields, key, value);
        if (source) cells[columnOf(table, key)] = source;
      }
      if (status && table.columns.status !== undefined)
        cells[table.columns.status] = escapePipes(withNote(statusWord(page, status, language), reason));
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
      const write = (key: string, text: string): Edit => {
        const { start, end } = row.cells[columnOf(table, key)] ?? shortRow(row);
        return { start, end, text };
      };
      const edits = Object.entries(values).map(([key, value]) => write(key, cellSource(form.fields, key, value)));
      if (!form.status || (status === undefined && reason === undefined)) return edits;
      const [value, cell] = [valueOf(table, row), write('status', '')];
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

const cellOf = ({ columns }: RecordTable, row: Row, key: string): Cell | undefined => row.cells[columns[key] ?? -1];

/** An id that comes back in a table with other columns is a mention, as in a summary. */
function recordRows(tables: readonly RecordTable[]): { table: RecordTable; row: Row }[] {
  const shapeOf = (table: RecordTable): string => table.header.cells.map(({ source }) => wordKey(source)).join();
  const shapes = new Map<string, string>();
  return tables.flatMap((table) => {
    const shape = shapeOf(table);
    return table.rows.flatMap((row) => {
      const id = cellId(cellOf(table, row, 'id')?.source ?? '');
      if (id !== undefined && (shapes.get(idKey(id)) ?? shape) !== shape) return [];
      if (id !== undefined) shapes.set(idKey(id), shape);
      return id === undefined && isPlaceholder(cellOf(table, row, 'title')?.source ?? '') ? [] : [{ table, row }];
    });
  });
}

function rowEntry(page: Page, table: RecordTable, row: Row, fields: FieldTable<string>): Entry {
  const { line } = row;
  const sourceOf = (key: string): string => unescapePipes(cellOf(table, row, key)?.source ?? '');
  const values = Object.keys(table.columns).flatMap((key): [string, FieldValue][] => {
    const label = { text: key, open: '', close: '', value: sourceOf(key) };
    const shape = fields.specs[key]?.shape;
    const value = shape && readValue(page, { key, label, first: line, last: line }, shape);
    return value === true || (value && value.length > 0) ? [[key, value]] : [];
  });
  const id = cellId(sourceOf('id'));
  return {
    ...(id !== undefined && { id }),
    title: readInline(sourceOf('title')),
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
