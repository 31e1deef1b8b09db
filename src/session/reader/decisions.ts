import { DECISIONS } from '../../core/documents/decisions';
import { applySuperseding, liveRivals } from '../../core/documents/decisions/chain';
import type { DecisionEntry } from '../../core/documents/decisions/decision';
import { readDecisionDetail } from '../../core/documents/decisions/detail';
import { titleLine } from '../../core/documents/detailFile';
import { readFrontMatter } from '../../core/markdown/frontMatter';
import { readInline } from '../../core/markdown/inline';
import { scan } from '../../core/markdown/page';
import { detailFolder, pairDetails } from '../../store/documents/details';
import { loadDocument, type Loaded, type Stored } from '../../store/documents/load';
import { folderReader } from '../../store/documents/readFolder';
import { problemsIn } from '../../store/problem';
import type { Session } from '../../store/sessions';

export type Decision = Stored<DecisionEntry> & {
  /** Relative to the workspace's root. */
  readonly detailFile?: string;
  readonly supersededBy?: string;
  /** Another of its chain that is in force too. */
  readonly rival?: string;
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
export function readDecisions(session: Session): Loaded<Decision> {
  const loaded = loadDocument(session, DECISIONS);
  const pairing = pairDetails(session, DECISIONS, loaded);
  const problems = [...loaded.problems, ...pairing.problems];
  const read = detailsIn(session.workspace, detailFolder(loaded.location, DECISIONS));
  const readDetail = (detail: string) => {
    const { file, value, problems: unread } = read(detail);
    problems.push(...unread, ...problemsIn(file, value?.problems ?? []));
    return { title: value?.title, fields: { ...value?.fields, detailFile: file } };
  };

  const listed = loaded.records.map((record): Decision => {
    const detail = pairing.files.get(record.line);
    return detail ? { ...record, ...readDetail(detail).fields } : record;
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
  const records = applySuperseding([...listed, ...forgotten]);
  const pairs = liveRivals(records);
  for (const [rival, { id, file, line }] of pairs)
    problems.push({
      file,
      line,
      message:
        `${rival.id} and ${id} are rivals, and both in force: they are in one chain of superseded decisions. ` +
        'Retire one, as with "carryover decision reject ID".',
    });
  const rivals = new Map(
    pairs.flatMap(([one, other]) => [
      [one, other.id],
      [other, one.id],
    ]),
  );
  const marked = records.map((record) => (rivals.has(record) ? { ...record, rival: rivals.get(record) } : record));
  return { records: marked, problems, unreadable: loaded.unreadable, doubtful: loaded.doubtful };
}
