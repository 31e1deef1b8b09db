import * as vscode from 'vscode';
import { PLAIN_PLAN } from '../../core/documents/tools/tools';
import { findAdoptable, type Candidate } from '../../session/adopt/find';
import type { Project } from '../projects/project';
import { plain } from '../ui/text';

export interface Offer extends Candidate {
  readonly project: Project;
}

export const offersIn = (projects: readonly Project[]): Offer[] =>
  projects.flatMap((project) => findAdoptable(project.workspace).map((found) => ({ ...found, project })));

/** What the file holds, and in a window of several projects, where it is. */
export function describeOffer({ kind, count, project, tool, active, importable }: Offer, nameProject: boolean): string {
  const counted: Partial<Record<string, string>> = {
    tickets: vscode.l10n.t('Tickets: {0}', count),
    decisions: vscode.l10n.t('Decisions: {0}', count),
    failures: vscode.l10n.t('Failed attempts: {0}', count),
    progress: vscode.l10n.t('Progress entries: {0}', count),
    steps: vscode.l10n.t('Steps: {0}', count),
    questions: vscode.l10n.t('Questions: {0}', count),
  };
  const parts = [
    counted[kind] ?? `${kind}: ${count}`,
    tool !== PLAIN_PLAN && tool,
    active && vscode.l10n.t('Current feature'),
    importable && vscode.l10n.t('Will be copied'),
    nameProject && project.name,
  ];
  return plain(parts.filter(Boolean).join(' · '));
}
