import { scan } from '../../core/markdown/page';
import { messageOf, Refusal } from '../../core/refusal';
import { FileCache } from '../cache/file';
import { errorCode, relativePath } from '../files/disk';
import { problemsIn, type Problem } from '../problem';
import { confineDocument, type Workspace } from '../workspace';

export interface FileReading<T> {
  /** Relative to the workspace's root. */
  readonly file: string;
  /** Missing where the file is, or where it could not be read, which `problems` then explains. */
  readonly value?: T;
  readonly problems: readonly Problem[];
}

export const PAGES = new FileCache(scan);
export const TEXTS = new FileCache((text) => text);

/** Never throws for the file's sake: one unreadable file must not take the session with it. */
export function readStoreFile<T>(workspace: Workspace, path: string, cache: FileCache<T>): FileReading<T> {
  const file = relativePath(workspace.root, path);
  try {
    const parsed = cache.read(workspace, confineDocument(workspace, path));
    return parsed ? { file, value: parsed.value, problems: problemsIn(file, [parsed.fault]) } : { file, problems: [] };
  } catch (error) {
    if (!(error instanceof Refusal) && errorCode(error) === undefined) throw error;
    return { file, problems: [{ file, line: 1, message: messageOf(error).replace('\n', ' ') }] };
  }
}
