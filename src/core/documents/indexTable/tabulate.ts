import type { Entry } from '../dialect';
import type { Document } from '../document';
import { countLines, splitIndex } from '../plainIndex';
import { rowOf } from './rows';
import { CUT, headingsIn, MEASURE, MEASURES, NONE, type IndexTable } from './table';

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
  const [rows, hashes] = [pieces.map(() => ''), pieces.map(() => '')];
  const measures = new Float64Array(pieces.length * MEASURES).fill(NONE);
  let [start, next, section] = [0, 0, 0];
  pieces.forEach((piece, at) => {
    const end = start + piece.length + (at === 0 ? 1 : CUT.length);
    const [block, record] = [blocks[next], records[next]];
    measures[at * MEASURES + MEASURE.lines] = countLines(`${piece}\n`);
    if (block?.start === start && record) {
      rows[at] = rowOf(record);
      hashes[at] = type.hash?.(record) ?? '';
      measures[at * MEASURES + MEASURE.number] = block.number;
      if (next > 0 && block.isBare && block.text.length === end - start)
        measures[at * MEASURES + MEASURE.section] = section;
      next++;
    }
    section += headingsIn(piece);
    start = end;
  });
  return { frame, pieces, rows, hashes, measures };
}
