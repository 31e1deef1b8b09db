import fs from 'node:fs';
import path from 'node:path';
import { detailFileName, parseDetailName } from '../../core/documents/detailName';
import type { DocumentType } from '../../core/documents/dialect';
import { idKey, partsOf, sameId } from '../../core/documents/ids';
import { replaceMentions } from '../../core/merge/renumber';
import { Refusal } from '../../core/refusal';
import { pairDetails, type WithDetail } from '../../store/documents/details';
import { changeIn } from '../../store/documents/edit';
import { loadDocument, type Stored } from '../../store/documents/load';
import { filesOf } from '../../store/documents/mentions';
import { relativePath } from '../../store/files/disk';
import { changeFiles, moveFile, removeFile } from '../../store/files/recording';
import { writeFailure } from '../../store/files/write';
import type { Session } from '../../store/sessions';
import { confineDocument } from '../../store/workspace';
import { replaceInFiles, rewrite } from './files';
import type { Report } from './report';

interface Misnamed {
  readonly record: Stored<WithDetail>;
  readonly path: string;
  readonly oldId: string;
}

/** What a renumbering leaves: a record whose own detail file still bears an id that is now another's. */
export function misnamedDetails(session: Session, type: DocumentType<WithDetail>): Misnamed[] {
  const loaded = loadDocument(session, type);
  const { files } = pairDetails(session, type, loaded);
  const holders = new Map(loaded.records.map((record) => [idKey(record.id), record]));
  return loaded.records.flatMap((record) => {
    const file = record.detail && !record.derived ? files.get(record.line) : undefined;
    const name = file && parseDetailName(path.basename(file), type.idPrefix);
    if (!name) return [];
    const id = name.byNumber ? partsOf(record.id).family + partsOf(name.id).digits : name.id;
    const holder = sameId(id, record.id) ? undefined : holders.get(idKey(id));
    if (!holder || loaded.records.some((other) => other !== record && other.detail === record.detail)) return [];
    // Otherwise it may be the holder's own file, which this record merely links.
    const isOwn = holder.detail !== undefined || path.basename(file).normalize() === detailFileName(id, record.title);
    return isOwn ? [{ record, path: file, oldId: holder.id }] : [];
  });
}

export async function mendDetails(session: Session, type: DocumentType<WithDetail>, report: Report): Promise<void> {
  for (const misnamed of misnamedDetails(session, type))
    await report.attempt(misnamed.record, () => rename(session, type, misnamed));

  const loaded = loadDocument(session, type);
  const { files, orphans } = pairDetails(session, type, loaded);
  for (const record of loaded.records) {
    if (!record.detail || files.has(record.line)) continue;
    const [orphan, another] = orphans.filter(({ id }) => sameId(id, record.id));
    if (!orphan || another) continue;
    const detail = relativePath(path.dirname(loaded.location.file), orphan.path).normalize();
    await report.attempt(record, async () => {
      await changeIn(session, type, record.id, () => ({ detail }));
      return `Linked ${record.id} to ${detail}, the one file that is named after it.`;
    });
  }
}

/** The new name is there before the index points at it, and the old one until it no longer does. */
async function rename(session: Session, type: DocumentType<WithDetail>, misnamed: Misnamed): Promise<string> {
  const { workspace } = session;
  const { record, oldId } = misnamed;
  const oldName = path.basename(misnamed.path).normalize();
  const newName = renamed(oldName, record.id, type.idPrefix);
  const from = confineDocument(workspace, misnamed.path);
  const to = confineDocument(workspace, path.join(path.dirname(misnamed.path), newName));
  if (fs.existsSync(to)) throw new Refusal('write-failed', `${relativePath(workspace.root, to)} already exists.`);

  const detail = path.posix.join(path.posix.dirname(record.detail ?? ''), newName);
  try {
    await rewrite(workspace, from, (text) => replaceMentions(text, oldId, record.id));
    changeFiles([to], () => fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL));
    await changeIn(session, type, record.id, () => ({ detail })).catch((error: unknown) => {
      removeFile(to);
      throw error;
    });
    moveFile(from, to);
  } catch (error) {
    throw writeFailure(to, error);
  }
  await replaceInFiles(workspace, filesOf(session), `/${oldName}`, `/${newName}`);
  return `Renamed the detail file of ${record.id} to ${detail}.`;
}

function renamed(fileName: string, id: string, ownPrefix: string): string {
  const name = parseDetailName(fileName, ownPrefix);
  if (name?.byNumber) return fileName.replace(/\d+/, (digits) => partsOf(id).digits.padStart(digits.length, '0'));
  return detailFileName(id, '').slice(0, -'.md'.length) + fileName.slice(name?.id.length);
}
