import path from 'node:path';
import * as vscode from 'vscode';
import type { Runtime } from '../../agents/launcher';
import { placeFor, type Named } from '../commands/place';
import type { Services } from '../services';
import { plain } from '../ui/text';

/** As a task, so that the output is live, the person can stop it, and the gate gets a terminal's environment. */
export async function runGates(
  { projects }: Services,
  { node, bundles }: Runtime,
  given: Named & { readonly gate?: string | undefined },
): Promise<void> {
  const title = vscode.l10n.t('Run Gates');
  const place = await placeFor(projects, given, title);
  if (!place) return;
  const { project, session } = place;
  const words = [
    path.join(bundles, 'cli.js'),
    'gate',
    'run',
    `--session=${session.id}`,
    ...(given.gate ? ['--', given.gate] : []),
  ];
  const execution = new vscode.ProcessExecution(node, words, {
    cwd: project.workspace.tree,
    env: { ELECTRON_RUN_AS_NODE: '1' },
  });
  const name = plain([title, session.id, given.gate].filter(Boolean).join(' · '));
  const isSame = ({ task: other }: vscode.TaskExecution): boolean =>
    other.source === 'Carryover' && other.name === name;
  // The editor would ask whether to end the running one.
  if (vscode.tasks.taskExecutions.some(isSame)) return;
  const task = new vscode.Task({ type: 'process' }, vscode.TaskScope.Workspace, name, 'Carryover', execution, []);
  task.presentationOptions = { echo: false, clear: true };
  await vscode.tasks.executeTask(task);
}
