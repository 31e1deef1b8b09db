import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import { findRecord } from '../../core/documents/document';
import type { Session } from '../sessions';

export function findIn<R extends Named<Entry>>(
  session: Session,
  type: DocumentType<Entry>,
  records: readonly R[],
  id: string,
): R {
  return findRecord(type, records, id, `in session "${session.id}"`);
}
