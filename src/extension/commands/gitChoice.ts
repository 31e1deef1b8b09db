import { execFile } from 'node:child_process';
import path from 'node:path';
import * as vscode from 'vscode';
import { relativePath } from '../../store/files/disk';
import { updateFile } from '../../store/files/write';
import { findCheckout } from '../../store/git/checkout';
import { gitProgram } from '../../store/programs';
import { readChoices, recordChoices } from '../../store/state/checkout';
import { confine, type Workspace } from '../../store/workspace';
import { plain } from '../ui/text';

/** Asks once, and not at all where git already tracks or ignores the store. Returns false for a cancel. */
export async function askAboutGit(workspace: Workspace): Promise<boolean> {
  const { root, storeDir } = workspace;
  if (readChoices(workspace).askedAboutGit || !findCheckout(root)) return true;
  const store = relativePath(root, storeDir);
  const answers = await Promise.all([
    gitSucceeds(root, ['check-ignore', '--quiet', '--', `${store}/`]),
    gitSucceeds(root, ['--literal-pathspecs', 'ls-files', '--error-unmatch', '--', store]),
  ]);
  if (answers.includes(true)) return true;

  const choice = await vscode.window.showQuickPick(
    [
      {
        label: vscode.l10n.t('Commit it'),
        detail: vscode.l10n.t('Tickets and decisions travel with the code, and your team sees them.'),
        ignore: false,
      },
      {
        label: vscode.l10n.t('Ignore it'),
        detail: vscode.l10n.t('They stay on this machine. Adds one line to .gitignore.'),
        ignore: true,
      },
    ],
    { title: plain(vscode.l10n.t('Should {0}/ go into git?', store)), ignoreFocusOut: true },
  );
  if (!choice) return false;
  if (choice.ignore) await ignore(workspace, store);
  recordChoices(workspace, { askedAboutGit: true });
  return true;
}

/** Its output is not wanted, and for a large store it may overflow the buffer, which is a yes as well. */
function gitSucceeds(cwd: string, args: readonly string[]): Promise<boolean> {
  const git = gitProgram();
  if (!git) return Promise.resolve(false);
  return new Promise((resolve) => {
    execFile(git, args, { cwd, timeout: 5000 }, (error) =>
      resolve(!error || error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER'),
    );
  });
}

function ignore(workspace: Workspace, store: string): Promise<void> {
  const rule = `/${store.replace(/[\\*?[\]]/g, '\\$&')}/`;
  return updateFile(confine(workspace, path.join(workspace.root, '.gitignore')), (text = '') => {
    const eol = text.includes('\r\n') ? '\r\n' : '\n';
    const ended = text === '' || text.endsWith('\n') ? text : text + eol;
    return { text: ended + rule + eol, result: undefined };
  });
}
