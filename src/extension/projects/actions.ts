import * as vscode from 'vscode';
import { findAction, type ActionInput, type ActionName, type ActionOutput } from '../../actions';
import type { Host } from '../../actions/context';
import { runAction } from '../../actions/run';
import { messageOf, Refusal } from '../../core/refusal';
import type { Keeping } from '../../session/history/keep';
import { findSession } from '../../store/sessions';
import { PERSON } from '../../store/state/conversations';
import { editorEnvironment } from './host';
import type { Project } from './project';
import type { Projects } from './projects';
import { saveDrafts } from './saveDrafts';
import { requireTrust } from './trust';

export interface ActionTarget {
  readonly project: Project;
  readonly session?: string | undefined;
}

/** Runs actions as the person. */
export class Actions {
  constructor(
    private readonly projects: Projects,
    private readonly host: Host,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** As `run`, where the name is known when compiling. */
  call<Name extends ActionName>(name: Name, input: ActionInput<Name>, target: ActionTarget) {
    return this.run(name, input, target) as Promise<ActionOutput<Name>>;
  }

  /** The action checks its own input, which may come from a webview. */
  async run(
    name: string,
    input: unknown,
    { project, session }: ActionTarget,
    onKept?: Keeping['onKept'],
  ): Promise<unknown> {
    const action = findAction(name);
    if (!action) throw new Refusal('usage', vscode.l10n.t('There is no action "{0}".', name));
    const { workspace } = project;
    const request = {
      workspace,
      caller: PERSON,
      sessionId: session,
      cwd: workspace.tree,
      env: editorEnvironment(),
      host: this.host,
    };
    if (action.effect === 'read') return runAction(action, input, request);

    requireTrust();
    const written = name.startsWith('session ') ? idIn(input) : session;
    const existing = written === undefined ? undefined : findSession(workspace, written);
    try {
      if (existing) await saveDrafts(existing, name);
      const result = await runAction(action, input, request, onKept);
      this.log.info(`Ran "${name}" in ${[project.name, written].filter(Boolean).join('/')}`);
      const sessions = existing ? [existing.id] : [];
      this.projects.announce(project, {
        files: [],
        sessions,
        state: true,
        everything: !existing || name === 'restore',
      });
      return result;
    } catch (error) {
      this.log.warn(`${name}: ${messageOf(error)}`);
      throw error;
    }
  }
}

function idIn(input: unknown): string | undefined {
  const { id } = (input ?? {}) as { id?: unknown };
  return typeof id === 'string' ? id : undefined;
}
