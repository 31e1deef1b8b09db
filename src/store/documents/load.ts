import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import type { Document } from '../../core/documents/document';
import { recordOf } from '../../core/documents/indexTable/rows';
import { readRows } from '../../core/documents/indexTable/table';
import { adoptedType } from '../../core/documents/tools';
import { FileCache } from '../cache/file';
import { readWithSnapshot } from '../cache/snapshots';
import { relativePath } from '../files/disk';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import { locateDocument, type Location } from './locate';
import { missingMessage } from './moved';
import { readStoreFile } from './readFile';
import { loadRecordFiles, recordFilesOf } from './recordFiles';

/** A record with the file that holds it, relative to the workspace's root. */
export type Stored<E extends Entry> = Named<E> & { readonly file: string };

export interface Loaded<R> {
  readonly records: readonly R[];
  readonly problems: readonly Problem[];
  /** It is there, and no record could be read from it: not the same as having none. */
  readonly unreadable: boolean;
  /** It is adopted, and little but its layout says that it holds such records. */
  readonly doubtful?: boolean | undefined;
}

export interface LoadedDocument<E extends Entry> extends Loaded<Stored<E>> {
  readonly location: Location;
  readonly file: string;
  readonly document?: Document<E> | undefined;
}

const caches = new Map<string, unknown>();

export function cacheFor<E extends Entry>(type: DocumentType<E>, location: Location): FileCache<Document<E>> {
  const key = `${type.kind} ${location.link ?? ''}`;
  if (!caches.has(key)) {
    const own = adoptedType(type, location.link);
    caches.set(key, new FileCache<Document<E>>((text, source) => readWithSnapshot(own, text, source)));
  }
  return caches.get(key) as FileCache<Document<E>>;
}

/** The records of one file, without their detail files. What a session holds is the `SessionReader`'s to say. */
export function loadDocument<E extends Entry>(session: Session, type: DocumentType<E>): LoadedDocument<E> {
  const location = locateDocument(session, type.kind);
  const separate = loadRecordFiles(session.workspace, type, recordFilesOf(session, type, location), location.link);
  if (location.folder && type.wholeFile) {
    const unreadable = separate.records.length === 0 && separate.problems.length > 0;
    return { location, file: relativePath(session.workspace.root, location.file), ...separate, unreadable };
  }
  const {
    file,
    value: document,
    problems: fileProblems,
  } = readStoreFile(session.workspace, location.file, cacheFor(type, location));
  const missing = !document && fileProblems.length === 0 && location.adopted;
  const problems = missing
    ? [{ ...missing, message: missingMessage(session.workspace, location.link ?? file) }]
    : [...fileProblems, ...problemsIn(file, document?.problems ?? []), ...separate.problems];
  const own = document?.table
    ? readRows(document.table, (row, line) => recordOf(row, line, file))
    : (document?.records.map((record) => ({ ...record, file })) ?? []);
  const records = separate.records.concat(own as Stored<E>[]);
  const unreadable = records.length === 0 && problems.length > 0;
  const doubtful = location.adopted && document?.problems.some(({ doubt }) => doubt);
  return { location, file, document, records, problems, unreadable, doubtful };
}
