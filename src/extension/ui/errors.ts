import * as vscode from 'vscode';
import { messageOf, Refusal } from '../../core/refusal';
import { plain } from './text';

/** The one place where a failure becomes a message. */
export function showError(error: unknown, log: vscode.LogOutputChannel): void {
  if (error instanceof Refusal) {
    void vscode.window.showWarningMessage(plain(messageOf(error)));
    return;
  }
  log.error(error instanceof Error ? error : String(error));
  const showLog = vscode.l10n.t('Show Log');
  void vscode.window.showErrorMessage(plain(messageOf(error)), showLog).then((choice) => {
    if (choice === showLog) log.show();
  });
}

/** For work that nobody asked for, whose failure is not worth a pop-up. */
export function logged(log: vscode.LogOutputChannel, work: () => void): void {
  try {
    work();
  } catch (error) {
    log.error(error instanceof Error ? error : String(error));
  }
}
