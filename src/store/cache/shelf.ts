import fs from 'node:fs';
import path from 'node:path';
import { BUILD } from '../../core/version';
import { replaceFile } from '../files/disk';
import { LOCAL_FOLDER } from '../layout';
import { prepareState } from '../state/folder';
import { confine, type Workspace } from '../workspace';

/** V8 holds Korean text in this form already, so reading and writing it is a plain copy. */
const ENCODING = 'utf16le';

const fileOf = ({ storeDir }: Workspace, name: string): string => path.join(storeDir, LOCAL_FOLDER, 'cache', name);

/** A cache that was copied with the project, or made by another release, is not ours. */
const ownerOf = ({ storeDir }: Workspace): string => `${BUILD} ${storeDir}`;

/** What was put in the store's cache folder under this name. One that is missing or damaged counts as never written. */
export function takeFromShelf(workspace: Workspace, name: string): unknown {
  try {
    const [owner, value] = JSON.parse(fs.readFileSync(fileOf(workspace, name)).toString(ENCODING)) as unknown[];
    return owner === ownerOf(workspace) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function putOnShelf(workspace: Workspace, name: string, value: unknown): void {
  try {
    prepareState(workspace);
    const bytes = Buffer.from(JSON.stringify([ownerOf(workspace), value]), ENCODING);
    replaceFile(confine(workspace, fileOf(workspace, name)), bytes);
  } catch {
    // A cache that cannot be written costs only time.
  }
}

/** To parse a few records again at each call costs less than to write out all the others. A small store has no such cache. */
export const isWorthShelving = (missed: number, total: number): boolean => missed > 10 + total / 200;
