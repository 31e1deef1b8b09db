import { lineAt } from '../markdown/page';
import type { DocumentType, Entry, Named } from './dialect';
import { readDocument, type Document } from './document';
import type { Edited } from './editing';
import { splitIndex } from './plainIndex';
import { readStatusNote } from './tickets/statusNote';

/** A list without the records that have no say in where a new one goes or how it is written, which is most of them. */
export interface Abridged<E extends Entry> {
  readonly document: Document<E>;
  readonly omittedIds: readonly string[];
  /** The whole text, and the new record as it stands there, once it has been added to `document`. */
  restore(added: Edited<E>): { text: string; record: Named<E> };
}

/** Records in a row that were left out, and the offset in the abridged text where they belong. */
interface Omission {
  readonly offset: number;
  readonly start: number;
  end: number;
  records: number;
}

const LINES_PER_RECORD = 2;

/** An id, a title and the link to its detail file, right above another of its kind. */
function omissible({ idPrefix, kind }: DocumentType<Entry>): RegExp {
  const box = String.raw`- \[[ x]\] `;
  const title = String.raw`[\w가-힣][^\r\n<>]{0,500}[\w가-힣.)]`;
  const link = String.raw`\r?\n  - ${kind}/[\w가-힣.-]{1,500}\.md\r?\n`;
  const another = String.raw`${box}${idPrefix}-\d[^\r\n]*${link}`;
  return new RegExp(String.raw`(?<=\n)${box}((${idPrefix}-\d{1,14}) ${title})${link}(?=${another})`, 'g');
}

/** `undefined` unless something can be left out, and what remains reads cleanly as a plain index. */
export function abridge<E extends Entry>(type: DocumentType<E>, text: string): Abridged<E> | undefined {
  if (!type.dialects[0].detailLanguage) return undefined;
  const omissions: Omission[] = [];
  const omittedIds: string[] = [];
  const worded = new Set<string>();
  let [kept, from] = ['', 0];
  const pattern = omissible(type);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    // A new note copies the words of the first for its status.
    const noted = readStatusNote(match[1] ?? '')?.status;
    if (noted && !worded.has(noted)) {
      worded.add(noted);
      continue;
    }
    let last = omissions.at(-1);
    if (last?.end !== match.index) {
      kept += text.slice(from, match.index);
      omissions.push((last = { offset: kept.length, start: match.index, end: match.index, records: 0 }));
    }
    from = last.end = pattern.lastIndex;
    last.records++;
    omittedIds.push(match[2] ?? '');
  }
  kept += text.slice(from);

  const blocks = omissions.length > 0 ? splitIndex(kept, type.idPrefix)?.blocks : undefined;
  if (!blocks) return undefined;
  const document = readDocument(type, kept);
  const isClean =
    document.dialect === type.dialects[0] &&
    document.problems.length === 0 &&
    document.records.length === blocks.length &&
    document.records.every(({ line, derived }, at) => !derived && line === blocks[at]?.line);
  return isClean ? { document, omittedIds, restore: (added) => restore(text, kept, omissions, added) } : undefined;
}

/** The new record is all that has changed, and it is never put between two others of a list. */
function restore<E extends Entry>(
  whole: string,
  abridged: string,
  omissions: readonly Omission[],
  { document, record }: Edited<E>,
): { text: string; record: Named<E> } {
  const addedAt = lineAt(document.page, record.line).start;
  let [text, from, linesAbove] = ['', 0, 0];
  for (const { offset, start, end, records } of omissions) {
    const to = offset < addedAt ? offset : offset + document.text.length - abridged.length;
    text += document.text.slice(from, to) + whole.slice(start, end);
    from = to;
    if (offset < addedAt) linesAbove += records * LINES_PER_RECORD;
  }
  return {
    text: text + document.text.slice(from),
    record: { ...record, line: record.line + linesAbove, lastLine: record.lastLine + linesAbove },
  };
}
