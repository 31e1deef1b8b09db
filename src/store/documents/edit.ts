import fs from 'node:fs';
import path from 'node:path';
import { detailFileName, detailFinder } from '../../core/documents/detailName';
import type { DocumentType, Draft, Entry, Named, Patch } from '../../core/documents/dialect';
import type { Document } from '../../core/documents/document';
import {
  addRecord,
  assertTakesBody,
  changeRecord,
  moveRecord,
  newId,
  removeRecord,
  type Edited,
} from '../../core/documents/editing';
import { partsOf } from '../../core/documents/ids';
import { namedAfter, readWholeFile } from '../../core/documents/recordFile';
import type { Abridged } from '../../core/documents/tickets/abridged';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import { adoptedType } from '../../core/documents/tools';
import type { Language } from '../../core/documents/words';
import { Refusal } from '../../core/refusal';
import { namesIn, realPath, relativePath } from '../files/disk';
import { removeFile } from '../files/recording';
import type { NewFile } from '../files/write';
import type { Session } from '../sessions';
import { confineDocument } from '../workspace';
import { detailFileOf, detailFolder, type WithDetail } from './details';
import { findIn } from './find';
import { cacheFor, loadDocument, type Stored } from './load';
import { locateDocument, type Location } from './locate';
import { mentionsIn } from './mentions';
import { missingMessage } from './moved';
import { recordFilesOf } from './recordFiles';
import { addTicketFile } from './ticketFolder';
import { updateDocument } from './update';

export interface Editing<E extends Entry> {
  readonly document: Document<E>;
  readonly location: Location;
  readonly language: Language;
  readonly find: (id: string, document?: Document<E>) => Named<E>;
}

/** What an abridged document does not tell. */
interface Whole {
  readonly wholeText: string;
  readonly omittedIds: readonly string[];
}

type Editor<E extends Entry> = (editing: Editing<E> & Whole) => Edited<E> & { create?: readonly NewFile[] };

/** One locked write to a document. `edit` may be run more than once. Only one that just adds a record may `abridge`. */
export async function editDocument<E extends Entry>(
  session: Session,
  type: DocumentType<E>,
  edit: Editor<E>,
  abridge?: NewRecord<E>['abridge'],
): Promise<Stored<E>> {
  const { workspace } = session;
  const { language } = workspace.settings;
  const location = locateDocument(session, type.kind);
  const file = relativePath(workspace.root, location.file);
  if (location.adopted && !fs.existsSync(location.file))
    throw new Refusal(
      'not-found',
      missingMessage(workspace, location.link ?? file),
      `Line ${location.adopted.line} of ${location.adopted.file} points at it.`,
    );
  if (location.folder)
    throw new Refusal(
      'unsafe-edit',
      `${file} is a folder with a file per ${type.noun}, which has no list to change.`,
      'Add or rename its files by hand.',
    );
  const real = confineDocument(workspace, location.file);

  return updateDocument(session, real, (present) => {
    const wholeText = present?.trim() ? present : type.template(language);
    const abridged = location.adopted ? undefined : abridge?.(wholeText);
    const document = abridged?.document ?? cacheFor(type, location).parseText(workspace, real, wholeText);
    const edited = edit({
      document,
      location,
      language,
      find: (id, within = document) => findIn(session, type, within.records, id),
      wholeText,
      omittedIds: abridged?.omittedIds ?? [],
    });
    const { text, record } = abridged?.restore(edited) ?? { text: edited.document.text, record: edited.record };
    // Brings a long list's snapshot up to date now, when the parsers are warm, and not in the next hook.
    if (!abridged && document.table) cacheFor(type, location).parseText(workspace, real, text);
    return { text, create: edited.create ?? [], result: { ...record, file } };
  });
}

export interface NewRecord<E extends Entry> {
  /** The entry, where the document holds it whole. */
  readonly whole: Draft<E>;
  /** Where the document is an index: its line there, and the text of its detail file. */
  readonly split?: { readonly entry: Draft<E>; readonly detail: (id: string, language: Language) => string };
  /** Text will be put below the record, so a form that has no room for it must refuse before the record is written. */
  readonly needsBody?: boolean;
  /** Spares reading all of a long document. */
  readonly abridge?: (text: string) => Abridged<E> | undefined;
}

