import path from 'node:path';
import { mentions } from '../../core/documents/ids';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { FolderCache } from '../cache/folder';
import { namesIn, realPath, relativePath } from '../files/disk';
import { historyOf } from '../history/folder';
import { onceUsedIn } from '../history/removedIds';
import { FILE_NAMES, type DocumentName } from '../layout';
import type { Session } from '../sessions';
import { locateDocument } from './locate';
import { readStoreFile, TEXTS } from './readFile';
import { recordFilesOf } from './recordFiles';

/** An id has a digit and no space, so the other words need not be kept. */
const NUMBERED_WORDS = new FolderCache('mentions', (text) =>
  text
    .split(/\s+/)
    .filter((word) => /\d/.test(word))
    .join(' '),
);

/** Where each document is written: its files, and the names in its detail folder. */
function placesOf(session: Session, except?: DocumentName): { files: string[]; folder: string; details: string[] }[] {
  return (Object.keys(FILE_NAMES) as DocumentName[]).map((name) => {
    const location = locateDocument(session, name);
    const type = DOCUMENT_TYPES.find(({ kind }) => kind === name);
    const separate = type ? recordFilesOf(session, type, location) : [];
    const folder = path.join(path.dirname(location.file), name);
    const hasDetails = !location.folder && (name === 'tickets' || name === 'decisions');
    return {
      files: location.folder || name === except ? separate : [location.file, ...separate],
      folder,
      details: hasDetails ? namesIn(folder).filter((detail) => detail.endsWith('.md')) : [],
    };
  });
}

/** Every Markdown file of the session: its documents, wherever they are, and their detail files. */
export const filesOf = (session: Session): string[] =>
  placesOf(session).flatMap(({ files, folder, details }) =>
    files.concat(details.map((name) => folder + path.sep + name)),
  );

/** Whether anything refers to an id, or a removed record had it. It must then not be used again. The caller has the document's own text. */
export function mentionsIn(session: Session, document: DocumentName): (id: string, ownText: string) => boolean {
  const { workspace } = session;
  const textOf = (file: string): string => readStoreFile(workspace, file, TEXTS).value ?? '';
  const others = placesOf(session, document).flatMap(({ files, folder, details }) => {
    const words = NUMBERED_WORDS.read(workspace, folder, details);
    return [...files.map(textOf), details.map((name, at) => words[at] ?? textOf(path.join(folder, name))).join('\n')];
  });
  const wasUsed = onceUsedIn(
    historyOf(workspace),
    relativePath(workspace.root, realPath(locateDocument(session, document).file)),
  );
  return (id, ownText) => wasUsed(id) || [ownText, ...others].some((text) => mentions(text, id));
}
