import path from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { namesIn, statOf } from '../../store/files/disk';
import { updateFile } from '../../store/files/write';
import { isSessionFolder, TEMPS_FOLDER } from '../../store/layout';
import { SETTINGS_FILE } from '../../store/settings';
import { confine, hasStore, type Workspace } from '../../store/workspace';

export const SESSION_FOLDERS = ['tickets', 'decisions', 'logs', TEMPS_FOLDER];

const othersIn = (folder: string, isOurs: (name: string) => boolean): string[] =>
  namesIn(folder).filter((name) => !name.startsWith('.') && !/\.md$/i.test(name) && !isOurs(name));

/** What the project itself keeps in a folder that is no session, such as the `store/modules/` of a web app. */
export const projectFilesInFolder = (folder: string): string[] =>
  isSessionFolder(folder) ? [] : othersIn(folder, (name) => SESSION_FOLDERS.includes(name));

/** What the project itself keeps in the store's folder, such as `index.js`. */
export const projectFilesInStore = ({ storeDir }: Workspace): string[] =>
  othersIn(storeDir, (name) => {
    const entry = path.join(storeDir, name);
    return statOf(entry)?.isDirectory() === true && projectFilesInFolder(entry).length === 0;
  });

/** A free folder to offer, where the store is yet to be made and the project uses its place. */
export function betterStoreFolder(workspace: Workspace): string | undefined {
  if (hasStore(workspace) || projectFilesInStore(workspace).length === 0) return undefined;
  return ['carryover', 'carryover-store'].find((name) => !statOf(path.join(workspace.root, name)));
}

export const setStoreFolder = (workspace: Workspace, folder: string): Promise<void> =>
  updateFile(confine(workspace, path.join(workspace.root, SETTINGS_FILE)), (text = '{}\n') => ({
    text: applyEdits(text, modify(text, ['store'], folder, { formattingOptions: { insertSpaces: true, tabSize: 2 } })),
    result: undefined,
  }));
