import * as vscode from 'vscode';
import { oneLine } from '../../core/text';

/**
 * Stored text for a notification, quick pick, tree or the status bar. Those render `[a](command:b)` as a link and
 * `$(bug)` as an icon, and have no escape in common, so an invisible character breaks the syntax.
 */
export const plain = (text: string): string => oneLine(text).replace(/(?<=[\]$])\(/g, '\u200B(');

/** Stored text for a hover. */
export const markdownText = (text: string): string => oneLine(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');

export function clip(text: string, characters: number): string {
  const all = Array.from(text);
  return all.length > characters
    ? `${all
        .slice(0, characters - 1)
        .join('')
        .trimEnd()}…`
    : text;
}

/** Codicons, by kind of record. */
export const KIND_ICONS: Readonly<Partial<Record<string, string>>> = {
  plan: 'target',
  logs: 'notebook',
  memory: 'mortar-board',
  questions: 'comment-discussion',
  tickets: 'issues',
  decisions: 'law',
  failures: 'flame',
  progress: 'history',
  references: 'book',
  evidence: 'beaker',
  steps: 'list-ordered',
};

export function statusLabel(status: string): string {
  const labels: Partial<Record<string, string>> = {
    todo: vscode.l10n.t('To do'),
    doing: vscode.l10n.t('In progress'),
    blocked: vscode.l10n.t('Blocked'),
    done: vscode.l10n.t('Done'),
    dropped: vscode.l10n.t('Dropped'),
    unknown: vscode.l10n.t('No status'),
    active: vscode.l10n.t('Active'),
    proposed: vscode.l10n.t('Proposed'),
    superseded: vscode.l10n.t('Superseded'),
    resolved: vscode.l10n.t('Resolved'),
  };
  return labels[status] ?? status;
}