/** Adds a record under the next free id. `before` may check or change the document first, within the same write. */
export function addTo<E extends Entry>(
  session: Session,
  type: DocumentType<E>,
  { whole, split, needsBody, abridge }: NewRecord<E>,
  before?: (editing: Editing<E>) => Document<E>,
): Promise<Stored<E>> {
  const place = locateDocument(session, type.kind);
  if (place.folder && type.kind === 'tickets')
    return addTicketFile(session, place, whole as Draft<Entry> as Draft<TicketEntry>) as Promise<
      Stored<Entry>
    > as Promise<Stored<E>>;
  // Read before the lock is taken: this may be thousands of files.
  const isMentioned = mentionsIn(session, type.kind);
  const add: Editor<E> = (editing) => {
    const { location, language, wholeText, omittedIds } = editing;
    const document = before?.(editing) ?? editing.document;
    if (needsBody) assertTakesBody(document);
    const folder = detailFolder(location, type);
    const names = split ? namesIn(folder) : [];
    const hasDetail = (candidate: string): string | undefined => {
      const number = partsOf(candidate).digits.replace(/^0+/, '');
      return detailFinder(
        names.filter((name) => name.includes(number)),
        type.idPrefix,
      )(candidate);
    };
    const id = newId(
      document,
      (candidate) => hasDetail(candidate) !== undefined || isMentioned(candidate, wholeText),
      omittedIds,
    );

    const detailLanguage = keepsDetails(document, location)
      ? document.dialect.detailLanguage?.(document.page, language)
      : undefined;
    if (!split || !detailLanguage || id === undefined) return addRecord(document, { ...whole, id }, language);
    const name = detailFileName(id, whole.title);
    const text = split.detail(id, detailLanguage).replaceAll('\n', document.page.eol);
    const create = [{ path: confineDocument(session.workspace, path.join(folder, name)), text }];
    return { ...addRecord(document, { ...split.entry, id, detail: `${type.kind}/${name}` }, language), create };
  };
  return editDocument(session, type, add, before ? undefined : abridge);
}

/** We make no folder beside someone's adopted list unless it links detail files already. */
export function keepsDetails(document: Document<WithDetail>, location: Location): boolean {
  return (
    document.dialect.detailLanguage !== undefined &&
    (!location.adopted || document.records.some((record) => record.detail))
  );
}

export function changeIn<E extends Entry>(
  session: Session,
  type: DocumentType<E>,
  id: string,
  patchOf: (record: Named<E>, editing: Editing<E>) => Patch<E>,
): Promise<Stored<E>> {
  const own = inOwnFile(session, type, id);
  if (own) return changeFile(session, type, own, patchOf);
  return editDocument(session, type, (editing) => {
    const record = editing.find(id);
    return changeRecord(editing.document, record, patchOf(record, editing), editing.language);
  });
}

/** The record, if it has a file to itself and no line in the document. */
function inOwnFile<E extends Entry>(session: Session, type: DocumentType<E>, id: string): Stored<E> | undefined {
  const location = locateDocument(session, type.kind);
  if (recordFilesOf(session, type, location).length === 0 && !location.folder) return undefined;
  const { records, file } = loadDocument(session, type);
  const record = findIn(session, type, records, id);
  return record.file === file ? undefined : record;
}

function changeFile<E extends Entry>(
  session: Session,
  type: DocumentType<E>,
  { file }: Stored<E>,
  patchOf: (record: Named<E>, editing: Editing<E>) => Patch<E>,
): Promise<Stored<E>> {
  const { workspace } = session;
  const { language } = workspace.settings;
  const real = confineDocument(workspace, path.join(workspace.root, file));
  const [own, name] = [adoptedType(type, locateDocument(session, type.kind).link), path.basename(file)];
  return updateDocument(session, real, (text = '') => {
    const document = readWholeFile(own, text);
    const [record] = document.records;
    if (!record) throw new Refusal('not-found', `${file} no longer holds a ${type.noun}.`);
    const editing = { document, location: { file: real }, language, find: () => record };
    const edited = changeRecord(document, record, patchOf(namedAfter(type, record, name), editing), language);
    return { text: edited.document.page.text, result: { ...namedAfter(type, edited.record, name), file } };
  });
}

export function moveIn<E extends Entry>(
  session: Session,
  type: DocumentType<E>,
  id: string,
  side: 'before' | 'after',
  neighbour: string,
): Promise<Stored<E>> {
  return editDocument(session, type, ({ document, find }) => moveRecord(document, find(id), side, find(neighbour)));
}

/** The line goes first, so that the index never points at a file that is gone. */
export async function removeFrom<E extends Entry>(
  session: Session,
  type: DocumentType<E>,
  id: string,
): Promise<Stored<E>> {
  const own = inOwnFile(session, type, id);
  if (own)
    throw new Refusal(
      'unsafe-edit',
      `${own.id} is the whole of ${own.file}, which is not ours to delete.`,
      'Delete that file by hand.',
    );
  let detail: string | undefined;
  const removed = await editDocument(session, type, ({ document, location, find }) => {
    const record: Named<E> & WithDetail = find(id);
    const shared =
      record.detail !== undefined &&
      document.records.some((other: WithDetail) => other !== record && other.detail === record.detail);
    const ours = keepsDetails(document, location) && !shared && (record.detail?.startsWith(`${type.kind}/`) ?? true);
    detail = ours ? detailFileOf(location, type, record) : undefined;
    if (detail) confineDocument(session.workspace, detail);
    return { document: removeRecord(document, record), record };
  });
  if (detail) removeFile(path.join(realPath(path.dirname(detail)), path.basename(detail)));
  session.forget?.();
  return removed;
}
