import path from 'node:path';
import * as vscode from 'vscode';
import { hasLauncher, installLauncher, launcherFolder } from '../../agents/launcher';
import { editorEnvironment, runtimeOf } from '../projects/host';
import { logged } from '../ui/errors';

/** Brings the hooks' launcher up to this version, and puts `carryover` on the PATH of new terminals. */
export function provideCommandLine(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): vscode.Disposable {
  const variables = context.environmentVariableCollection;

  function refreshHookLauncher(): void {
    const env = editorEnvironment();
    if (hasLauncher(env)) installLauncher(env, runtimeOf(context));
  }

  function updatePath(): void {
    if (!vscode.workspace.getConfiguration('carryover').get<boolean>('addToTerminalPath', true)) {
      variables.clear();
      return;
    }
    // A launcher of the editor's own: the home folder is not written until the person starts or sets up an agent.
    const { fsPath } = context.globalStorageUri;
    const storage = { HOME: fsPath, USERPROFILE: fsPath };
    installLauncher(storage, runtimeOf(context));
    variables.description = vscode.l10n.t('Adds the carryover command.');
    // Again at shell integration, since a login shell may reset PATH. Git Bash would be handed a Windows path after a `;`.
    variables.append('PATH', path.delimiter + launcherFolder(storage), {
      applyAtProcessCreation: true,
      applyAtShellIntegration: process.platform !== 'win32',
    });
  }

  function provide(): void {
    if (!vscode.workspace.isTrusted) return;
    logged(log, updatePath);
    logged(log, refreshHookLauncher);
  }

  const first = setTimeout(provide);
  return vscode.Disposable.from(
    { dispose: () => clearTimeout(first) },
    vscode.workspace.onDidGrantWorkspaceTrust(provide),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('carryover.addToTerminalPath')) provide();
    }),
  );
}
