import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { sessionIdFault } from '../../core/sessionId';
import { readerOf } from '../../session/reader';
import { findSession } from '../../store/sessions';
import type { Project } from '../projects/project';
import type { Projects } from '../projects/projects';
import { isArchived, sessionsByActivity } from '../projects/selection';
import { clip, plain } from './text';

/** A session that may not exist yet. */
export interface SessionChoice {
  readonly project: Project;
  readonly id: string;
}

type Item = vscode.QuickPickItem & { readonly project?: Project; readonly id?: string };

/** The project that a command's argument names, else all of the window's. */
export function projectsNamed(projects: Projects, id?: string): readonly [Project, ...Project[]] {
  const [first, ...rest] = projects.all().filter((project) => id === undefined || project.id === id);
  if (first) return [first, ...rest];
  throw new Refusal('not-found', projects.faults()[0]?.message ?? vscode.l10n.t('Open a project folder first.'));
}

export async function pickProject(among: readonly Project[], title: string): Promise<Project | undefined> {
  if (among.length === 1) return among[0];
  const items = among.map((project) => ({ label: plain(project.name), description: plain(project.id), project }));
  return (await vscode.window.showQuickPick(items, { title, placeHolder: vscode.l10n.t('Which project?') }))?.project;
}

const nameFault = (name: string): string | undefined =>
  sessionIdFault(name) &&
  vscode.l10n.t('A session is a folder, and this cannot name one. Use letters, digits and hyphens.');

const takenFault = ({ workspace }: Project, name: string): string | undefined =>
  findSession(workspace, name) && plain(vscode.l10n.t('There is already a session "{0}". Choose another name.', name));

export async function askSessionName(among: readonly Project[], title: string): Promise<SessionChoice | undefined> {
  const project = await pickProject(among, title);
  const id =
    project &&
    (await vscode.window.showInputBox({
      title,
      prompt: vscode.l10n.t('Name the session: one line of work, for hours or weeks.'),
      placeHolder: 'login-jwt',
      ignoreFocusOut: true,
      validateInput: (name) => nameFault(name.trim()) ?? takenFault(project, name.trim()),
    }));
  return project && id ? { project, id: id.trim().normalize('NFC') } : undefined;
}

/** With `orNew`, typing a name that no session has offers to make it. */
export async function pickSession(
  projects: Projects,
  among: readonly Project[],
  { title, orNew }: { title: string; orNew: boolean },
): Promise<SessionChoice | undefined> {
  const existing = among.flatMap((project) => itemsOf(project, among.length > 1));
  if (existing.length === 0 && orNew) return askSessionName(among, title);

  const newItems = (typed: string): Item[] => {
    const id = typed.trim().normalize('NFC');
    if (nameFault(id)) return [{ label: `$(add) ${vscode.l10n.t('New Session…')}`, alwaysShow: true }];
    return among
      .filter((project) => !existing.some((item) => item.project === project && item.id === id))
      .map((project) => ({
        label: `$(add) ${plain(vscode.l10n.t('New session "{0}"', id))}`,
        description: among.length > 1 ? plain(project.name) : '',
        alwaysShow: true,
        project,
        id,
      }));
  };

  const picker = vscode.window.createQuickPick<Item>();
  /** Until the list has caught up with the typing. */
  let meant: Item | undefined;
  const fill = (typed: string): void => {
    const offers = orNew ? newItems(typed) : [];
    picker.items = [...existing, ...offers];
    // Enter takes the name as it was typed, and not a longer one that begins with it.
    const name = typed.trim().normalize('NFC');
    meant = existing.find(({ id }) => id === name) ?? offers.find(({ id }) => id === name);
    if (meant) picker.activeItems = [meant];
  };
  picker.title = title;
  picker.placeholder = orNew ? vscode.l10n.t('Pick a session, or type a new name') : vscode.l10n.t('Pick a session');
  fill('');
  const selected = projects.selection();
  picker.activeItems = existing.filter(
    ({ project, id }) => project === selected?.project && id === selected?.session?.id,
  );
  const item = await new Promise<Item | undefined>((resolve) => {
    picker.onDidChangeValue(fill);
    picker.onDidAccept(() => resolve(meant ?? picker.selectedItems[0]));
    picker.onDidChangeActive(([active]) => active === meant && (meant = undefined));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  });
  picker.dispose();
  if (!item) return undefined;
  return item.project && item.id ? { project: item.project, id: item.id } : askSessionName(among, title);
}

function itemsOf(project: Project, nameProject: boolean): Item[] {
  return sessionsByActivity(project).map((session) => ({
    label: plain(session.id),
    description: plain(
      [nameProject && project.name, isArchived(session) && vscode.l10n.t('Archived')].filter(Boolean).join(' · '),
    ),
    detail: plain(clip(readerOf(session).plan().plan.goal, 200)),
    project,
    id: session.id,
  }));
}
