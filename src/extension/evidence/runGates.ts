import * as vscode from 'vscode';
import type { Runtime } from '../../agents/launcher';
import { placeFor, type Named } from '../commands/place';
import { runAsTask } from '../projects/task';
import type { Services } from '../services';

export async function runGates(
  { projects }: Services,
  runtime: Runtime,
  given: Named & { readonly gate?: string | undefined },
): Promise<void> {
  const title = vscode.l10n.t('Run Gates');
  const place = await placeFor(projects, given, title);
  if (!place) return;
  const { project, session } = place;
  const words = ['gate', 'run', `--session=${session.id}`, ...(given.gate ? ['--', given.gate] : [])];
  await runAsTask(project, runtime, [title, session.id, given.gate], words);
}
