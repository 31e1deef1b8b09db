import fs from 'node:fs';
import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import type { DecisionEntry, DecisionStatus } from '../../core/documents/decisions/decision';
import { changeDecisionDetail, decisionDetailText } from '../../core/documents/decisions/detail';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import { retitleEdits } from '../../core/documents/detailFile';
import { detailFileName } from '../../core/documents/detailName';
import type { Document } from '../../core/documents/document';
import { changeRecord } from '../../core/documents/editing';
import { applyEdits } from '../../core/markdown/edits';
import { scan } from '../../core/markdown/page';
import { addToFolder } from '../../store/documents/decisionFolder';
import { detailFileOf, detailFolder } from '../../store/documents/details';
import { addTo, changeIn, editDocument, keepsDetails, type Editing } from '../../store/documents/edit';
import { findIn } from '../../store/documents/find';
import { loadDocument } from '../../store/documents/load';
import { locateDocument } from '../../store/documents/locate';
import { updateDocument } from '../../store/documents/update';
import type { SessionReader } from '../reader';
import type { Decision } from '../reader/decisions';
import { ensureListed } from './change';

/** What an active decision supersedes is retired in the same write. */
export async function addDecision(
  session: SessionReader,
  title: string,
  status: DecisionStatus,
  fields: DecisionFields,
): Promise<Decision> {
  const retired = status === 'active' ? (fields.supersedes ?? []) : [];
  for (const id of retired) await ensureListed(session, DECISIONS, id);
  const location = locateDocument(session, 'decisions');
  if (location.folder) {
    // The new file goes first: what it supersedes is retired by that alone.
    const added = await addToFolder(session, location.file, { title, status, ...fields });
    for (const id of retired) await changeIn(session, DECISIONS, id, () => ({ status: 'superseded' as const }));
    return added;
  }
  const split = {
    entry: { title, status },
    detail: (id: string, language: 'en' | 'ko') => decisionDetailText(id, title, fields, language),
  };
  const added = await addTo(session, DECISIONS, { whole: { title, status, ...fields }, split }, (editing) =>
    withStatuses(
      editing,
      retired.map((id) => [id, 'superseded']),
    ),
  );
  return { ...added, ...fields };
}

/** Several at once, so that a decision and the one it replaces are never both live. */
export async function setDecisionStatuses(
  session: SessionReader,
  id: string,
  status: DecisionStatus,
  others: readonly (readonly [string, DecisionStatus])[] = [],
): Promise<void> {
  for (const [each] of [[id], ...others]) await ensureListed(session, DECISIONS, each);
  if (locateDocument(session, 'decisions').folder) {
    for (const [each, next] of [...others, [id, status] as const])
      await changeIn(session, DECISIONS, each, () => ({ status: next }));
    return;
  }
  await editDocument(session, DECISIONS, (editing) => {
    const document = withStatuses(editing, others);
    return changeRecord(document, editing.find(id, document), { status }, editing.language);
  });
}

/** The title is changed in the index, and each field where it lives. Returns the id, which for a derived handle follows the title. */
export async function editDecision(
  session: SessionReader,
  id: string,
  title: string | undefined,
  fields: DecisionFields,
): Promise<string> {
  const { workspace } = session;
  await ensureListed(session, DECISIONS, id);
  const { records, location, document } = loadDocument(session, DECISIONS);
  const record = findIn(session, DECISIONS, records, id);
  const hasFields = Object.values(fields).some((value) => value !== undefined);
  const language = document?.dialect.detailLanguage?.(document.page, workspace.settings.language);
  const holdsOwnFields = Object.keys(fields).some((key) => key in record);
  const linked = language && detailFileOf(location, DECISIONS, record);
  const startsDetail =
    !linked &&
    hasFields &&
    !holdsOwnFields &&
    !record.derived &&
    document !== undefined &&
    keepsDetails(document, location);
  const name = detailFileName(record.id, title ?? record.title);
  const detail = startsDetail ? path.join(detailFolder(location, DECISIONS), name) : linked;

  if (detail && language && (hasFields || fs.existsSync(detail))) {
    await updateDocument(session, detail, (text = decisionDetailText(record.id, record.title, {}, language)) => {
      const retitled =
        title === undefined ? text : applyEdits(text, retitleEdits(scan(text), record.id, record.title, title));
      return { text: changeDecisionDetail(retitled, fields, language), result: undefined };
    });
  }
  // A field that the index line also gives would show through one that is emptied in the detail file.
  const inIndex = detail ? Object.fromEntries(Object.entries(fields).filter(([key]) => key in record)) : fields;
  const changed = await changeIn(session, DECISIONS, record.id, () => ({
    title,
    ...inIndex,
    ...(startsDetail && { detail: `decisions/${name}` }),
  }));
  return changed.id;
}

function withStatuses(
  { document, language, find }: Editing<DecisionEntry>,
  statuses: readonly (readonly [string, DecisionStatus])[],
): Document<DecisionEntry> {
  return statuses.reduce(
    (current, [id, status]) => changeRecord(current, find(id, current), { status }, language).document,
    document,
  );
}
