import path from 'node:path';
import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import { readDocument, type Document } from '../../core/documents/document';
import { derivedHandle, idKey } from '../../core/documents/ids';
import { nameOfRecordFile } from '../../core/documents/recordFileName';
import { FileCache } from '../cache/file';
import { namesIn, statOf } from '../files/disk';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import type { Workspace } from '../workspace';
import type { Location } from './locate';
import { readStoreFile } from './readFile';

/** Records that have a file each and no index: a folder of ADRs, or `CONTEXT-0001.md` beside `PROGRESS.md`. */

const CONTEXT_FILE = /^CONTEXT-\d.*\.md$/i;
const NOT_A_RECORD = /^[._]|^(?:readme|index|toc|log)\.|(?:^|[-_])template\./i;

export const isFolder = (file: string): boolean => statOf(file)?.isDirectory() === true;

export const recordFilesIn = (folder: string): string[] =>
  namesIn(folder).flatMap((name) => (/\.md$/i.test(name) && !NOT_A_RECORD.test(name) ? [path.join(folder, name)] : []));

export function recordFilesOf(session: Session, type: DocumentType<Entry>, location: Location): string[] {
  if (!type.wholeFile) return [];
  if (location.folder) return recordFilesIn(location.file);
  if (type.kind !== 'progress') return [];
  return [session.dir, path.join(session.dir, 'contexts')]
    .flatMap(recordFilesIn)
    .filter((file) => CONTEXT_FILE.test(path.basename(file)));
}

const caches = new Map<string, unknown>();

export const readWholeFile = <E extends Entry>(type: DocumentType<E>, text: string): Document<E> =>
  readDocument({ ...type, dialects: [type.wholeFile ?? type.dialects[0]] }, text);

/** What the text leaves unsaid, the file's name gives. */
export function namedAfter<E extends Entry>(type: DocumentType<E>, record: Named<E>, file: string): Named<E> {
  const { id = derivedHandle(type.idPrefix, path.basename(file)), title, date } = nameOfRecordFile(path.basename(file));
  const { derived, ...own } = record;
  const named = derived ? { id, ...(id.startsWith(`${type.idPrefix.toLowerCase()}.`) && { derived }) } : {};
  return { ...(date && { date }), ...own, ...named, title: record.title || title } as Named<E>;
}

export function loadRecordFiles<E extends Entry>(
  workspace: Workspace,
  type: DocumentType<E>,
  files: readonly string[],
): { records: (Named<E> & { file: string })[]; problems: Problem[] } {
  if (!caches.has(type.kind)) caches.set(type.kind, new FileCache((text) => readWholeFile(type, text)));
  const cache = caches.get(type.kind) as FileCache<Document<E>>;
  const problems: Problem[] = [];
  const records = files.flatMap((absolute) => {
    const { file, value, problems: unread } = readStoreFile(workspace, absolute, cache);
    problems.push(...unread, ...problemsIn(file, value?.problems ?? []));
    return value?.records.map((record) => ({ ...namedAfter(type, record, absolute), file })) ?? [];
  });
  const firstFiles = new Map<string, string>();
  for (const { id, file } of records) {
    const first = firstFiles.get(idKey(id));
    if (first === undefined) firstFiles.set(idKey(id), file);
    else problems.push({ file, line: 1, message: `${id} is also the id of ${first}.` });
  }
  return { records, problems };
}
