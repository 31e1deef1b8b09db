import * as vscode from 'vscode';
import { STATE } from '../../store/state/files';
import type { Project } from '../projects/project';
import type { Services } from '../services';
import { showError } from '../ui/errors';
import { clip, plain } from '../ui/text';

/** One notification for each run that ends while this window is open, wherever it was started. */
export function notifyWhenRunEnds({ projects, openFile, log }: Services): vscode.Disposable {
  const openedAt = Date.now();
  const told = new Set<string>();

  async function notify(project: Project): Promise<void> {
    const { id = '', session = '', results = [], ended } = STATE.run(project.workspace).read() ?? {};
    if (!ended || ended.at < openedAt || told.has(id)) return;
    told.add(id);
    const done = results.filter(({ outcome }) => outcome === 'done').length;
    const count = vscode.l10n.t('The run on {0} has ended: {1} of {2} tickets done.', session, done, results.length);
    const message = plain([count, clip(ended.halted ?? '', 200)].join(' ').trim());
    const isWhole = done === results.length && ended.halted === undefined;
    const open = vscode.l10n.t('Open Summary');
    const choice = await (isWhole
      ? vscode.window.showInformationMessage(message, open)
      : vscode.window.showWarningMessage(message, open));
    if (choice) await openFile(project, ended.summary);
  }

  return projects.onDidChange(({ project, state }) => {
    if (state) notify(project).catch((error: unknown) => showError(error, log));
  });
}
