import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import type { DecisionEntry } from '../../core/documents/decisions/decision';
import { wholeFileText } from '../../core/documents/decisions/wholeFile';
import type { Draft } from '../../core/documents/dialect';
import { nextId, partsOf } from '../../core/documents/ids';
import { nextRecordFileName } from '../../core/documents/recordFileName';
import { formatMinute } from '../../core/time';
import type { Session } from '../sessions';
import type { Stored } from './load';
import { addRecordFile } from './newRecordFile';

/** A new file in an adopted folder of ADRs, named and written like the last one there. */
export function addToFolder(
  session: Session,
  folder: string,
  draft: Draft<DecisionEntry>,
): Promise<Stored<DecisionEntry>> {
  return addRecordFile(session, DECISIONS, folder, draft, (records, pageOf) => {
    const last = records.findLast((record) => !record.derived) ?? records.at(-1);
    const ids = records.flatMap((record) => (record.derived ? [] : [record.id]));
    const id = last?.derived ? undefined : last ? nextId(ids, DECISIONS.idPrefix) : '0001';
    const day = (draft.date ?? formatMinute(new Date())).slice(0, 10);
    const sample = path.basename(last?.file ?? '0000-first.md');
    return {
      name: nextRecordFileName(sample, draft.title, partsOf(id ?? '').digits, day),
      text: wholeFileText(pageOf(last), { ...draft, id }, session.workspace.settings.language),
    };
  });
}
