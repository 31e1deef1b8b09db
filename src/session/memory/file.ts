import path from 'node:path';
import type { Draft, Named, Patch } from '../../core/documents/dialect';
import { findRecord, readDocument, type Document } from '../../core/documents/document';
import { addRecord, newId, type Edited } from '../../core/documents/editing';
import { changeLesson, MEMORY, memoryLanguage, withSection } from '../../core/documents/memory';
import { MEMORY_FILE, type LessonEntry } from '../../core/documents/memory/lesson';
import type { Language } from '../../core/documents/words';
import { FileCache } from '../../store/cache/file';
import { readWithSnapshot } from '../../store/cache/snapshots';
import type { Loaded, Stored } from '../../store/documents/load';
import { readStoreFile } from '../../store/documents/readFile';
import { realPath, relativePath } from '../../store/files/disk';
import { updateFile } from '../../store/files/write';
import { historyOf } from '../../store/history/folder';
import { onceUsedIn } from '../../store/history/removedIds';
import { problemsIn } from '../../store/problem';
import { confineDocument, type Workspace } from '../../store/workspace';

export type Lesson = Stored<LessonEntry>;
export type Memory = Document<LessonEntry>;

const MEMORIES = new FileCache<Memory>((text, source) => readWithSnapshot(MEMORY, text, source));

export const memoryFile = ({ storeDir }: Workspace): string => path.join(storeDir, MEMORY_FILE);

export function loadMemory(workspace: Workspace): Loaded<Lesson> & { readonly file: string } {
  const { file, value, problems: unread } = readStoreFile(workspace, memoryFile(workspace), MEMORIES);
  const records = value?.records.map((lesson) => ({ ...lesson, file })) ?? [];
  const problems = [...unread, ...problemsIn(file, value?.problems ?? [])];
  return { file, records, problems, unreadable: records.length === 0 && problems.length > 0 };
}

export const findLesson = <L extends Named<LessonEntry>>(lessons: readonly L[], id: string): L =>
  findRecord(MEMORY, lessons, id);

/** One locked write. `edit` may be run more than once, and a missing file is made only if it changes something. */
export function editMemory<T>(
  workspace: Workspace,
  edit: (memory: Memory, language: Language) => { readonly document: Memory; readonly result: T },
): Promise<T> {
  const { language } = workspace.settings;
  return updateFile(confineDocument(workspace, memoryFile(workspace)), (text) => {
    const before = readDocument(MEMORY, text?.trim() ? text : MEMORY.template(language));
    const { document, result } = edit(before, memoryLanguage(before.page, language));
    return { text: document === before ? undefined : document.page.text, result };
  });
}

export function withProposal(
  workspace: Workspace,
  memory: Memory,
  draft: Draft<LessonEntry>,
  language: Language,
): Edited<LessonEntry> {
  const wasUsed = onceUsedIn(historyOf(workspace), relativePath(workspace.root, realPath(memoryFile(workspace))));
  return addRecord(withSection(memory, 'proposed', language), { ...draft, id: newId(memory, wasUsed) }, language);
}

export const stored = (workspace: Workspace, lesson: Named<LessonEntry>): Lesson => ({
  ...lesson,
  file: relativePath(workspace.root, memoryFile(workspace)),
});

export function changeInMemory(
  workspace: Workspace,
  id: string,
  patchOf: (lesson: Named<LessonEntry>) => Patch<LessonEntry>,
) {
  return editMemory(workspace, (memory, language) => {
    const lesson = findLesson(memory.records, id);
    const { document, record } = changeLesson(memory, lesson, patchOf(lesson), language);
    return { document, result: stored(workspace, record) };
  });
}
