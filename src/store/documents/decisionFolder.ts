import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import type { DecisionEntry } from '../../core/documents/decisions/decision';
import { wholeFileText } from '../../core/documents/decisions/wholeFile';
import type { Draft } from '../../core/documents/dialect';
import { readBack } from '../../core/documents/editing';
import { nextId, partsOf } from '../../core/documents/ids';
import { nextRecordFileName } from '../../core/documents/recordFileName';
import { scan } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { formatMinute } from '../../core/time';
import { relativePath } from '../files/disk';
import { acquireLock } from '../files/lock';
import { writeFailure } from '../files/write';
import type { Session } from '../sessions';
import { confine } from '../workspace';
import { loadDocument, type Stored } from './load';
import { PAGES, readStoreFile } from './readFile';
import { namedAfter, readWholeFile } from './recordFiles';
import { updateDocument } from './update';

/** A new file in an adopted folder of ADRs, named and written like the last one there. */
export async function addToFolder(
  session: Session,
  folder: string,
  draft: Draft<DecisionEntry>,
): Promise<Stored<DecisionEntry>> {
  const { workspace } = session;
  // One lock for the whole folder, so that two writers cannot take one number.
  const lock = await acquireLock(confine(workspace, path.join(folder, 'next-decision')), workspace).catch(
    (error: unknown) => {
      throw writeFailure(folder, error);
    },
  );
  try {
    const { records } = loadDocument(session, DECISIONS);
    const last = records.findLast((record) => !record.derived) ?? records.at(-1);
    const ids = records.flatMap((record) => (record.derived ? [] : [record.id]));
    const id = last?.derived ? undefined : last ? nextId(ids, DECISIONS.idPrefix) : '0001';
    const day = (draft.date ?? formatMinute(new Date())).slice(0, 10);
    const name = nextRecordFileName(
      path.basename(last?.file ?? '0000-first.md'),
      draft.title,
      partsOf(id ?? '').digits,
      day,
    );
    const file = relativePath(workspace.root, path.join(folder, name));

    const model = last && readStoreFile(workspace, path.join(workspace.root, last.file), PAGES).value;
    const text = wholeFileText(model ?? scan(''), { ...draft, id }, workspace.settings.language);
    const document = readWholeFile(DECISIONS, text);
    const record = namedAfter(DECISIONS, readBack<DecisionEntry>(document, document.records, draft), file);
    return await updateDocument(session, path.join(folder, name), (present) => {
      if (present !== undefined) throw new Refusal('invalid', `${file} exists already.`, 'Choose another title.');
      return { text, result: { ...record, file } };
    });
  } finally {
    lock.release();
  }
}
