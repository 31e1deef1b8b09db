import path from 'node:path';
import * as vscode from 'vscode';
import { findAgent } from '../../agents/agents';
import type { Runtime } from '../../agents/launcher';
import { activeRun } from '../../session/run/state';
import { pathKey } from '../../store/programs';
import { agentsToOffer, confirmStart, pickAgent } from '../agents/startAgent';
import { placeFor, type Named } from '../commands/place';
import { editorEnvironment, otherAgents } from '../projects/host';
import { runAsTask } from '../projects/task';
import type { Services } from '../services';

const LAST_FLAGS_KEY = 'lastRunFlags';

async function pickFlags(memory: vscode.Memento, title: string): Promise<string[] | undefined> {
  const last = memory.get<string[]>(LAST_FLAGS_KEY, []);
  const items = [
    { flag: '--review', label: vscode.l10n.t('Have each ticket reviewed against its criteria') },
    { flag: '--commit', label: vscode.l10n.t('Commit each finished ticket') },
  ].map((item) => ({ ...item, picked: last.includes(item.flag) }));
  const placeHolder = vscode.l10n.t('Press Enter to run the ready tickets');
  const picked = await vscode.window.showQuickPick(items, {
    title,
    placeHolder,
    canPickMany: true,
    ignoreFocusOut: true,
  });
  const flags = picked?.map(({ flag }) => flag);
  if (flags) void memory.update(LAST_FLAGS_KEY, flags);
  return flags;
}

export async function runBoard(
  services: Services,
  memory: vscode.Memento,
  runtime: Runtime,
  given: Named & { readonly agent?: string | undefined },
): Promise<void> {
  const title = vscode.l10n.t('Run the Board');
  const agents = agentsToOffer(given.agent, ({ name }) => findAgent(name)?.cli?.unattended !== undefined);
  const place = agents.length > 0 ? await placeFor(services.projects, given, title) : undefined;
  if (!place) return;
  const { project, session } = place;
  const other = activeRun(project.workspace);
  if (other) throw new Error(vscode.l10n.t('A run is at work in this folder already, on {0}.', other.session));
  const agent = await pickAgent(agents, memory, title);
  const flags = agent && (await pickFlags(memory, title));
  if (!agent || !flags || !(await confirmStart(services, project, agent))) return;

  // The command does not read the editor's settings, which may name the agent's program and flags.
  const env = editorEnvironment();
  const [, ...agentFlags] = otherAgents()[agent.name] ?? [];
  const words = ['run', `--session=${session.id}`, `--agent=${agent.name}`, ...flags, '--', ...agentFlags];
  const folders = [path.dirname(agent.command[0]), env[pathKey(env)]].join(path.delimiter);
  await runAsTask(project, runtime, [title, session.id], words, { [pathKey(env)]: folders });
}

export async function stopRun({ projects, actions }: Services, given: Named): Promise<void> {
  const running = projects.all().filter(({ id, workspace }) => (given.project ?? id) === id && activeRun(workspace));
  for (const project of running) await actions.call('run', { stop: true }, { project });
}
