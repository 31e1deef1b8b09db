import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { readIfPresent, replaceFile } from '../files/disk';
import { LOCAL_FOLDER } from '../layout';
import { confine, type Workspace } from '../workspace';
import { markAsMadeHere, stateFolder } from './origin';

const STATE_VERSION = 1;

/** Each name is one file's or folder's. A hook asks for dozens of paths, for which `path.join` is too slow. */
export const statePath = (workspace: Workspace, ...names: string[]): string =>
  [stateFolder(workspace), ...names].join(path.sep);

const prepared = new WeakSet<Workspace>();

/** Makes the local folder, which ignores itself in git. State that a later release wrote is never written over. */
export function prepareState(workspace: Workspace): void {
  if (prepared.has(workspace)) return;
  makeStateFolder(workspace);
  // A hook lives for milliseconds, and writes several files. The editor outlives many a `git clean`.
  if (workspace.neverWaits) prepared.add(workspace);
}

function makeStateFolder(workspace: Workspace): void {
  const versionFile = confine(workspace, statePath(workspace, 'version'));
  const version = readIfPresent(versionFile);
  if (Number(version) > STATE_VERSION) {
    throw new Refusal(
      'unreadable',
      `${statePath(workspace)} has format version ${Number(version)}, and this Carryover knows only ${STATE_VERSION}.`,
      'Update Carryover.',
    );
  }
  const ignoreFile = path.join(workspace.storeDir, LOCAL_FOLDER, '.gitignore');
  if (!fs.existsSync(ignoreFile)) replaceFile(ignoreFile, '*\n');
  if (version !== undefined) return;
  const isFirst = !fs.existsSync(path.join(workspace.storeDir, LOCAL_FOLDER, 'state'));
  replaceFile(versionFile, `${STATE_VERSION}\n`);
  if (isFirst) markAsMadeHere(workspace);
}
