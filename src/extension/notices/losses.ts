import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { catchUp } from '../../session/history/keep';
import { alarmingLosses } from '../../session/history/losses';
import { LOCAL_FOLDER } from '../../store/layout';
import { listSessions } from '../../store/sessions';
import type { Project } from '../projects/project';
import type { Services } from '../services';
import { plain } from '../ui/text';

/** The board goes first, and git has time to finish. */
const DELAY_MS = 500;

/** Keeps each save in the history, and has the inbox follow what is lost. */
export function followLosses({ projects, actions, log }: Services): vscode.Disposable {
  const timers = new Map<string, NodeJS.Timeout>();
  /** Projects in which more than a session's own documents may have changed. */
  const withDetails = new Set<string>();
  const known = new Map<string, string>();

  async function look(project: Project): Promise<void> {
    timers.delete(project.id);
    await catchUp(project.workspace, { quick: !withDetails.delete(project.id) });
    const losses = alarmingLosses(project.workspace);
    const numbers = losses.map(({ number }) => number).join();
    if (numbers === (known.get(project.id) ?? '')) return;
    known.set(project.id, numbers);
    projects.announce(project, { files: [], sessions: [], state: true, everything: true });
    // With no session left there is no inbox to offer it in.
    if (losses[0] && listSessions(project.workspace).length === 0) await offerRestore(project, losses[0].number);
  }

  async function offerRestore(project: Project, from: number): Promise<void> {
    const message = plain(vscode.l10n.t('The sessions of {0} have vanished.', project.name));
    if (!(await vscode.window.showWarningMessage(message, vscode.l10n.t('Restore')))) return;
    await actions
      .call('restore', { from }, { project })
      .catch((error: unknown) => void vscode.window.showErrorMessage(plain(messageOf(error))));
  }

  const listener = projects.onDidChange(({ project, files, sessions, everything }) => {
    const documents = files.filter((file) => !file.includes(`/${LOCAL_FOLDER}/`));
    const isOfDocuments = everything || sessions.length > 0 || documents.length > 0;
    if (everything || documents.some((file) => !/\/[A-Z]+\.md$/.test(file))) withDetails.add(project.id);
    if (!isOfDocuments || timers.has(project.id) || !vscode.workspace.isTrusted) return;
    const run = (): void => void look(project).catch((error: unknown) => log.error(messageOf(error)));
    timers.set(project.id, setTimeout(run, DELAY_MS));
  });
  return vscode.Disposable.from(listener, { dispose: () => timers.forEach(clearTimeout) });
}
