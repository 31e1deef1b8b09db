import * as vscode from 'vscode';
import { findSession, requireSession } from '../../store/sessions';
import type { InSession } from '../projects/owner';
import type { Reveal, Services } from '../services';
import { askSessionName, pickSession, projectsNamed, type SessionChoice } from '../ui/pickSession';
import { askAboutStore } from './storeChoice';

/** `undefined` is a cancel, and an empty answer is no goal. */
export function askGoal({ project, id }: SessionChoice, title: string): Thenable<string | undefined> {
  if (findSession(project.workspace, id)) return Promise.resolve('');
  return vscode.window.showInputBox({
    title,
    prompt: vscode.l10n.t('What is the goal? It opens every briefing. Leave it empty to write it later.'),
    ignoreFocusOut: true,
  });
}

/** Makes the session if it is missing, and selects it. */
export async function openSession(
  { actions, projects }: Services,
  { project, id }: SessionChoice,
  goal = '',
): Promise<InSession> {
  if (!findSession(project.workspace, id)) await actions.call('session new', { id, goal }, { project });
  projects.select(project, id);
  return { project, session: requireSession(project.workspace, id) };
}

/** `undefined` where the person cancels. */
export async function makeSession(services: Services, title: string, project?: string) {
  const choice = await askSessionName(projectsNamed(services.projects, project), title);
  const goal = choice && (await askGoal(choice, title));
  if (!choice || goal === undefined || !(await askAboutStore(services.projects, choice.project))) return undefined;
  return openSession(services, choice, goal);
}

export async function newSession(services: Services, reveal: Reveal, project?: string): Promise<void> {
  const place = await makeSession(services, vscode.l10n.t('New Session'), project);
  if (place) await reveal(place, {});
}

export async function selectSession(services: Services, reveal: Reveal): Promise<void> {
  const { projects } = services;
  if (!projects.selection()?.session) {
    await vscode.commands.executeCommand('workbench.view.extension.carryover');
    return;
  }
  const choice = await pickSession(projects, projects.all(), { title: vscode.l10n.t('Select Session'), orNew: false });
  if (choice)
    await reveal({ project: choice.project, session: requireSession(choice.project.workspace, choice.id) }, {});
}
