import fs from 'node:fs';
import { isInside, realPath } from '../store/files/disk';
import { readBindingCopy } from '../store/state/bindingCopy';
import { STATE, type ConversationRef } from '../store/state/files';
import { findWorkspace, hasStore, type WorkspaceOptions, type Workspace } from '../store/workspace';

/**
 * The project of a conversation's call: that of its folder, unless the conversation is bound in another and has only gone into a
 * nested clone or a folder with no store. `undefined` where Carryover is not in use.
 */
export function projectOf(cwd: string, caller: ConversationRef, options: WorkspaceOptions): Workspace | undefined {
  const here = findWorkspace(cwd, options);
  const isUsed = hasStore(here);
  if (isUsed && STATE.binding(here, caller).exists()) return here;
  const copy = readBindingCopy(here, caller);
  if (copy?.root === here.root) return here;
  const isAway = copy && fs.existsSync(copy.tree) && (!isUsed || isInside(copy.tree, realPath(cwd)));
  return isAway ? findWorkspace(copy.tree, { ...options, newStoreAt: 'folder' }) : isUsed ? here : undefined;
}
