import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import { readDocument } from '../../core/documents/document';
import { FAILURES } from '../../core/documents/failures';
import { typeNamed } from '../../core/documents/kindOfFile';
import { PROGRESS } from '../../core/documents/progress';
import { STEPS } from '../../core/documents/steps';
import { TICKETS } from '../../core/documents/tickets';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import { adoptedType } from '../../core/documents/tools';
import { readEveryKind, typeOfFolder } from '../../core/documents/tools/kinds';
import { Refusal } from '../../core/refusal';
import { projectPath } from '../../store/documents/adoptedPath';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { filesOfFolder, isFolder, loadRecordFiles } from '../../store/documents/recordFiles';
import { statOf } from '../../store/files/disk';
import { problemsIn, type Problem } from '../../store/problem';
import { confine, confineDocument, type Workspace } from '../../store/workspace';

/** What can be adopted. A new kind is a line here, and its name in the plan's front matter. */
export const ADOPTABLE_TYPES: readonly DocumentType<Entry>[] = [TICKETS, DECISIONS, FAILURES, PROGRESS, STEPS];

export interface Adoptable {
  /** From the project's root. */
  readonly path: string;
  readonly kind: string;
  readonly dialect: string;
  readonly count: number;
}

export interface Inspection extends Adoptable {
  readonly noun: string;
  readonly records: readonly Named<Entry>[];
  readonly problems: readonly Problem[];
  /** It holds text in which no record was found. */
  readonly unrecognised: boolean;
}

/** Reads a file or folder as `kind`, or as what it seems to be. Nothing is written. */
export function inspect(workspace: Workspace, file: string, kind?: string): Inspection {
  const given = ADOPTABLE_TYPES.find((type) => type.kind === kind);
  const relative = projectPath(workspace, file);
  if (!statOf(confine(workspace, file)))
    throw new Refusal('not-found', `There is no file or folder ${relative}.`, 'Check the path.');
  if (isFolder(file)) return inspectFolder(workspace, file, given);

  confineDocument(workspace, file);
  const { value: page, problems } = readStoreFile(workspace, file, PAGES);
  if (!page) throw new Refusal('unreadable', `${relative}: ${problems[0]?.message ?? 'It cannot be read.'}`);
  const document = given
    ? readDocument(adoptedType(given, relative), page.text)
    : readEveryKind(relative, page.text)[0];
  if (!document)
    throw new Refusal(
      'invalid',
      `Nothing in ${relative} shows what kind of records it holds.`,
      `Name one with --as ${ADOPTABLE_TYPES.map((type) => type.kind).join('|')}.`,
    );
  const { type, dialect, records, unrecognised } = document;
  const all = [...problems, ...problemsIn(relative, document.problems)];
  return {
    path: relative,
    kind: type.kind,
    noun: type.noun,
    dialect: dialect.name,
    count: records.length,
    records,
    problems: all,
    unrecognised: unrecognised || page.overLimit,
  };
}

function inspectFolder(workspace: Workspace, folder: string, given: DocumentType<Entry> | undefined): Inspection {
  const relative = projectPath(workspace, folder);
  const files = filesOfFolder({ file: folder, link: relative });
  const first = files[0] && readStoreFile(workspace, files[0], PAGES).value?.text;
  const type = given ?? typeOfFolder(relative, path.basename(files[0] ?? ''), first) ?? DECISIONS;
  if (!type.wholeFile || relative === '')
    throw new Refusal(
      'invalid',
      `${relative || 'The project'} is a folder, and cannot be adopted as ${type.kind}.`,
      'Name the Markdown file that lists them.',
    );
  const { records, problems } = loadRecordFiles(workspace, type, files, relative);
  // Any Markdown file can be read as one record, so a folder must show by its files what it holds.
  const named = given ?? typeNamed(path.basename(folder)) ?? (type !== DECISIONS || undefined);
  const mostly = (shows: (record: Entry) => boolean): boolean => records.filter(shows).length * 2 > records.length;
  const unrecognised =
    type === TICKETS
      ? records.length > 0 && !given && !mostly((record) => TICKETS.hasStatus?.(record as TicketEntry) === true)
      : !named && !mostly((record) => 'decision' in record);
  return {
    path: relative,
    kind: type.kind,
    noun: type.noun,
    dialect: type.wholeFile.name,
    count: records.length,
    records,
    problems,
    unrecognised,
  };
}
