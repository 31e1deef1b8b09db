import type { Cell, Row } from '../../markdown/table';
import { cellId, idKey, leadingIds, titleEndOf } from '../ids';
import type { Block } from '../status/edits';
import { readHeadline } from '../status/headline';
import { ICON, type StatusWords } from '../status/value';
import { isPlaceholder, wordKey } from '../words';
import type { RecordTable } from './tableColumns';

export interface RecordRow<S extends string> {
  readonly table: RecordTable;
  readonly row: Row;
  readonly id: string | undefined;
  /** The title cell, read like a bullet: it holds the id and the status where they have no column. */
  readonly block: Block<S> | undefined;
}

export const cellOf = ({ columns }: RecordTable, row: Row, key: string): Cell | undefined =>
  row.cells[columns[key] ?? -1];

/** The status column's cell, or else an icon beside the id. */
export function statusCell(table: RecordTable, row: Row): Cell | undefined {
  if (table.columns.status !== undefined) return cellOf(table, row, 'status');
  const cell = cellOf(table, row, 'id');
  const icon = cell && ICON.exec(cell.source);
  return icon
    ? { start: cell.start + icon.index, end: cell.start + icon.index + icon[0].length, source: icon[0] }
    : undefined;
}

function titleBlocks<S extends string>(table: RecordTable, words: StatusWords<S>): (Block<S> | undefined)[] {
  const cells = table.rows.map((row) => cellOf(table, row, 'title'));
  const ids =
    table.columns.id === undefined
      ? leadingIds(
          cells.map((cell) => cell?.source ?? ''),
          '',
        )
      : [];
  return table.rows.map(({ line }, index) => {
    const [cell, id] = [cells[index], ids[index]];
    if (!cell) return undefined;
    const first = { ...line, kind: 'item', content: cell.source, contentStart: cell.start } as const;
    const read = readHeadline(cell.source, id, words);
    const whole = { start: id?.titleStart ?? 0, end: titleEndOf(cell.source, id?.titleStart ?? 0, cell.source.length) };
    const marks = table.columns.status === undefined ? read.marks : [];
    const headline = { ...read, marks, title: marks.length > 0 ? read.title : whole };
    return { first, last: first, headline, field: undefined, wrapped: [] };
  });
}

/** An id that comes back in a table with other columns is a mention, as in a summary. */
export function recordRows<S extends string>(tables: readonly RecordTable[], words?: StatusWords<S>): RecordRow<S>[] {
  const shapes = new Map<string, string>();
  return tables.flatMap((table) => {
    const shape = table.header.cells.map(({ source }) => wordKey(source)).join();
    const blocks = words ? titleBlocks(table, words) : [];
    return table.rows.flatMap((row, index) => {
      const block = blocks[index];
      const id = cellId(cellOf(table, row, 'id')?.source ?? '') ?? block?.headline.id?.id;
      if (id !== undefined && (shapes.get(idKey(id)) ?? shape) !== shape) return [];
      if (id !== undefined) shapes.set(idKey(id), shape);
      const isBand =
        table.header.cells.length > 2 && /^\*\*[^*]+\*\*$/.test(row.cells.map(({ source }) => source).join(''));
      return id === undefined && (isBand || isPlaceholder(cellOf(table, row, 'title')?.source ?? ''))
        ? []
        : [{ table, row, id, block }];
    });
  });
}
