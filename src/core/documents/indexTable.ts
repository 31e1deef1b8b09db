import type { Entry } from './dialect';
import type { Document } from './document';
import { rowOf } from './indexRows';
import { countLines, splitIndex } from './plainIndex';

/** A plain index, cut before each bullet, with what each piece holds. In columns, which are stored without parsing. */
export interface IndexTable {
  readonly frame: string;
  readonly pieces: readonly string[];
  /** Each piece's record, if it has one. */
  readonly rows: readonly string[];
  readonly prints: readonly string[];
  /** For each piece, the three of `MEASURE`. */
  readonly measures: Float64Array;
}

export const CUT = '\n- ';

/** Only a record has a `number`, that of its id. Only one with no say in how the others are read has a `section`. */
export const MEASURE = { lines: 0, number: 1, section: 2 } as const;
export const MEASURES = Object.keys(MEASURE).length;
export const NONE = -1;

export const headingsIn = (piece: string): number => piece.split('\n#').length - 1;

/** `undefined` unless the document is a plain index that reads cleanly in our own dialect, a record to a block. */
export function tableOf<E extends Entry>(document: Document<E>): IndexTable | undefined {
  const { type, text, dialect, records, problems } = document;
  const isOurs = dialect === type.dialects[0] && dialect.detailLanguage !== undefined && problems.length === 0;
  const { frame = '', blocks = [] } = (isOurs ? splitIndex(text, type.idPrefix) : undefined) ?? {};
  const isRecordPerBlock = records.every(
    ({ line, lastLine, derived }, at) => !derived && line === blocks[at]?.line && lastLine === blocks[at].lastLine,
  );
  if (blocks.length === 0 || blocks.length !== records.length || !isRecordPerBlock) return undefined;

  const pieces = text.split(CUT);
  const [rows, prints] = [pieces.map(() => ''), pieces.map(() => '')];
  const measures = new Float64Array(pieces.length * MEASURES).fill(NONE);
  let [start, next, section] = [0, 0, 0];
  pieces.forEach((piece, at) => {
    const end = start + piece.length + (at === 0 ? 1 : CUT.length);
    const [block, record] = [blocks[next], records[next]];
    measures[at * MEASURES + MEASURE.lines] = countLines(`${piece}\n`);
    if (block?.start === start && record) {
      rows[at] = rowOf(record);
      prints[at] = type.print?.(record) ?? '';
      measures[at * MEASURES + MEASURE.number] = block.number;
      if (next > 0 && block.isBare && block.text.length === end - start)
        measures[at * MEASURES + MEASURE.section] = section;
      next++;
    }
    section += headingsIn(piece);
    start = end;
  });
  return { frame, pieces, rows, prints, measures };
}

/** What `read` makes of each row, given the line that its record starts on. */
export function readRows<T>({ rows, measures }: IndexTable, read: (row: string, line: number) => T): T[] {
  const records: T[] = [];
  for (let at = 0, line = 1; at < rows.length; line += measures[at * MEASURES + MEASURE.lines] ?? 0, at++) {
    const row = rows[at];
    if (row) records.push(read(row, line));
  }
  return records;
}
