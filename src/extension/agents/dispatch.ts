import * as vscode from 'vscode';
import type { Role } from '../../store/state/conversations';
import { placeFor, type Named } from '../commands/place';
import type { Services } from '../services';
import { agentsToOffer, confirmStart, launchInTerminal, pickAgent } from './startAgent';

interface DispatchArguments extends Named {
  readonly role?: Role | undefined;
  readonly agent?: string | undefined;
}

async function pickRole(title: string): Promise<Role | undefined> {
  const items = [
    {
      role: 'implementer',
      label: vscode.l10n.t('Implementer'),
      detail: vscode.l10n.t('Goes on from the handoff and any review.'),
    },
    {
      role: 'evaluator',
      label: vscode.l10n.t('Evaluator'),
      detail: vscode.l10n.t("Judges the changed files, without the implementer's records."),
    },
  ] as const;
  return (await vscode.window.showQuickPick(items, { title, ignoreFocusOut: true }))?.role;
}

export async function dispatch(services: Services, memory: vscode.Memento, given: DispatchArguments): Promise<void> {
  const title = vscode.l10n.t('Dispatch a Fresh Conversation');
  const agents = agentsToOffer(given.agent);
  const place = agents.length > 0 ? await placeFor(services.projects, given, title) : undefined;
  const role = place && (given.role ?? (await pickRole(title)));
  const agent = role && (await pickAgent(agents, memory, title));
  if (!place || !role || !agent || !(await confirmStart(services, place.project, agent))) return;
  const { project, session } = place;
  const launch = await services.actions.call(
    'dispatch',
    { role, agent: agent.name, print: true },
    { project, session: session.id },
  );
  if (!launch.command.includes(launch.prompt)) {
    await vscode.env.clipboard.writeText(launch.prompt);
    void vscode.window.showInformationMessage(
      vscode.l10n.t('The prompt is on the clipboard. Paste it into the agent.'),
    );
  }
  launchInTerminal(services, project, launch, agent, role);
}
