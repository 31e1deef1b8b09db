import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { changedFiles, originalOf } from '../../store/state/changedFiles';
import { confine, findWorkspace } from '../../store/workspace';
import type { InSession } from '../projects/owner';
import { uriOf } from '../projects/project';

const SCHEME = 'carryover-before';

/** The kept copies that have been asked for. No other file can be read through the scheme. */
const copies = new Set<string>();

/** Under the file's own name, so that a copy is coloured as its language, and read-only. */
export const registerOriginals = (): vscode.Disposable =>
  vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => (copies.has(query) ? fs.readFileSync(query, 'utf8') : ''),
  });

/** Compares a file as it was before a ticket's first change with how it is now. */
export async function openChange({ project, session }: InSession, ticket: string, file: string): Promise<void> {
  const change = changedFiles(session, [ticket]).find((each) => each.path === file);
  if (!change || !fs.existsSync(change.tree) || findWorkspace(change.tree).storeDir !== project.workspace.storeDir)
    throw new Refusal('not-found', vscode.l10n.t('The checkout in which {0} was changed is gone.', file));
  const now = path.resolve(change.tree, file);
  confine({ root: change.tree }, now);
  const nothing = vscode.Uri.from({ scheme: SCHEME, path: `/${file}` });
  const after = fs.existsSync(now) ? uriOf(project, now) : nothing;

  // None is kept of a binary file, or of one that holds secrets.
  const copy = originalOf(session, change);
  if (copy === undefined) return vscode.commands.executeCommand('vscode.open', after);
  copies.add(copy);
  const title = vscode.l10n.t('{0} (before {1} ↔ now)', path.basename(file), ticket);
  await vscode.commands.executeCommand('vscode.diff', nothing.with({ query: copy }), after, title);
}
