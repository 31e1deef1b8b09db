import fs from 'node:fs';
import { shortHash } from '../../core/text';
import { readJson, relativePath, writeJson } from '../files/disk';
import type { Workspace } from '../workspace';
import { statePath, writableStatePath } from './folder';

/** What the person has chosen for one checkout. Worktrees that share a store each have their own. */
export interface CheckoutChoices {
  readonly defaultSession?: string | undefined;
  /** Agents whose setup was offered here and declined. */
  readonly declinedSetup?: readonly string[];
  /** The question whether the store is to be committed has been answered. */
  readonly askedAboutGit?: boolean;
}

/** Relative to the root, so that the choices survive a move of the project. */
const fileOf = ({ root, tree }: Workspace): string[] => [
  'checkouts',
  `${root === tree ? 'main' : shortHash(relativePath(root, tree))}.json`,
];

export const readChoices = (workspace: Workspace): CheckoutChoices =>
  readJson(statePath(workspace, ...fileOf(workspace))) ?? {};

export function recordChoices(workspace: Workspace, choices: CheckoutChoices): void {
  writeJson(writableStatePath(workspace, ...fileOf(workspace)), { ...readChoices(workspace), ...choices });
}

/** A pause holds for every checkout that shares the store. */
export const isPaused = (workspace: Workspace): boolean => fs.existsSync(statePath(workspace, 'paused'));

export function setPaused(workspace: Workspace, paused: boolean): void {
  const file = writableStatePath(workspace, 'paused');
  if (paused) fs.writeFileSync(file, '');
  else fs.rmSync(file, { force: true });
}
