import path from 'node:path';
import * as v from 'valibot';
import { typeNamed } from '../../core/documents/kindOfFile';
import { QUESTIONS_FILE } from '../../core/documents/questions/schema';
import { filesOf, toolOfFolder } from '../../core/documents/tools/recognise';
import { TOOLS } from '../../core/documents/tools/tools';
import { parseJson } from '../../core/imports/source';
import { Refusal } from '../../core/refusal';
import { adoptedPath, projectPath } from '../../store/documents/adoptedPath';
import { isFolder } from '../../store/documents/recordFiles';
import { errorCode, namesIn, readIfPresent, statOf } from '../../store/files/disk';
import { runGit } from '../../store/git/checkout';
import { confine, confineDocument, type Workspace } from '../../store/workspace';
import { questionsIn } from '../reader/questions';
import { inspectFeature } from './feature';
import { readImportFile } from './importing';
import { ADOPTABLE_TYPES, inspect, type Adoptable } from './inspect';
import { expand, LIST_FOLDERS, MAX_FOLDER_FILES, PLAN_PLACES, RECORD_FOLDERS } from './places';

export interface Candidate extends Adoptable {
  /** The tool that made it. */
  readonly tool?: string;
  /** What a session for it is called. */
  readonly name?: string;
  /** The tool, or the branch, names it as the one in hand. */
  readonly active?: true;
  /** It is copied with `import`, and cannot be adopted. */
  readonly importable?: true;
}

const MAX_FILES = 24;
const MAX_PLANS_IN_A_PLACE = 12;
const MAX_FILE_BYTES = 512 * 1024;

/**
 * A bounded look in the usual places, with no walk of the repository. Other tools' plans come first: the active one,
 * then the newest. Then come ticket lists and the other kinds, and within a kind the longest.
 */
export function findAdoptable(workspace: Workspace): Candidate[] {
  const plans = findPlans(workspace);
  const lists = findLists(workspace).filter((list) => !plans.some((plan) => plan.path === list.path));
  const tables = LIST_FOLDERS.map((place) => adoptedPath(workspace, `${place}/${QUESTIONS_FILE}`)).flatMap((file) =>
    unlessRefused(() => (statOf(file) && isSmall(file) ? questionTable(workspace, file) : [])),
  );
  return [...plans, ...lists, ...tables];
}

/**
 * A person may name the folder above a plan: `backlog` for `backlog/tasks`. Gives that plan, or refuses if there are
 * several. Any other path stays as it is.
 */
export function planWithin(workspace: Workspace, place: string): string {
  const link = projectPath(workspace, place);
  if (!isFolder(confine(workspace, place)) || link === '' || toolOfFolder(link)) return place;
  const plans = findPlans(workspace).filter((plan) => plan.path.startsWith(`${link}/`));
  const [plan, second] = plans;
  const own = plan && unlessRefused(() => [inspect(workspace, place)])[0];
  if (!plan || (own?.kind === 'decisions' && own.count > 0 && !own.unrecognised)) return place;
  if (!second) return adoptedPath(workspace, plan.path);
  throw new Refusal(
    'ambiguous',
    `${link} holds several plans: ${plans.map(({ path: other }) => other).join(', ')}.`,
    'Name one of them.',
  );
}

const isSmall = (file: string): boolean =>
  isFolder(file) ? namesIn(file).length <= MAX_FOLDER_FILES : (statOf(file)?.size ?? 0) <= MAX_FILE_BYTES;

function findLists(workspace: Workspace): Candidate[] {
  const files = LIST_FOLDERS.flatMap((place) => expand(workspace, `${place}/*`)).filter(
    (file) => /\.md$/i.test(file) && typeNamed(path.basename(file)),
  );
  const order = ADOPTABLE_TYPES.map((type): string => type.kind);
  return [...files.slice(0, MAX_FILES), ...RECORD_FOLDERS.flatMap((folder) => expand(workspace, folder))]
    .flatMap((file) => unlessRefused(() => (isSmall(file) ? [inspect(workspace, file)] : [])))
    .filter(({ count, unrecognised }) => count > 0 && !unrecognised)
    .map(({ path: relative, kind, dialect, count }) => ({ path: relative, kind, dialect, count }))
    .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind) || b.count - a.count);
}

