import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { isPaused } from '../../store/state/checkout';
import { hasStore } from '../../store/workspace';
import type { Projects } from '../projects/projects';
import type { Services } from '../services';

/** In any project of the window, so that a pause is never out of sight. */
export const isAnyPaused = (projects: Projects): boolean => projects.all().some(({ workspace }) => isPaused(workspace));

/** Silences the hook, or lets it speak again, in every project of the window. */
export async function switchHooks({ projects, actions }: Services, action: 'pause' | 'resume'): Promise<void> {
  const withStore = projects.all().filter(({ workspace }) => hasStore(workspace));
  if (withStore.length === 0)
    throw new Refusal('no-session', vscode.l10n.t('There is no session here, so Carryover is already silent.'));
  for (const project of withStore) await actions.call(action, {}, { project });
}
