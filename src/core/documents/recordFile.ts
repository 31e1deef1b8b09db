import type { DocumentType, Entry, Named } from './dialect';
import { readDocument, type Document } from './document';
import { derivedHandle } from './ids';
import { nameOfRecordFile } from './recordFileName';

const NOT_A_RECORD = /^[._]|^(?:readme|index|toc|log)\.|(?:^|[-_])template\.md$/i;

/** A ticket's file is named after its title, which may well end in "template". */
export const isRecordFileName = (name: string): boolean =>
  /\.md$/i.test(name) && (!NOT_A_RECORD.test(name) || /^[A-Za-z]+-\d[\d.]* - /.test(name));

export const readWholeFile = <E extends Entry>(type: DocumentType<E>, text: string): Document<E> =>
  readDocument({ ...type, dialects: [type.wholeFile ?? type.dialects[0]], readAdopted: undefined }, text);

/** What the text leaves unsaid, the file's name gives. */
export function namedAfter<E extends Entry>(type: DocumentType<E>, record: Named<E>, fileName: string): Named<E> {
  const { id = derivedHandle(type.idPrefix, fileName), title, date } = nameOfRecordFile(fileName);
  const { derived, ...own } = record;
  const named = derived ? { id, ...(id.startsWith(`${type.idPrefix.toLowerCase()}.`) && { derived }) } : {};
  return { ...(date && { date }), ...own, ...named, title: record.title || title } as Named<E>;
}
