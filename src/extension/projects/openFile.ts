import path from 'node:path';
import * as vscode from 'vscode';
import { claudeMemoryFolder } from '../../session/memory/claudeFolder';
import { isInside, realPath } from '../../store/files/disk';
import { confine } from '../../store/workspace';
import { uriOf, type Project } from './project';

export async function openFile(project: Project, file: string, line = 1): Promise<void> {
  const { workspace } = project;
  const absolute = path.resolve(workspace.root, file);
  // With `logs: claude`, a session's logs lie there.
  if (!isInside(claudeMemoryFolder(workspace), realPath(absolute))) confine(workspace, absolute);
  const start = new vscode.Position(Math.max(0, line - 1), 0);
  await vscode.window.showTextDocument(uriOf(project, file), { selection: new vscode.Range(start, start) });
}
