import path from 'node:path';
import { FileCache } from '../cache/file';
import { FolderCache } from '../cache/folder';
import { ifPossible, namesIn, relativePath } from '../files/disk';
import type { Workspace } from '../workspace';
import { readStoreFile, type FileReading } from './readFile';

/** Reads as `readStoreFile` does, for a caller that wants most files of a detail folder. Values must be plain data. */
export function folderReader<T>(
  name: string,
  parse: (text: string) => T,
): (workspace: Workspace, folder: string, bounds?: Workspace) => (file: string) => FileReading<T> {
  const [together, singly] = [new FolderCache(name, (text) => JSON.stringify(parse(text))), new FileCache(parse)];
  return (workspace, folder, bounds = workspace) => {
    let names: string[] = [];
    ifPossible(() => (names = namesIn(folder)));
    const extracts = together.read(workspace, folder, names, bounds);
    const places = new Map(names.map((fileName, at) => [fileName, at]));
    const [inFolder, relative] = [folder + path.sep, relativePath(bounds.root, folder)];
    return (file) => {
      const fileName = file.startsWith(inFolder) ? file.slice(inFolder.length) : '';
      const extract = extracts[places.get(fileName) ?? -1];
      return extract === undefined
        ? readStoreFile(bounds, file, singly)
        : { file: `${relative}/${fileName}`, value: JSON.parse(extract) as T, problems: [] };
    };
  };
}
