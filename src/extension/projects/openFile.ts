import path from 'node:path';
import * as vscode from 'vscode';
import { confine } from '../../store/workspace';
import { uriOf, type Project } from './project';

export async function openFile(project: Project, file: string, line = 1): Promise<void> {
  const { workspace } = project;
  confine(workspace, path.resolve(workspace.root, file));
  const start = new vscode.Position(Math.max(0, line - 1), 0);
  await vscode.window.showTextDocument(uriOf(project, file), { selection: new vscode.Range(start, start) });
}
