import type { Entry } from '../../core/documents/dialect';
import { shortHash } from '../../core/text';
import type { Stored } from '../../store/documents/load';
import { locateDocument } from '../../store/documents/locate';
import { loadPlan } from '../../store/documents/plan';
import { loadTicketDetail, type Ticket } from '../../store/documents/tickets';
import { relativePath } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import { Readings } from './readings';
import { isDocumentKind, loaded } from './slices/documents';
import { learningDocument } from './slices/learning';
import { byKey } from './slices/slice';

interface Named {
  readonly document: string;
  /** The record's key. Without it, the document is meant. */
  readonly record?: string | undefined;
}

type Whole = Stored<Entry> & {
  readonly detail?: string;
  readonly detailFile?: string | undefined;
  readonly body?: string;
};

/** As it is in the files now. */
function findWhole(session: Session, { document, record: key = '' }: Named): Whole | undefined {
  const context = { session, readings: new Readings() };
  const found = isDocumentKind(document) ? loaded(context, document) : learningDocument(context, document);
  const record = byKey(found?.records ?? []).get(key);
  if (!record || document !== 'tickets') return record;
  const { body, detailFile } = loadTicketDetail(session, record as Ticket);
  return { ...record, body, detailFile };
}

/** The line is looked up here, since a view knows none. */
export function locate(
  session: Session,
  named: Named & { readonly detail?: boolean },
): { file: string; line?: number } {
  const record = findWhole(session, named);
  if (record) return named.detail && record.detailFile ? { file: record.detailFile } : record;
  const learned = learningDocument({ session, readings: new Readings() }, named.document);
  if (learned) return { file: learned.file };
  const { file } = locateDocument(session, isDocumentKind(named.document) ? named.document : 'plan');
  return { file: relativePath(session.workspace.root, file) };
}

/** It changes with what a record or the plan says, and not with where that stands. */
export function fingerprint(session: Session, named: Named): string {
  if (named.document === 'plan') return shortHash(JSON.stringify(loadPlan(session).plan));
  const { file, line, lastLine, detail, detailFile, ...said } = findWhole(session, named) ?? {};
  return shortHash(JSON.stringify(Object.entries(said).sort()));
}
