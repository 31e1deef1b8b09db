import type { Line, Page } from '../../markdown/page';
import { tablesOf, type Row } from '../../markdown/table';
import type { FieldTable } from '../fields';
import { cellId } from '../ids';
import { isStatusLabel } from '../status/field';
import { readStatusValue, type StatusWords } from '../status/value';
import { wordKey } from '../words';

/** A table whose columns are understood: `id`, `title`, `status` or a field's key, each with its position. */
export interface RecordTable {
  readonly columns: Readonly<Partial<Record<string, number>>>;
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly end: Line;
}

interface Signs {
  /** A column that is full of these is the status, whatever its header. */
  readonly words?: StatusWords<string>;
  /** Whether a table here lists records by its place alone, so that its title column needs no known header. */
  readonly isListed?: (header: Line) => boolean;
}

const ID_HEADERS = /^(?:|no|num|번호|순번|key|ref|.{0,10}id)$/;

/** The page's tables that have a title column. `titles` are its possible headers, the best first. */
export function recordTables(
  page: Page,
  titles: readonly string[],
  fields: FieldTable<string>,
  { words, isListed }: Signs = {},
): RecordTable[] {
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
    const labelled = header.cells.findIndex(
      ({ source }, column) =>
        isStatusLabel(source.split('/')[0] ?? '') ??
        (column !== id && /^(?:done|완료|완료여부|진행|진행상황|progress)$/.test(names[column] ?? '')),
    );
    const holdsStatuses = (column: number): boolean =>
      words !== undefined &&
      rows.filter(({ cells }) => {
        const source = cells[column]?.source ?? '';
        const value = readStatusValue(source, words, false);
        return value && (value.word === source || words.terms[value.status]?.takesNote);
      }).length *
        2 >
        rows.length;
    const status =
      labelled < 0
        ? names.findIndex((name, column) => column !== id && !titleKeys.includes(name) && holdsStatuses(column))
        : labelled;
    const free = (column: number): boolean => column !== id && column !== status;
    const title =
      titleKeys
        .map((key) => names.findIndex((name, column) => name === key && free(column)))
        .find((column) => column >= 0) ??
      (id >= 0 && (status >= 0 || isListed?.(header.line))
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
