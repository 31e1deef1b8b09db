import fs from 'node:fs';
import { dialectOf } from './dialects/index.js';
import { makeScratchFolder } from './scratch.js';

/**
 * Points an agent's HOME at the scripted model and trusts the given folders. It registers no hook and
 * approves no tool, and keeps what the files already hold. Returns the folder.
 */
export function createAgentHome({ agent, home = makeScratchFolder('home'), trustedFolders = [] }) {
  fs.mkdirSync(home, { recursive: true });
  dialectOf(agent).seedHome(
    home,
    trustedFolders.map((folder) => fs.realpathSync(folder)),
  );
  return home;
}
