import path from 'node:path';
import type { DocumentType, Entry, Named, Patch } from '../../core/documents/dialect';
import { addRecord } from '../../core/documents/editing';
import { FAILURES } from '../../core/documents/failures';
import { sameId } from '../../core/documents/ids';
import { Refusal } from '../../core/refusal';
import { addTo, changeIn, editDocument, keepsDetails, removeFrom, type Editing } from '../../store/documents/edit';
import { loadDocument, type Stored } from '../../store/documents/load';
import { relativePath } from '../../store/files/disk';
import type { Failure, SessionReader } from '../reader';

/**
 * The reader also shows records that have no line in their document: a detail file that the index forgot, and a failed
 * attempt that only a log holds. Such a record gets its line before it is changed. Gives the id to change.
 */
export async function ensureListed<E extends Entry>(
  session: SessionReader,
  type: DocumentType<E>,
  id: string,
): Promise<string> {
  const record: Stored<Entry> = session.find(type, id);
  const { location, file, document } = loadDocument(session, type);
  if (record.file === file || location.folder) return record.id;
  if (type.kind === 'failures') {
    const { title, seen, why, instead, from } = record as Failure;
    return (await addTo(session, FAILURES, { whole: { title, seen, why, instead, from } })).id;
  }
  if (type.kind !== 'tickets' && type.kind !== 'decisions') return record.id;
  const link = relativePath(path.dirname(location.file), path.join(session.workspace.root, record.file)).normalize();
  const detail = !document || keepsDetails(document, location) ? link : undefined;
  const draft = { id: record.id, title: record.title, status: type.kind === 'tickets' ? 'todo' : 'proposed', detail };
  const listed = await editDocument<Entry>(session, type, ({ document: now, language }) => {
    const present = now.records.find((other) => sameId(other.id, record.id));
    return present ? { document: now, record: present } : addRecord(now, draft, language);
  });
  return listed.id;
}

export async function changeById<E extends Entry>(
  session: SessionReader,
  type: DocumentType<E>,
  id: string,
  patchOf: (record: Named<E>, editing: Editing<E>) => Patch<E>,
): Promise<Stored<E>> {
  return changeIn(session, type, await ensureListed(session, type, id), patchOf);
}

export async function removeById<E extends Entry>(
  session: SessionReader,
  type: DocumentType<E>,
  id: string,
): Promise<Stored<E>> {
  const record: Stored<Entry> = session.find(type, id);
  if (type.kind === 'failures' && record.file !== session.failures().index.file)
    throw new Refusal(
      'unsafe-edit',
      `${record.id} stands in the log ${record.file}.`,
      'Resolve it, or take it out of that file by hand.',
    );
  return removeFrom(session, type, await ensureListed(session, type, id));
}
