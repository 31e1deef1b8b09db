import path from 'node:path';
import * as vscode from 'vscode';
import { userPath } from '../../agents/environment';
import type { Language } from '../../core/documents/words';
import { isInside, realPath } from '../../store/files/disk';
import { findWorkspace, type Workspace } from '../../store/workspace';

/** A folder of the window, with the store that it has or would have. */
export interface Project {
  readonly id: string;
  readonly name: string;
  readonly folder: vscode.WorkspaceFolder;
  /** Replaced when the project's settings change, so read it afresh. */
  readonly workspace: Workspace;
}

export const editorLanguage = (): Language => (/^ko\b/i.test(vscode.env.language) ? 'ko' : 'en');

/** A new store goes into the folder that the person opened, where they can see it. */
export const workspaceOf = (folder: vscode.WorkspaceFolder): Workspace =>
  findWorkspace(folder.uri.fsPath, {
    language: editorLanguage(),
    newStoreAt: 'folder',
    userDir: userPath(process.env),
  });

/** By the folder's path as it was opened: the editor takes a real path behind a link for another file. */
export function uriOf({ folder, workspace }: Project, file: string): vscode.Uri {
  const absolute = path.resolve(workspace.root, file);
  const opened = realPath(folder.uri.fsPath);
  return vscode.Uri.file(
    isInside(opened, absolute) ? path.join(folder.uri.fsPath, path.relative(opened, absolute)) : absolute,
  );
}
