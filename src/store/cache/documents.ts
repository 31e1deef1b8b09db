import type { DocumentType, Entry } from '../../core/documents/dialect';
import type { Document } from '../../core/documents/document';
import { readAgain, snapshotOf, type Snapshot } from '../../core/documents/incremental';
import { shortHash } from '../../core/text';
import type { Source } from '../files/cache';
import { isWorthShelving, putOnShelf, takeFromShelf } from './shelf';

/** A few records can be long too, such as a progress entry that lists a thousand tickets. */
const LONG_TEXT = 8192;

/**
 * Reads a document with the help of an earlier reading, by this process or another. That is compared with the text
 * itself, so however old it is, it cannot mislead.
 */
export function readWithSnapshot<E extends Entry>(
  type: DocumentType<E, string>,
  text: string,
  { workspace, file, earlier }: Source<Document<E>>,
): Document<E> {
  const name = `${type.kind}-${shortHash(file)}`;
  const snapshot = earlier ? snapshotOf(earlier) : (takeFromShelf(workspace, name) as Snapshot<E> | undefined);
  const { document, missed } = readAgain(type, text, snapshot);
  const isLongAndNew = missed === document.records.length && text.length > LONG_TEXT && text !== snapshot?.text;
  if (isLongAndNew || isWorthShelving(missed, document.records.length))
    putOnShelf(workspace, name, snapshotOf(document));
  return document;
}
