import path from 'node:path';
import * as vscode from 'vscode';
import type { Runtime } from '../../agents/launcher';
import { plain } from '../ui/text';
import type { Project } from './project';

/** Runs one of our commands as a task, so that its output is live, the person can stop it, and it has a terminal's variables. */
export async function runAsTask(
  { workspace }: Project,
  { node, bundles }: Runtime,
  nameParts: readonly (string | undefined)[],
  words: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<void> {
  const execution = new vscode.ProcessExecution(node, [path.join(bundles, 'cli.js'), ...words], {
    cwd: workspace.tree,
    env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
  });
  const name = plain(nameParts.filter(Boolean).join(' · '));
  // The editor would ask whether to end the running one.
  if (vscode.tasks.taskExecutions.some(({ task }) => task.source === 'Carryover' && task.name === name)) return;
  const task = new vscode.Task({ type: 'process' }, vscode.TaskScope.Workspace, name, 'Carryover', execution, []);
  task.presentationOptions = { echo: false, clear: true };
  await vscode.tasks.executeTask(task);
}
