import type { Entry } from '../../core/documents/dialect';
import type { SessionReader } from '../../session/reader';
import type { Ticket } from '../../session/reader/tickets';
import type { Stored } from '../../store/documents/load';
import { locateDocument } from '../../store/documents/locate';
import { relativePath } from '../../store/files/disk';
import { documentNamed, isDocumentKind } from './slices/documents';
import { byKey } from './slices/slice';

interface Named {
  readonly document: string;
  /** The record's key. Without it, the document is meant. */
  readonly record?: string | undefined;
}

type Whole = Stored<Entry> & {
  readonly detailFile?: string | undefined;
};

/** As it is in the files now. */
function findWhole(session: SessionReader, { document, record: key = '' }: Named): Whole | undefined {
  const record = byKey(documentNamed(session, document)?.records ?? []).get(key);
  if (!record || document !== 'tickets') return record;
  const { detailFile } = session.ticketDetail(record as Ticket);
  return { ...record, detailFile };
}

/** The line is looked up here, since a view knows none. */
export function locate(
  session: SessionReader,
  named: Named & { readonly detail?: boolean },
): { file: string; line?: number } {
  const record = findWhole(session, named);
  if (record) return named.detail && record.detailFile ? { file: record.detailFile } : record;
  const other = isDocumentKind(named.document) ? undefined : documentNamed(session, named.document)?.file;
  if (other !== undefined) return { file: other };
  const { file } = locateDocument(session, isDocumentKind(named.document) ? named.document : 'plan');
  return { file: relativePath(session.workspace.root, file) };
}
