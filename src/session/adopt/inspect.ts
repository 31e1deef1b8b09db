import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import { readDocument } from '../../core/documents/document';
import { FAILURES } from '../../core/documents/failures';
import { readAsLikeliest, typeNamed } from '../../core/documents/kindOfFile';
import { PROGRESS } from '../../core/documents/progress';
import { QUESTIONS_FILE } from '../../core/documents/questions/schema';
import { STEPS } from '../../core/documents/steps';
import { TICKETS } from '../../core/documents/tickets';
import { Refusal } from '../../core/refusal';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { isFolder, loadRecordFiles, recordFilesIn } from '../../store/documents/recordFiles';
import { errorCode, namesIn, relativePath, statOf } from '../../store/files/disk';
import { problemsIn, type Problem } from '../../store/problem';
import { confine, confineDocument, type Workspace } from '../../store/workspace';
import { questionsIn } from '../reader/questions';

/** What can be adopted. A new kind is a line here, and its name in the plan's front matter. */
export const ADOPTABLE_TYPES: readonly DocumentType<Entry>[] = [TICKETS, DECISIONS, FAILURES, PROGRESS, STEPS];

export interface Adoptable {
  /** Relative to the workspace's root. */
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
  const relative = relativePath(workspace.root, file);
  if (!statOf(confine(workspace, file)))
    throw new Refusal('not-found', `There is no file or folder ${relative}.`, 'Check the path.');
  if (isFolder(file)) return inspectFolder(workspace, file, given);

  confineDocument(workspace, file);
  const { value: page, problems } = readStoreFile(workspace, file, PAGES);
  if (!page) throw new Refusal('unreadable', `${relative}: ${problems[0]?.message ?? 'It cannot be read.'}`);
  const document = given ? readDocument(given, page.text) : readAsLikeliest(path.basename(file), page.text);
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
  const relative = relativePath(workspace.root, folder);
  const files = recordFilesIn(folder);
  const type = given ?? typeNamed(path.basename(folder)) ?? typeNamed(path.basename(files[0] ?? '')) ?? DECISIONS;
  if (!type.wholeFile || relative === '')
    throw new Refusal(
      'invalid',
      `${relative || 'The project'} is a folder, and cannot be adopted as ${type.kind}.`,
      'Name the Markdown file that lists them.',
    );
  const { records, problems } = loadRecordFiles(workspace, type, files);
  // Any Markdown file can be read as one record, so a folder that nobody named must show that it holds decisions.
  const named = given ?? typeNamed(path.basename(folder)) ?? (type !== DECISIONS || undefined);
  const unrecognised = !named && records.filter((record) => 'decision' in record).length * 2 <= records.length;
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

const PLACES = ['.', 'docs', 'doc', '.specops'];
const ADR_FOLDERS = ['.', 'docs', 'doc', 'docs/architecture', 'doc/architecture', 'architecture'].flatMap((parent) =>
  ['adr', 'adrs', 'ADR', 'decisions'].map((name) => path.join(parent, name)),
);
const MAX_FILES = 24;
const MAX_FILE_BYTES = 512 * 1024;
const MAX_FOLDER_FILES = 500;

/** A bounded look, by name, in the usual places. Ticket lists come first, and within a kind the longest. */
export function findAdoptable(workspace: Workspace): Adoptable[] {
  const at = (folder: string): string => path.join(workspace.root, folder);
  const files = PLACES.flatMap((place) =>
    unlessRefused(() =>
      namesIn(at(place))
        .filter((name) => /\.md$/i.test(name) && typeNamed(name))
        .map((name) => path.join(at(place), name)),
    ),
  );
  const isSmall = (file: string): boolean =>
    isFolder(file) ? namesIn(file).length <= MAX_FOLDER_FILES : (statOf(file)?.size ?? 0) <= MAX_FILE_BYTES;
  // Where names are matched in any case, "adr" and "ADR" are one folder.
  const folders = ADR_FOLDERS.map(at).filter((folder) =>
    unlessRefused(() => namesIn(path.dirname(folder))).includes(path.basename(folder)),
  );
  const order = ADOPTABLE_TYPES.map((type): string => type.kind);
  const lists = [...files.slice(0, MAX_FILES), ...folders]
    .flatMap((file) => unlessRefused(() => (isSmall(file) ? [inspect(workspace, file)] : [])))
    .filter(({ count, unrecognised }) => count > 0 && !unrecognised)
    .map(({ path: relative, kind, dialect, count }) => ({ path: relative, kind, dialect, count }))
    .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind) || b.count - a.count);
  const tables = PLACES.map((place) => path.join(at(place), QUESTIONS_FILE)).flatMap((file) =>
    unlessRefused(() => (statOf(file) && isSmall(file) ? questionTable(workspace, file) : [])),
  );
  return [...lists, ...tables];
}

function questionTable(workspace: Workspace, file: string): Adoptable[] {
  const { file: relative, questions, mistakes } = questionsIn(workspace, confineDocument(workspace, file));
  const found = { path: relative, kind: 'questions', dialect: 'table', count: questions.length };
  return questions.length + mistakes.length > 0 ? [found] : [];
}

function unlessRefused<T>(look: () => T[]): T[] {
  try {
    return look();
  } catch (error) {
    if (error instanceof Refusal || errorCode(error) !== undefined) return [];
    throw error;
  }
}
