import fs from 'node:fs';
import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import { applySuperseding } from '../../core/documents/decisions/chain';
import type { DecisionEntry, DecisionFields, DecisionStatus } from '../../core/documents/decisions/decision';
import { changeDecisionDetail, decisionDetailText, readDecisionDetail } from '../../core/documents/decisions/detail';
import { retitleEdits, titleLine } from '../../core/documents/detailFile';
import { detailFileName } from '../../core/documents/detailName';
import type { Document } from '../../core/documents/document';
import { changeRecord } from '../../core/documents/editing';
import { applyEdits } from '../../core/markdown/edits';
import { readFrontMatter } from '../../core/markdown/frontMatter';
import { readInline } from '../../core/markdown/inline';
import { scan } from '../../core/markdown/page';
import { oncePerMoment } from '../cache/moment';
import { updateFile } from '../files/write';
import { problemsIn } from '../problem';
import type { Session } from '../sessions';
import { confineDocument } from '../workspace';
import { addToFolder } from './decisionFolder';
import { detailFileOf, detailFolder, pairDetails } from './details';
import { addTo, changeIn, editDocument, keepsDetails, type Editing } from './edit';
import { findIn, loadDocument, type Loaded, type Stored } from './load';
import { locateDocument } from './locate';
import { folderReader } from './readFolder';

export type Decision = Stored<DecisionEntry> & {
  /** Relative to the workspace's root. */
  readonly detailFile?: string;
  readonly supersededBy?: string;
};

const detailsIn = folderReader('decision-details', (text) => {
  const page = scan(text);
  return {
    fields: readDecisionDetail(page),
    title: readInline(titleLine(page)?.content ?? ''),
    problems: [...page.problems, ...readFrontMatter(page).problems],
  };
});

/** Whole decisions. A detail file that the index forgot is shown as proposed, since nothing says that it is live. */
export const loadDecisions = (session: Session): Loaded<Decision> =>
  oncePerMoment(`whole decisions ${session.dir}`, () => readDecisions(session));

function readDecisions(session: Session): Loaded<Decision> {
  const loaded = loadDocument(session, DECISIONS);
  const pairing = pairDetails(session, DECISIONS, loaded);
  const problems = [...loaded.problems, ...pairing.problems];
  const read = detailsIn(session.workspace, detailFolder(loaded.location, DECISIONS));
  const readDetail = (detail: string) => {
    const { file, value, problems: unread } = read(detail);
    problems.push(...unread, ...problemsIn(file, value?.problems ?? []));
    return { title: value?.title, fields: Object.assign({}, value?.fields, { detailFile: file }) };
  };

  const listed = loaded.records.map((record): Decision => {
    const detail = pairing.files.get(record.line);
    return detail ? Object.assign({}, record, readDetail(detail).fields) : record;
  });
  const forgotten = pairing.orphans.map((orphan): Decision => {
    const { title, fields } = readDetail(orphan.path);
    return {
      id: orphan.id,
      title: title?.length ? title : orphan.title,
      status: 'proposed',
      ...fields,
      file: fields.detailFile,
      line: 1,
      lastLine: 1,
    };
  });
  return { records: applySuperseding([...listed, ...forgotten]), problems, unreadable: loaded.unreadable };
}

export const findDecision = (session: Session, id: string): Decision =>
  findIn(session, DECISIONS, loadDecisions(session).records, id);

/** What an active decision supersedes is retired in the same write. */
export async function addDecision(
  session: Session,
  title: string,
  status: DecisionStatus,
  fields: DecisionFields,
): Promise<Decision> {
  const retired = status === 'active' ? (fields.supersedes ?? []) : [];
  const location = locateDocument(session, 'decisions');
  if (location.folder) {
    for (const id of retired) findDecision(session, id);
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
  session: Session,
  id: string,
  status: DecisionStatus,
  others: readonly (readonly [string, DecisionStatus])[] = [],
): Promise<void> {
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
  session: Session,
  id: string,
  title: string | undefined,
  fields: DecisionFields,
): Promise<string> {
  const { workspace } = session;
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
    await updateFile(
      confineDocument(workspace, detail),
      (text = decisionDetailText(record.id, record.title, {}, language)) => {
        const retitled =
          title === undefined ? text : applyEdits(text, retitleEdits(scan(text), record.id, record.title, title));
        return { text: changeDecisionDetail(retitled, fields, language), result: undefined };
      },
    );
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
