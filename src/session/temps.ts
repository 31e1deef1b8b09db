import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, replaceFile } from '../store/files/disk';
import { TEMPS_FOLDER } from '../store/layout';
import type { Session } from '../store/sessions';
import { confine } from '../store/workspace';

/** The session's folder for raw output, made if it is missing. It ignores itself in git. */
export function tempsFolder({ workspace, dir }: Session): string {
  const folder = confine(workspace, path.join(dir, TEMPS_FOLDER));
  makeFolder(folder);
  if (!fs.existsSync(path.join(folder, '.gitignore'))) replaceFile(path.join(folder, '.gitignore'), '*\n');
  return folder;
}
