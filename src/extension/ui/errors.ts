import * as vscode from 'vscode';
import { InputRefusal, messageOf, Refusal } from '../../core/refusal';
import { plain } from './text';

function fieldMessage({ field, fault }: InputRefusal): string {
  if (field === 'date')
    return vscode.l10n.t('The date must be a day that exists, such as 2027-03-01 or 2027-03-01 14:30.');
  if (field === 'expires')
    return vscode.l10n.t('Expires must be a day that exists, such as 2027-03-01, or a length of time, such as 14d.');
  return fault === 'must not be empty'
    ? vscode.l10n.t('This cannot be empty.')
    : vscode.l10n.t('This cannot be saved: it {0}.', fault);
}

/** For a form, which has no flags and runs no commands: without the advice that is meant for a terminal. */
export function formMessageOf(error: unknown): string {
  if (error instanceof InputRefusal) return fieldMessage(error);
  const isForTerminal = error instanceof Refusal && /(?:^|[\s"])--[a-z]|\bcarryover /.test(error.next ?? '');
  return isForTerminal ? error.message : messageOf(error);
}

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
