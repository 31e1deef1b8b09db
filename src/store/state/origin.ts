import path from 'node:path';
import { shortHash } from '../../core/text';
import { ifPossible, readIfPresent, replaceFile, statOf } from '../files/disk';
import { findCheckout, runGit } from '../git/checkout';
import { LOCAL_FOLDER } from '../layout';
import { confine, type Workspace } from '../workspace';

// State that came with a clone is somebody else's: their bindings, their pause, their words. It is left alone, and this
// checkout keeps its own in a folder below it. Git is asked only once: a mark then says that the state was made here.

const localFolder = ({ storeDir }: Workspace): string => path.join(storeDir, LOCAL_FOLDER);
const markFile = (workspace: Workspace): string => path.join(localFolder(workspace), 'cache', 'made-here');

/** No copy of the folder has the same. */
function identityOf(workspace: Workspace): string | undefined {
  const stats = statOf(localFolder(workspace));
  return stats && shortHash(`${stats.ino} ${workspace.storeDir}`);
}

/** A pull that brings somebody's state writes over the version file too. */
const markOf = (workspace: Workspace, identity = identityOf(workspace)): string =>
  [identity, statOf(path.join(localFolder(workspace), 'state', 'version'))?.ctimeMs].join();

export function markAsMadeHere(workspace: Workspace): void {
  ifPossible(() => replaceFile(confine(workspace, markFile(workspace)), markOf(workspace)));
}

/** `undefined` where git cannot say, as in a workspace that is not trusted. */
export function isStateCommitted(workspace: Workspace): boolean | undefined {
  if (!statOf(localFolder(workspace)) || !findCheckout(workspace.root)) return false;
  const files = runGit(localFolder(workspace), ['ls-files', 'state']);
  return files === undefined ? undefined : files !== '';
}

function findStateFolder(workspace: Workspace): string {
  const [usual, identity] = [path.join(localFolder(workspace), 'state'), identityOf(workspace)];
  if (!identity || readIfPresent(markFile(workspace)) === markOf(workspace, identity) || !statOf(usual)) return usual;
  const own = path.join(usual, `here-${identity}`);
  const isForeign = statOf(own) !== undefined || isStateCommitted(workspace);
  if (isForeign === false) markAsMadeHere(workspace);
  return isForeign ? own : usual;
}

const folders = new WeakMap<Workspace['settings'], string>();

/** The folder of this checkout's own state. It is looked for once each time that the workspace is. */
export function stateFolder(workspace: Workspace): string {
  const folder = folders.get(workspace.settings) ?? findStateFolder(workspace);
  folders.set(workspace.settings, folder);
  return folder;
}
