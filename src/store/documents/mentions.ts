import path from 'node:path';
import { mentions } from '../../core/documents/ids';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { namesIn } from '../files/disk';
import { FILE_NAMES, type DocumentName } from '../layout';
import type { Session } from '../sessions';
import { locateDocument } from './locate';
import { folderReader } from './readFolder';
import { recordFilesOf } from './recordFiles';

/** An id has a digit and no space, so the other words need not be kept. */
const numberedWordsIn = folderReader('mentions', (text) =>
  text
    .split(/\s+/)
    .filter((word) => /\d/.test(word))
    .join(' '),
);

/** Every Markdown file of the session: its documents, wherever they are, and their detail files. */
export function filesOf(session: Session, except?: DocumentName): string[] {
  return (Object.keys(FILE_NAMES) as DocumentName[]).flatMap((name) => {
    const location = locateDocument(session, name);
    const { file } = location;
    const type = DOCUMENT_TYPES.find(({ kind }) => kind === name);
    const separate = type ? recordFilesOf(session, type, location) : [];
    if (location.folder) return separate;
    const folder = path.join(path.dirname(file), name);
    const details =
      name === 'tickets' || name === 'decisions' ? namesIn(folder).filter((detail) => detail.endsWith('.md')) : [];
    return [...(name === except ? [] : [file]), ...separate, ...details.map((detail) => folder + path.sep + detail)];
  });
}

/** Whether anything still refers to an id, which must then not be used again. The caller has the document's own text. */
export function mentionsIn(session: Session, document: DocumentName): (id: string, ownText: string) => boolean {
  const folders = (['tickets', 'decisions'] as const).map((name) =>
    path.join(path.dirname(locateDocument(session, name).file), name),
  );
  const read = numberedWordsIn(session.workspace, ...folders);
  const others = filesOf(session, document)
    .map((file) => read(file).value ?? '')
    .join('\n');
  return (id, ownText) => mentions(ownText, id) || mentions(others, id);
}
