import fs from 'node:fs';
import path from 'node:path';
import { MEMORY_FILE } from '../../core/documents/memory/lesson';
import { RETRO_FILE } from '../../core/documents/questions/schema';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { Refusal } from '../../core/refusal';
import { locateDocument, locateLogs, locateQuestions } from '../../store/documents/locate';
import { recordFoldersOf } from '../../store/documents/recordFiles';
import { isInside, readIfPresent, realPath, relativePath, statOf } from '../../store/files/disk';
import type { KeptFile, KeptFiles } from '../../store/history/keep';
import { planFile, TEMPS_FOLDER } from '../../store/layout';
import { listSessions, type Session } from '../../store/sessions';
import { confine, confineDocument, type Workspace } from '../../store/workspace';
import { isSomebodysHandoff } from '../handoff/files';
import { GENERATED_FILES, isGenerated } from '../handoff/generated';

/** It can be made again, and would crowd the history. */
function isGeneratedFile(workspace: Workspace, file: string): boolean {
  const name = file.slice(file.lastIndexOf(path.sep) + 1);
  if (name === RETRO_FILE) return isGenerated(name, readIfPresent(file) ?? '');
  return GENERATED_FILES.includes(name) && !isSomebodysHandoff(workspace, file);
}

/** It follows no link. */
export function markdownIn(folder: string, depth: number, isPassedOver?: (folder: string) => boolean): string[] {
  const entries =
    !isPassedOver?.(folder) && statOf(folder)?.isDirectory() ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => {
    const file = folder + path.sep + entry.name;
    if (entry.isFile()) return /\.md$/i.test(entry.name) ? [file] : [];
    const isOpen = entry.isDirectory() && entry.name !== TEMPS_FOLDER && !entry.name.startsWith('.');
    return isOpen && depth > 0 ? markdownIn(file, depth - 1, isPassedOver) : [];
  });
}

/** A path that leaves the workspace is a problem that the reader reports. */
function ifAllowed(confined: () => string): string[] {
  try {
    return [confined()];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Real paths, each with its kind. A later entry says more than an earlier one for the same file. */
function filesOfSession(session: Session, isPassedOver: (folder: string) => boolean): [file: string, kind: string][] {
  const { workspace } = session;
  const dir = realPath(session.dir);
  const documents: [string, string][] = [
    [planFile(session), 'plan'],
    [locateQuestions(session), 'file'],
  ];
  const folders = [locateLogs(session)];
  for (const { kind } of DOCUMENT_TYPES) {
    const location = locateDocument(session, kind);
    const { file, adopted, folder } = location;
    // A plan that holds several kinds is kept as the first: its tickets.
    if (!folder && !documents.some(([other]) => other === file)) documents.push([file, kind]);
    if (adopted) folders.push(...(folder ? recordFoldersOf(location) : [path.join(path.dirname(file), kind)]));
  }
  const adopted = folders.flatMap((folder) => ifAllowed(() => confine(workspace, folder)));
  const loose = [
    ...markdownIn(dir, 2, isPassedOver).filter((file) => !isGeneratedFile(workspace, file)),
    ...adopted.flatMap((folder) => (isInside(dir, folder) ? [] : markdownIn(folder, 0, isPassedOver))),
  ];
  return [
    ...loose.map((file): [string, string] => [file, 'file']),
    ...documents.flatMap(([file, kind]) =>
      ifAllowed(() => confineDocument(workspace, file)).map((real): [string, string] => [real, kind]),
    ),
  ];
}

/** The Markdown of every session, wherever in the project it lies. Some of these files need not exist. */
export function keptFiles(
  workspace: Workspace,
  sessions = listSessions(workspace),
  isPassedOver?: (folder: string) => boolean,
): KeptFiles {
  const { root } = workspace;
  const store = realPath(workspace.storeDir);
  // Asked of every file, for which `path.relative` is too slow.
  const nameOf = (file: string): string =>
    file.startsWith(root + path.sep) ? file.slice(root.length + 1).replaceAll(path.sep, '/') : relativePath(root, file);
  const kept = new Map<string, KeptFile>();
  for (const memory of ifAllowed(() => confineDocument(workspace, path.join(store, MEMORY_FILE))))
    kept.set(relativePath(root, memory), { kind: 'memory' });
  for (const session of sessions)
    for (const [file, kind] of filesOfSession(session, (folder) => isPassedOver?.(nameOf(folder)) ?? false))
      kept.set(nameOf(file), { session: session.id, kind, adopted: !file.startsWith(store + path.sep) });
  return kept;
}
