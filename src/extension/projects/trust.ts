import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';

export function requireTrust(): void {
  if (vscode.workspace.isTrusted) return;
  throw new Refusal(
    'invalid',
    vscode.l10n.t('This workspace is not trusted, so Carryover only reads.'),
    vscode.l10n.t('Run "Workspaces: Manage Workspace Trust" to change that.'),
  );
}
