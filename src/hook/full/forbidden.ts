import fs from 'node:fs';
import path from 'node:path';
import { covers } from '../../core/globs';
import { storeTest } from '../../session/gates/storeFiles';
import type { Changed } from '../../store/files/changedSince';
import { findCheckout } from '../../store/git/checkout';
import { WorkTree } from '../../store/git/workTree';
import type { Situation } from '../situation';

/**
 * Of the forbidden files that were touched, those that really differ from what is committed. Build output that git
 * ignores does not count, unless the plan names the very file, as it may `.env`.
 */
export function forbiddenChanges(
  { session }: Situation,
  globs: readonly string[],
  { files, folders }: Changed,
): string[] {
  const { tree } = session.workspace;
  const isForbidden = (file: string): boolean => globs.some((glob) => covers(glob, file));
  const isStore = storeTest(session.workspace);
  const git = findCheckout(tree) && new WorkTree(tree);
  const status = git?.status([]);
  if (!status) return (files.length > 0 ? files : folders.filter(isForbidden)).filter((file) => !isStore(file));

  const exists = (name: string): boolean => fs.existsSync(path.join(tree, name));
  const nearestFolder = (name: string): string => (exists(name) ? name : nearestFolder(path.posix.dirname(name)));
  const wasRemoved = (file: string): boolean => !exists(file) && folders.includes(nearestFolder(file));
  const touched = new Set(files.map((file) => file.normalize('NFC')));
  const uncommitted = [...status.staged, ...status.unstaged].filter(
    (file) => isForbidden(file) && (touched.has(file.normalize('NFC')) || wasRemoved(file)),
  );
  const untracked = files.filter((file) => globs.includes(file) && git?.index()?.headOf(file) === undefined);
  return [...new Set([...uncommitted, ...untracked])].filter((file) => !isStore(file));
}
