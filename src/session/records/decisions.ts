import fs from 'node:fs';
import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import { statusesAfter } from '../../core/documents/decisions/chain';
import type { DecisionEntry, DecisionStatus } from '../../core/documents/decisions/decision';
import { changeDecisionDetail, decisionDetailText } from '../../core/documents/decisions/detail';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import { retitleEdits } from '../../core/documents/detailFile';
import { detailFileName } from '../../core/documents/detailName';
import type { Document } from '../../core/documents/document';
import { changeRecord } from '../../core/documents/editing';
import { sameId } from '../../core/documents/ids';
import { ifAsSeen } from '../../core/documents/seen';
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
import { ensureListed, removeById } from './change';

type Statuses = ReadonlyMap<string, DecisionStatus>;

/** What the rule for chains makes of the other decisions, if `was` becomes `now`. */
const consequences = (session: SessionReader, was?: Decision, now?: Parameters<typeof statusesAfter>[2]): Statuses =>
  was || now?.supersedes?.length ? statusesAfter(session.decisions().records, was, now) : new Map();

const asNew = (fields: DecisionFields, status: DecisionStatus) => ({
  ...fields,
  id: '',
  title: '',
  status,
  line: 0,
  lastLine: 0,
});

/** The decisions in force that would leave it for one which supersedes these: a new one, or else `was`. */
export function displacedBy(session: SessionReader, supersedes: readonly string[] = [], was?: Decision): Decision[] {
  const now = was ? { ...was, supersedes, status: 'active' as const } : asNew({ supersedes }, 'active');
  const statuses = consequences(session, was, now);
  if (statuses.size === 0) return [];
  return session
    .decisions()
    .records.filter(({ id, status }) => status === 'active' && statuses.get(id) === 'superseded');
}

/** The rest of its chain follows in the same write. */
export async function addDecision(
  session: SessionReader,
  title: string,
  status: DecisionStatus,
  fields: DecisionFields,
): Promise<Decision> {
  const others = consequences(session, undefined, asNew(fields, status));
  for (const id of others.keys()) await ensureListed(session, DECISIONS, id);
  const location = locateDocument(session, 'decisions');
  if (location.folder) {
    // The new file goes first: what it supersedes is retired by that alone.
    const added = await addToFolder(session, location.file, { title, status, ...fields });
    await setStatuses(session, others);
    return added;
  }
  const split = {
    entry: { title, status },
    detail: (id: string, language: 'en' | 'ko') => decisionDetailText(id, title, fields, language),
  };
  const added = await addTo(session, DECISIONS, { whole: { title, status, ...fields }, split }, (editing) =>
    withStatuses(editing, others),
  );
  return { ...added, ...fields };
}

/** Gives a decision its status, and the rest of its chain theirs. `now` may also supersede others than `was` did. */
export const settleDecision = (session: SessionReader, was: Decision, now: Decision): Promise<void> =>
  setStatuses(session, new Map([...consequences(session, { ...was, id: now.id }, now), [now.id, now.status]]));

/** The chain closes over the gap: what superseded it now supersedes what it had. */
export async function removeDecision(session: SessionReader, decision: Decision): Promise<Decision> {
  const { records } = session.decisions();
  const others = consequences(session, decision);
  const removed = await removeById(session, DECISIONS, decision.id);
  for (const { id, supersedes = [] } of records) {
    const rest = supersedes.filter((old) => !sameId(old, decision.id));
    if (id === decision.id || rest.length === supersedes.length) continue;
    const inherited = decision.status === 'proposed' ? [] : (decision.supersedes ?? []);
    await editDecision(session, id, undefined, { supersedes: [...new Set([...rest, ...inherited])] });
  }
  await setStatuses(session, others);
  return removed;
}

/** In one write where the form allows it, so that two rivals are never both live. */
async function setStatuses(session: SessionReader, statuses: Statuses): Promise<void> {
  const [first] = statuses.keys();
  if (first === undefined) return;
  for (const id of statuses.keys()) await ensureListed(session, DECISIONS, id);
  if (locateDocument(session, 'decisions').folder) {
    for (const [id, status] of statuses) await changeIn(session, DECISIONS, id, () => ({ status }));
    return;
  }
  await editDocument(session, DECISIONS, (editing) => {
    const document = withStatuses(editing, statuses);
    return { document, record: editing.find(first, document) };
  });
}

/** The title is changed in the index, and each field where it lives. Returns the id, which for a derived handle follows the title. */
export async function editDecision(
  session: SessionReader,
  id: string,
  title: string | undefined,
  fields: DecisionFields,
  was?: string,
): Promise<string> {
  const { workspace } = session;
  await ensureListed(session, DECISIONS, id);
  const { records, location, document } = loadDocument(session, DECISIONS);
  const record = findIn(session, DECISIONS, records, id);
  const hasFields = Object.values<unknown>(fields).some((value) => value !== undefined);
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

  /** Under the lock, so that the value cannot change between the check and the write. */
  function assertAsSeen(): void {
    if (was === undefined) return;
    session.forget();
    ifAsSeen(was, session.find(DECISIONS, record.id), { title, ...fields });
  }

  if (detail && language && (hasFields || fs.existsSync(detail))) {
    await updateDocument(session, detail, (text = decisionDetailText(record.id, record.title, {}, language)) => {
      assertAsSeen();
      const retitled =
        title === undefined ? text : applyEdits(text, retitleEdits(scan(text), record.id, record.title, title));
      return { text: changeDecisionDetail(retitled, fields, language), result: undefined };
    });
  }
  // A field that the index line also gives would show through one that is emptied in the detail file.
  const inIndex = detail ? Object.fromEntries(Object.entries(fields).filter(([key]) => key in record)) : fields;
  const changed = await changeIn(session, DECISIONS, record.id, () => {
    if (!detail || title !== undefined) assertAsSeen();
    return { title, ...inIndex, ...(startsDetail && { detail: `decisions/${name}` }) };
  });
  return changed.id;
}

function withStatuses(
  { document, language, find }: Editing<DecisionEntry>,
  statuses: Statuses,
): Document<DecisionEntry> {
  return [...statuses].reduce(
    (current, [id, status]) => changeRecord(current, find(id, current), { status }, language).document,
    document,
  );
}
