import * as vscode from 'vscode';
import { findAction, runAction } from '../../actions';
import { messageOf, Refusal } from '../../core/refusal';
import { findSession } from '../../store/sessions';
import { PERSON } from '../../store/state/conversations';
import type { Project } from './project';
import type { Projects } from './projects';
import { saveDrafts } from './saveDrafts';
import { requireTrust } from './trust';

export interface ActionTarget {
  readonly project: Project;
  readonly session?: string | undefined;
}

/** Runs actions as the person. Every write of the editor passes through here. */
export class Actions {
  constructor(
    private readonly projects: Projects,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async run(name: string, input: unknown, { project, session }: ActionTarget): Promise<unknown> {
    const action = findAction(name);
    if (!action) throw new Refusal('usage', vscode.l10n.t('There is no action "{0}".', name));
    const { workspace } = project;
    const call = () => runAction(action, input, { workspace, session, caller: PERSON });
    if (action.effect === 'read') return call();

    requireTrust();
    const existing = session === undefined ? undefined : findSession(workspace, session);
    if (existing) await saveDrafts(existing, name);
    try {
      const result = await call();
      this.log.info(`${name} in ${project.name}/${session ?? ''}`);
      const sessions = session === undefined ? [] : [session];
      this.projects.announce(project, { files: [], sessions, state: true, everything: !existing });
      return result;
    } catch (error) {
      this.log.warn(`${name}: ${messageOf(error)}`);
      throw error;
    }
  }
}
