import path from 'node:path';
import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import type { Document } from '../../core/documents/document';
import { idKey } from '../../core/documents/ids';
import { isRecordFileName, namedAfter, readWholeFile } from '../../core/documents/recordFile';
import { adoptedType } from '../../core/documents/tools';
import { toolOfFolder } from '../../core/documents/tools/recognise';
import { FileCache } from '../cache/file';
import { namesIn, statOf } from '../files/disk';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import type { Workspace } from '../workspace';
import type { Location } from './locate';
import { readStoreFile } from './readFile';

/** Records that have a file each and no index: a folder of ADRs or tickets, or `CONTEXT-0001.md` beside `PROGRESS.md`. */

const CONTEXT_FILE = /^CONTEXT-\d.*\.md$/i;

export const isFolder = (file: string): boolean => statOf(file)?.isDirectory() === true;

const recordFilesIn = (folder: string): string[] =>
  namesIn(folder).flatMap((name) => (isRecordFileName(name) ? [path.join(folder, name)] : []));

/** An adopted folder, and those to which its tool moves finished tickets. */
export const recordFoldersOf = ({ file, link = '' }: Location): string[] => [
  file,
  ...(toolOfFolder(link)?.ticketFolders ?? []).map((other) => path.join(file, other)),
];

const padded = (file: string): string => path.basename(file).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** `task-2` comes before `task-10`. */
export const filesOfFolder = (location: Location): string[] =>
  recordFoldersOf(location)
    .flatMap(recordFilesIn)
    .sort((a, b) => (padded(a) < padded(b) ? -1 : 1));

export function recordFilesOf(session: Session, type: DocumentType<Entry>, location: Location): string[] {
  if (!type.wholeFile) return [];
  if (location.folder) return filesOfFolder(location);
  if (type.kind !== 'progress') return [];
  return [session.dir, path.join(session.dir, 'contexts')]
    .flatMap(recordFilesIn)
    .filter((file) => CONTEXT_FILE.test(path.basename(file)));
}

const caches = new Map<string, unknown>();

export function loadRecordFiles<E extends Entry>(
  workspace: Workspace,
  type: DocumentType<E>,
  files: readonly string[],
  link?: string,
): { records: (Named<E> & { file: string })[]; problems: Problem[] } {
  const key = `${type.kind} ${link ?? ''}`;
  if (!caches.has(key)) caches.set(key, new FileCache((text) => readWholeFile(adoptedType(type, link), text)));
  const cache = caches.get(key) as FileCache<Document<E>>;
  const problems: Problem[] = [];
  const records = files.flatMap((absolute) => {
    const { file, value, problems: unread } = readStoreFile(workspace, absolute, cache);
    problems.push(...unread, ...problemsIn(file, value?.problems ?? []));
    return value?.records.map((record) => ({ ...namedAfter(type, record, path.basename(absolute)), file })) ?? [];
  });
  const firstFiles = new Map<string, string>();
  for (const { id, file } of records) {
    const first = firstFiles.get(idKey(id));
    if (first === undefined) firstFiles.set(idKey(id), file);
    else problems.push({ file, line: 1, message: `${id} is also the id of ${first}.` });
  }
  return { records, problems };
}
