import path from 'node:path';
import type { DocumentType, Draft, Entry } from '../../core/documents/dialect';
import { readBack } from '../../core/documents/editing';
import { namedAfter, readWholeFile } from '../../core/documents/recordFile';
import { scan, type Page } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { relativePath } from '../files/disk';
import { acquireLock } from '../files/lock';
import { writeFailure } from '../files/write';
import type { Session } from '../sessions';
import { confine } from '../workspace';
import { loadDocument, type Stored } from './load';
import { PAGES, readStoreFile } from './readFile';
import { updateDocument } from './update';

/** Makes the new file's name and text from the folder's records. `pageOf` gives one of those as a model. */
type Compose<E extends Entry> = (
  others: readonly Stored<E>[],
  pageOf: (model: Stored<E> | undefined) => Page,
) => { name: string; text: string };

/** Adds a record to an adopted folder that has a file for each. */
export async function addRecordFile<E extends Entry>(
  session: Session,
  type: DocumentType<E>,
  folder: string,
  draft: Draft<E>,
  compose: Compose<E>,
): Promise<Stored<E>> {
  const { workspace } = session;
  // One lock for the whole folder, so that two writers cannot take one number.
  const lock = await acquireLock(confine(workspace, path.join(folder, `next-${type.command}`)), workspace).catch(
    (error: unknown) => {
      throw writeFailure(folder, error);
    },
  );
  try {
    const { name, text } = compose(
      loadDocument(session, type).records,
      (model) => (model && readStoreFile(workspace, path.join(workspace.root, model.file), PAGES).value) ?? scan(''),
    );
    const file = relativePath(workspace.root, path.join(folder, name));
    const document = readWholeFile(type, text);
    const record = namedAfter(type, readBack<E>(document, document.records, draft), name);
    return await updateDocument(session, path.join(folder, name), (present) => {
      if (present !== undefined) throw new Refusal('invalid', `${file} exists already.`, 'Choose another title.');
      return { text, result: { ...record, file } };
    });
  } finally {
    lock.release();
  }
}
