import { Refusal } from '../../core/refusal';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { updateFile } from '../../store/files/write';
import { confineDocument, type Workspace } from '../../store/workspace';

/** Empty for a file that is missing or cannot be read: that is a problem of its own. */
export const textIn = (workspace: Workspace, file: string): string =>
  readStoreFile(workspace, file, PAGES).value?.text ?? '';

/** One locked write to a file that exists. */
export function rewrite(workspace: Workspace, file: string, change: (text: string) => string): Promise<void> {
  return updateFile(confineDocument(workspace, file), (text) => ({ text: text && change(text), result: undefined }));
}

/** Has links follow a file that was renamed. */
export async function replaceInFiles(
  workspace: Workspace,
  files: readonly string[],
  from: string,
  to: string,
): Promise<void> {
  for (const file of new Set(files))
    if (textIn(workspace, file).includes(from))
      await rewrite(workspace, file, (text) => text.replaceAll(from, () => to));
}

export const changedMeanwhile = (file: string): Refusal =>
  new Refusal('write-failed', `${file} changed while it was being mended.`, 'Run "carryover check --fix" again.');
