import path from 'node:path';
import { shortHash } from '../../core/text';
import { ifPossible, readIfPresent, replaceFile, statOf } from '../files/disk';
import { findCheckout } from '../git/checkout';
import { trackedFiles } from '../git/files';
import { LOCAL_FOLDER } from '../layout';
import { confine, type Workspace } from '../workspace';

// State that came with a clone is somebody else's: their bindings, their pause, their words. It is left alone, and this
// checkout keeps its own in a folder below it. Git is asked only once: a stamp then says that the state was made here.

const localFolder = ({ storeDir }: Workspace): string => path.join(storeDir, LOCAL_FOLDER);
const stampFile = (workspace: Workspace): string => path.join(localFolder(workspace), 'cache', 'made-here');

/** No copy of the folder has the same. */
function stampOf(workspace: Workspace): string | undefined {
  const stats = statOf(localFolder(workspace));
  return stats && shortHash(`${stats.ino} ${workspace.storeDir}`);
}

export function stampState(workspace: Workspace): void {
  ifPossible(() => replaceFile(confine(workspace, stampFile(workspace)), stampOf(workspace) ?? ''));
}

export const committedState = (workspace: Workspace): string[] =>
  statOf(localFolder(workspace)) && findCheckout(workspace.root) ? trackedFiles(localFolder(workspace), ['state']) : [];

function findStateFolder(workspace: Workspace): string {
  const [usual, stamp] = [path.join(localFolder(workspace), 'state'), stampOf(workspace)];
  if (stamp === undefined || readIfPresent(stampFile(workspace)) === stamp || !statOf(usual)) return usual;
  const own = path.join(usual, `here-${stamp}`);
  if (statOf(own) || committedState(workspace).length > 0) return own;
  stampState(workspace);
  return usual;
}

const folders = new WeakMap<Workspace['settings'], string>();

/** The folder of this checkout's own state. It is looked for once each time that the workspace is. */
export function stateFolder(workspace: Workspace): string {
  const folder = folders.get(workspace.settings) ?? findStateFolder(workspace);
  folders.set(workspace.settings, folder);
  return folder;
}
