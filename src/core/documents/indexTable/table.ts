/** A plain index, cut before each bullet, with what each piece holds. In columns, which are stored without parsing. */
export interface IndexTable {
  readonly frame: string;
  readonly pieces: readonly string[];
  /** Each piece's record, if it has one. */
  readonly rows: readonly string[];
  readonly hashes: readonly string[];
  /** For each piece, the three of `MEASURE`. */
  readonly measures: Float64Array;
}

export const CUT = '\n- ';

/** Only a record has a `number`, that of its id. Only one with no say in how the others are read has a `section`. */
export const MEASURE = { lines: 0, number: 1, section: 2 } as const;
export const MEASURES = Object.keys(MEASURE).length;
export const NONE = -1;

export const headingsIn = (piece: string): number => piece.split('\n#').length - 1;

/** What `read` makes of each row, given the line that its record starts on. */
export function readRows<T>({ rows, measures }: IndexTable, read: (row: string, line: number) => T): T[] {
  const records: T[] = [];
  for (let at = 0, line = 1; at < rows.length; line += measures[at * MEASURES + MEASURE.lines] ?? 0, at++) {
    const row = rows[at];
    if (row) records.push(read(row, line));
  }
  return records;
}
