import type { DocumentType, Entry } from '../../core/documents/dialect';
import type { Document } from '../../core/documents/document';
import { readAgain, snapshotOf, type Snapshot } from '../../core/documents/incremental';
import { shortHash } from '../../core/text';
import type { Workspace } from '../workspace';
import type { Source } from './file';
import { isWorthCaching, readColumns, writeColumns } from './storage';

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
  const { document, reused } = readAgain(type, text, earlier ? snapshotOf(earlier) : readSnapshot<E>(workspace, name));
  const { missed, total } = reused ?? { missed: document.records.length, total: document.records.length };
  if (isWorthCaching(workspace, missed, total) || (!reused && text.length > LONG_TEXT))
    writeSnapshot(workspace, name, snapshotOf(document));
  return document;
}

function writeSnapshot<E extends Entry>(workspace: Workspace, name: string, snapshot: Snapshot<E>): void {
  if (!('pieces' in snapshot)) {
    writeColumns(workspace, name, { numbers: new Float64Array(), texts: [JSON.stringify(snapshot)] });
    return;
  }
  const { frame, pieces, rows, hashes, measures } = snapshot;
  // A frame has NULs, which no column may hold.
  writeColumns(workspace, name, { numbers: measures, texts: [JSON.stringify(frame)].concat(pieces, rows, hashes) });
}

function readSnapshot<E extends Entry>(workspace: Workspace, name: string): Snapshot<E> | undefined {
  const { numbers: measures, texts = [] } = readColumns(workspace, name) ?? {};
  if (!measures) return undefined;
  const length = (texts.length - 1) / 3;
  const column = (at: number): string[] => texts.slice(1 + at * length, 1 + (at + 1) * length);
  try {
    const first = JSON.parse(texts[0] ?? '') as string | Snapshot<E>;
    if (typeof first !== 'string') return first;
    return { frame: first, pieces: column(0), rows: column(1), hashes: column(2), measures };
  } catch {
    return undefined;
  }
}
