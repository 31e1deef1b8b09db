import type { DocumentType, Entry } from '../dialect';
import { readDocument } from '../document';
import { CUT, headingsIn, MEASURE, MEASURES, NONE, type IndexTable } from './table';
import { tableOf } from './tabulate';

/** Each new piece is looked for among all the old. With more than this, a full parse is as quick. */
const MAX_NEW_PIECES = 200;

/** Pieces in a row, by their places in the earlier table or, if they are read again, in the excerpt. */
interface Run {
  readonly isRead: boolean;
  readonly from: number;
  to: number;
}

interface Comparison {
  /** In the order of the text. */
  readonly runs: readonly Run[];
  readonly toRead: readonly string[];
  readonly missed: number;
  readonly isSame: boolean;
}

/** The first record below a heading is always read, so that the excerpt has the file's form. */
function compare(pieces: readonly string[], earlier: IndexTable): Comparison | undefined {
  const [runs, toRead]: [Run[], string[]] = [[], []];
  const isUsed = new Uint8Array(earlier.pieces.length);
  let [next, missed, section, isFirst, isSame] = [0, 0, 0, true, pieces.length === earlier.pieces.length];
  let run: Run | undefined;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] ?? '';
    const place = earlier.pieces[next] === piece ? next : earlier.pieces.indexOf(piece);
    isSame &&= place === at;
    if (place < 0 ? ++missed > MAX_NEW_PIECES : isUsed[place]) return undefined;
    if (place >= 0) {
      isUsed[place] = 1;
      next = place + 1;
    }
    const isRead: boolean =
      isFirst ||
      place < 0 ||
      at === pieces.length - 1 ||
      earlier.measures[place * MEASURES + MEASURE.section] !== section;
    const from = isRead ? toRead.length : place;
    if (run?.isRead === isRead && run.to === from) run.to++;
    else runs.push((run = { isRead, from, to: from + 1 }));
    if (!isRead) continue;
    toRead.push(piece);
    section += headingsIn(piece);
    isFirst = headingsIn(piece) > 0;
  }
  return { runs, toRead, missed, isSame };
}

/** Whether what was not read again stands among records, and shares no id with what was. */
function fitsIn(runs: readonly Run[], excerpt: IndexTable, earlier: IndexTable): boolean {
  const numberAt = ({ measures }: IndexTable, place: number) => measures[place * MEASURES + MEASURE.number];
  const read = new Set(excerpt.pieces.map((_, place) => numberAt(excerpt, place)));
  return runs.every(({ isRead, from, to }, at) => {
    if (isRead) return at === runs.length - 1 || numberAt(excerpt, to - 1) !== NONE;
    for (let place = from; place < to; place++) if (read.has(numberAt(earlier, place))) return false;
    return true;
  });
}

/**
 * The table of a changed text. The dialects read an excerpt: all that is no record, the changed records, and those that
 * have a say in how others are read. Unless it reads cleanly, and with the same headings, nothing is concluded.
 */
export function updateTable<E extends Entry>(
  type: DocumentType<E, string>,
  text: string,
  earlier: IndexTable,
): { table: IndexTable; missed: number } | undefined {
  const pieces = text.split(CUT);
  const comparison = compare(pieces, earlier);
  if (!comparison) return undefined;
  const { runs, toRead, missed, isSame } = comparison;
  if (isSame) return { table: earlier, missed };
  const excerpt = tableOf(readDocument(type, toRead.join(CUT)));
  if (excerpt?.frame !== earlier.frame || !fitsIn(runs, excerpt, earlier)) return undefined;

  const sourceOf = ({ isRead }: Run): IndexTable => (isRead ? excerpt : earlier);
  const joined = (column: 'rows' | 'hashes'): string[] =>
    ([] as string[]).concat(...runs.map((run) => sourceOf(run)[column].slice(run.from, run.to)));
  const measures = new Float64Array(pieces.length * MEASURES);
  let filled = 0;
  for (const run of runs) {
    measures.set(sourceOf(run).measures.subarray(run.from * MEASURES, run.to * MEASURES), filled * MEASURES);
    filled += run.to - run.from;
  }
  return { table: { frame: earlier.frame, pieces, rows: joined('rows'), hashes: joined('hashes'), measures }, missed };
}
