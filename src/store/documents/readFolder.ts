import path from 'node:path';
import { FolderCache } from '../cache/folder';
import { FileCache } from '../files/cache';
import { relativePath } from '../files/disk';
import type { Workspace } from '../workspace';
import { readStoreFile, type FileReading } from './readFile';

/** Reads as `readStoreFile` does, for a caller that wants most files of the given detail folders. */
export function folderReader<T>(
  name: string,
  parse: (text: string) => T,
): (workspace: Workspace, ...folders: string[]) => (file: string) => FileReading<T> {
  const [together, singly] = [new FolderCache(name, parse), new FileCache(parse)];
  return (workspace, ...folders) => {
    const read = new Map(
      folders.map((folder) => [
        folder,
        { relative: relativePath(workspace.root, folder), values: together.read(workspace, folder) },
      ]),
    );
    return (file) => {
      const cut = file.lastIndexOf(path.sep);
      const folder = read.get(file.slice(0, cut));
      const fileName = file.slice(cut + 1);
      const value = folder?.values.get(fileName);
      return folder && value !== undefined
        ? { file: `${folder.relative}/${fileName}`, value, problems: [] }
        : readStoreFile(workspace, file, singly);
    };
  };
}
