import { scan, type Page } from '../markdown/page';
import type { DocumentType, Entry, Named } from './dialect';
import { readDocument, type Document } from './document';
import { recordOf } from './indexTable/rows';
import { readRows, type IndexTable } from './indexTable/table';
import { tableOf } from './indexTable/tabulate';
import { updateTable } from './indexTable/update';

interface WholeReading<E extends Entry> extends Pick<Document<E>, 'text' | 'records' | 'problems' | 'unrecognised'> {
  /** Its place among the type's dialects, or -1 for a mix of them. */
  readonly dialect: number;
}

/** What was read from a text, as plain data. */
export type Snapshot<E extends Entry> = IndexTable | WholeReading<E>;

export const snapshotOf = <E extends Entry>(document: Document<E>): Snapshot<E> =>
  document.table ??
  tableOf(document) ?? {
    text: document.text,
    dialect: document.type.dialects.indexOf(document.dialect),
    records: document.records,
    problems: document.problems,
    unrecognised: document.unrecognised,
  };

export interface Rereading<E extends Entry> {
  readonly document: Document<E>;
  /** About how many of its records the snapshot did not hold, and of how many. Missing if it was parsed whole. */
  readonly reused?: { readonly missed: number; readonly total: number };
}

/** Gives what `readDocument` would. Of a plain index it parses only the records that differ from the snapshot's. */
export function readAgain<E extends Entry>(
  type: DocumentType<E, string>,
  text: string,
  earlier: Snapshot<E> | undefined,
): Rereading<E> {
  if (earlier && 'pieces' in earlier) {
    const { table, missed = 0 } = updateTable(type, text, earlier) ?? {};
    if (table) {
      const reading = { type, dialect: type.dialects[0], problems: [], unrecognised: false, table };
      const document = lazyDocument(text, reading, () => readRows(table, recordOf) as Named<E>[]);
      return { document, reused: { missed, total: table.pieces.length } };
    }
  } else if (earlier?.text === text) {
    const { records, problems, unrecognised } = earlier;
    const dialect = type.dialects[earlier.dialect];
    const document = dialect && lazyDocument(text, { type, dialect, problems, unrecognised }, () => records);
    if (document) return { document, reused: { missed: 0, total: records.length } };
  }
  return { document: readDocument(type, text) };
}

function lazyDocument<E extends Entry>(
  text: string,
  reading: Omit<Document<E>, 'text' | 'page' | 'records'>,
  makeRecords: () => readonly Named<E>[],
): Document<E> {
  let page: Page | undefined;
  let records: readonly Named<E>[] | undefined;
  return {
    ...reading,
    text,
    get page() {
      return (page ??= scan(text));
    },
    get records() {
      return (records ??= makeRecords());
    },
  };
}
