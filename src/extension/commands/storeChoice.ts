import * as vscode from 'vscode';
import { settleStore, type StoreQuestions } from '../../session/place';
import type { Project } from '../projects/project';
import type { Projects } from '../projects/projects';
import { plain } from '../ui/text';

async function pick<T>(title: string, items: readonly (vscode.QuickPickItem & { value: T })[]): Promise<T | undefined> {
  return (await vscode.window.showQuickPick(items, { title: plain(title), ignoreFocusOut: true }))?.value;
}

const QUESTIONS: StoreQuestions = {
  whichFolder: (store, other) =>
    pick(vscode.l10n.t("{0}/ holds the project's own files. Where should sessions go?", store), [
      { label: `${other}/`, detail: vscode.l10n.t('A folder of their own, named in .carryover.json.'), value: other },
      { label: plain(`${store}/`), detail: vscode.l10n.t("Beside the project's files."), value: store },
    ]),
  commitOrIgnore: (store) =>
    pick<'commit' | 'ignore'>(vscode.l10n.t('Should {0}/ go into git?', store), [
      {
        label: vscode.l10n.t('Commit it'),
        detail: vscode.l10n.t('Tickets and decisions travel with the code, and your team sees them.'),
        value: 'commit',
      },
      {
        label: vscode.l10n.t('Ignore it'),
        detail: vscode.l10n.t('They stay on this machine. Adds them to .gitignore.'),
        value: 'ignore',
      },
    ]),
};

/** Asks once where the store goes and whether git takes it. Returns false for a cancel. */
export async function askAboutStore(projects: Projects, { workspace }: Project): Promise<boolean> {
  const settled = await settleStore(workspace, QUESTIONS);
  if (settled && settled.storeDir !== workspace.storeDir) projects.reopen();
  return settled !== undefined;
}
