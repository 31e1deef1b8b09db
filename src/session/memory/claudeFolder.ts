import fs from 'node:fs';
import path from 'node:path';
import { realPath } from '../../store/files/disk';
import { findCheckout } from '../../store/git/checkout';
import type { Workspace } from '../../store/workspace';

/** Claude Code cuts a longer folder name here, and adds a hash. */
const NAME_LENGTH = 200;

function folderName(project: string): string {
  const name = project.replace(/[^a-zA-Z\d]/g, '-');
  if (name.length <= NAME_LENGTH) return name;
  let hash = 0;
  for (let index = 0; index < project.length; index++) hash = (Math.imul(hash, 31) + project.charCodeAt(index)) | 0;
  return `${name.slice(0, NAME_LENGTH)}-${Math.abs(hash).toString(36)}`;
}

/** Where Claude Code keeps what it knows of a folder. A Korean name on macOS may be decomposed for us and not for it. */
export function claudeProjectFolder(claudeHome: string, project: string): string {
  const inForm = (form: string): string => path.join(claudeHome, 'projects', folderName(project.normalize(form)));
  return ['NFC', 'NFD'].map(inForm).find((folder) => fs.existsSync(folder)) ?? inForm('NFC');
}

/** Claude Code's auto-memory, which it keeps by repository. It is the one place outside the project that the store uses. */
export function claudeMemoryFolder({ root }: Workspace): string {
  const checkout = findCheckout(root);
  const home = process.env.CLAUDE_CONFIG_DIR ?? path.join(process.getBuiltinModule('node:os').homedir(), '.claude');
  return realPath(path.join(claudeProjectFolder(home, checkout?.main ?? checkout?.top ?? root), 'memory'));
}