interface Place {
  readonly file: string;
  readonly active: boolean;
  readonly changed: number;
}

/** A clone writes its files within moments. Among those the name decides, which mostly opens with a number or a date. */
const SAME_TIME_MS = 1000;

function byRecency<P extends Place>(places: readonly P[]): P[] {
  const newest = Math.max(...places.map(({ changed }) => changed));
  const age = ({ changed }: Place): number => Math.floor((newest - changed) / SAME_TIME_MS);
  return places.toSorted(
    (a, b) =>
      Number(b.active) - Number(a.active) || age(a) - age(b) || b.file.localeCompare(a.file, 'en', { numeric: true }),
  );
}

function findPlans(workspace: Workspace): Candidate[] {
  const named = activeFolders(workspace);
  const branch = runGit(workspace.tree, ['symbolic-ref', '--short', '-q', 'HEAD'])?.trim().split('/').at(-1);
  const placeOf = (file: string): Place[] =>
    unlessRefused(() => {
      const tool = toolOfFolder(projectPath(workspace, file));
      const files = [file, ...(tool ? filesOf(tool) : []).map((name) => path.join(file, name))];
      const changed = Math.max(...files.slice(files.length > 1 ? 1 : 0).map((one) => statOf(one)?.mtimeMs ?? 0));
      return [{ file, changed, active: named.length > 0 ? named.includes(file) : path.basename(file) === branch }];
    });
  const places = [...PLAN_PLACES.map((place) => expand(workspace, place)), named].flatMap((files) =>
    byRecency(files.flatMap(placeOf)).slice(0, MAX_PLANS_IN_A_PLACE),
  );
  return byRecency([...new Map(places.map((place) => [place.file, place])).values()]).flatMap(({ file, active }) =>
    unlessRefused(() => candidateAt(workspace, file)).map((found) => ({ ...found, ...(active && { active }) })),
  );
}

function activeFolders(workspace: Workspace): string[] {
  return TOOLS.flatMap(({ active }) =>
    unlessRefused(() => {
      const json = active && parseJson(readIfPresent(confine(workspace, adoptedPath(workspace, active.file))) ?? '');
      const folder = active && v.is(v.record(v.string(), v.unknown()), json) ? json[active.key] : undefined;
      const place = typeof folder === 'string' ? adoptedPath(workspace, folder) : undefined;
      return place && isFolder(confine(workspace, place)) ? [place] : [];
    }),
  );
}

function candidateAt(workspace: Workspace, file: string): Candidate[] {
  const imported = isFolder(file) ? undefined : readImportFile(workspace, file);
  if (imported) {
    const { path: link, tool, tickets } = imported;
    return [{ path: link, kind: 'tickets', dialect: 'import', count: tickets.length, tool, importable: true }];
  }
  const feature = isSmall(file) ? inspectFeature(workspace, file) : undefined;
  const [tickets] = feature?.parts ?? [];
  // Any design note has numbered headings. A plan shows a status, or ids and no doubt.
  const isPlan =
    tickets?.kind === 'tickets' &&
    tickets.records.some(
      (record) => tickets.problems.length === 0 || ('status' in record && record.status !== 'unknown'),
    );
  // A feature's folder may not have its tasks yet.
  if (!feature || !(isPlan || (isFolder(file) && tickets?.kind !== 'tickets'))) return [];
  const { path: link, tool, name } = feature;
  const { dialect, count } = isPlan ? tickets : { dialect: 'none yet', count: 0 };
  return [{ path: link, kind: 'tickets', dialect, count, tool, name }];
}

function questionTable(workspace: Workspace, file: string): Candidate[] {
  const { questions, mistakes } = questionsIn(workspace, confineDocument(workspace, file));
  const found = { path: projectPath(workspace, file), kind: 'questions', dialect: 'table', count: questions.length };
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
