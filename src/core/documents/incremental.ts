import { scan, type Page } from '../markdown/page';
import type { DocumentType, Entry, Named } from './dialect';
import { readDocument, type Document } from './document';
import { splitIndex, type Block, type PlainIndex } from './plainIndex';

/** What was read from a text, as plain data. */
export interface Snapshot<E extends Entry> extends Pick<Document<E>, 'text' | 'records' | 'problems' | 'unrecognised'> {
  /** Its place among the type's dialects, or -1 for a mix of them. */
  readonly dialect: number;
}

export const snapshotOf = <E extends Entry>(document: Document<E>): Snapshot<E> => ({
  text: document.text,
  dialect: document.type.dialects.indexOf(document.dialect),
  records: document.records,
  problems: document.problems,
  unrecognised: document.unrecognised,
});

export interface Rereading<E extends Entry> {
  readonly document: Document<E>;
  /** How many of its records the snapshot did not hold. */
  readonly missed: number;
}

/** Gives what `readDocument` would. Of a plain index it parses only the records that differ from the snapshot's. */
export function readAgain<E extends Entry>(
  type: DocumentType<E, string>,
  text: string,
  earlier: Snapshot<E> | undefined,
): Rereading<E> {
  const dialect = earlier && type.dialects[earlier.dialect];
  if (dialect && text === earlier.text)
    return { document: withLazyPage(text, { ...earlier, type, dialect }), missed: 0 };
  const changed = earlier?.dialect === 0 && earlier.problems.length === 0 && readChanges(type, text, earlier);
  if (changed) return changed;
  const document = readDocument(type, text);
  return { document, missed: document.records.length };
}

function withLazyPage<E extends Entry>(text: string, reading: Omit<Document<E>, 'text' | 'page'>): Document<E> {
  const { type, dialect, records, problems, unrecognised } = reading;
  let page: Page | undefined;
  return {
    type,
    text,
    get page() {
      return (page ??= scan(text));
    },
    dialect,
    records,
    problems,
    unrecognised,
  };
}

/**
 * The dialects read an excerpt: all that is no record, the changed records, and enough others to tell the file's form.
 * Unless it reads cleanly in our own dialect, nothing is concluded.
 */
function readChanges<E extends Entry>(
  type: DocumentType<E, string>,
  text: string,
  earlier: Snapshot<E>,
): Rereading<E> | undefined {
  const [dialect] = type.dialects;
  const before = dialect.detailLanguage && splitIndex(earlier.text, type.idPrefix);
  const after = before && splitIndex(text, type.idPrefix);
  if (!after || after.frame !== before.frame || !isRecordPerBlock(earlier.records, before.blocks)) return undefined;

  const known = after.blocks.map((block) => {
    const at = before.places.get(block.number) ?? -1;
    const old = before.blocks[at];
    return old?.section === block.section && old.text === block.text ? earlier.records[at] : undefined;
  });
  const isLeftOut = (block: Block, at: number): boolean =>
    known[at] !== undefined && block.isBare && after.blocks[at - 1]?.section === block.section;
  const excerpt = readExcerpt(type, text, after, isLeftOut);
  if (!excerpt) return undefined;

  const records = after.blocks.map((block, at) => {
    const record = (known[at] ?? excerpt.get(block)) as Named<E>;
    return record.line === block.line ? record : { ...record, line: block.line, lastLine: block.lastLine };
  });
  return {
    document: withLazyPage(text, { type, dialect, records, problems: [], unrecognised: false }),
    missed: known.filter((record) => !record).length,
  };
}

/** The record of each block that is not left out. */
function readExcerpt<E extends Entry>(
  type: DocumentType<E, string>,
  text: string,
  { blocks }: PlainIndex,
  isLeftOut: (block: Block, at: number) => boolean,
): Map<Block, Named<E> | undefined> | undefined {
  const kept: Block[] = [];
  let [excerpt, from] = ['', 0];
  blocks.forEach((block, at) => {
    if (!isLeftOut(block, at)) return void kept.push(block);
    if (from < block.start) excerpt += text.slice(from, block.start);
    from = block.start + block.text.length;
  });
  excerpt += text.slice(from);
  const { dialect, records, problems } = readDocument(type, excerpt);
  const isClean =
    dialect === type.dialects[0] &&
    problems.length === 0 &&
    isRecordPerBlock(records, splitIndex(excerpt, type.idPrefix)?.blocks ?? []);
  return isClean && records.length === kept.length ? new Map(kept.map((block, at) => [block, records[at]])) : undefined;
}

const isRecordPerBlock = (records: readonly Named<Entry>[], blocks: readonly Block[]): boolean =>
  records.length === blocks.length &&
  records.every(
    ({ line, lastLine, derived }, at) => !derived && line === blocks[at]?.line && lastLine === blocks[at].lastLine,
  );
