import * as vscode from 'vscode';
import type { Launch, PanelAgent } from '../../agents/agent';
import { AGENT_TITLES, findAgent } from '../../agents/agents';
import { installedAgents, requireInstalled, type InstalledAgent } from '../../agents/installed';
import { forgetLaunch } from '../../agents/launches';
import { Refusal } from '../../core/refusal';
import { ifPossible } from '../../store/files/disk';
import { askAboutStore } from '../commands/storeChoice';
import { askGoal, openSession } from '../commands/sessions';
import { editorEnvironment, installedPanels, otherAgents } from '../projects/host';
import type { Project } from '../projects/project';
import type { Services } from '../services';
import { pickSession, projectsNamed, type SessionChoice } from '../ui/pickSession';
import { plain } from '../ui/text';
import { checkTrust, openPanel } from './panels';
import { offerSetup } from './setup';

/** What is given is not asked for. */
export interface StartArguments {
  readonly project?: string | undefined;
  readonly session?: string | undefined;
  readonly agent?: string | undefined;
  readonly ticket?: string | undefined;
  readonly fresh?: boolean | undefined;
  /** Only the agents' panels are offered, or with `false` only the terminal. */
  readonly panel?: boolean | undefined;
}

/** An agent in the terminal, or in its panel. */
type Offer = InstalledAgent | PanelAgent;

const isPanel = (offer: Offer): offer is PanelAgent => 'panel' in offer;

const LAST_AGENT_KEY = 'lastAgent';

export async function startAgentSession(
  services: Services,
  memory: vscode.Memento,
  given: StartArguments,
): Promise<void> {
  const title = vscode.l10n.t('Start Agent Session');
  // First, so that nobody names a session in vain.
  const offers = offersFor(given);
  if (offers.length === 0) return;

  const choice = await chooseSession(services, given, title);
  const goal = choice && (given.session === undefined ? await askGoal(choice, title) : '');
  const offer = goal === undefined ? undefined : await pickAgent(offers, memory, title);
  if (!choice || !offer || !(await confirmStart(services, choice.project, offer))) return;
  const place = isPanel(offer) ? await checkTrust(services, choice.project, offer) : 'terminal';
  if (!place) return;

  const { project, session } = await openSession(services, choice, goal);
  // A dashboard names its session, and is in sight already.
  if (given.session === undefined)
    await vscode.commands.executeCommand('carryover.dashboard.focus', { preserveFocus: true });
  if (isPanel(offer) && place === 'panel') return openPanel(offer, session.id, given.ticket);
  const input = { id: session.id, agent: offer.name, ticket: given.ticket, fresh: given.fresh, print: true };
  const launch = await services.actions.call('start', input, { project, session: session.id });
  launchInTerminal(services, project, launch, offer, given.ticket);
}

/** An agent that is named starts in the terminal, unless its panel is asked for. With none to offer, the person is told. */
function offersFor({ agent, panel = agent === undefined ? undefined : false }: StartArguments): Offer[] {
  const panels = panel === false ? [] : installedPanels().filter(({ name }) => name === (agent ?? name));
  if (panel && panels.length === 0)
    throw new Refusal('not-found', vscode.l10n.t("That agent's panel is not installed."));
  if (panels.length === 0) return agentsToOffer(agent);
  return [...(panel ? [] : installedAgents(editorEnvironment(), otherAgents())), ...panels];
}

/** For the terminal: the one that is named, else all that are installed. With none, the person is told. */
export function agentsToOffer(name: string | undefined, suits: (agent: InstalledAgent) => boolean = () => true) {
  const env = editorEnvironment();
  const agents =
    name === undefined
      ? installedAgents(env, otherAgents()).filter(suits)
      : [requireInstalled(name, env, otherAgents())];
  if (agents.length === 0) explainNoAgent();
  return agents;
}

/** The questions of a first start. They come before anything is made, so that a cancel leaves nothing behind. */
export async function confirmStart(services: Services, project: Project, agent: Offer): Promise<boolean> {
  const adapter = findAgent(agent.name);
  return (!adapter || (await offerSetup(services, project, adapter))) && askAboutStore(services.projects, project);
}

/** `task` is the ticket or role that its first prompt sets it to work on. */
export function launchInTerminal(
  services: Services,
  project: Project,
  launch: Launch,
  agent: Offer,
  task: string | undefined,
): void {
  const terminal = openTerminal(launch, agent, task);
  const closing = vscode.window.onDidCloseTerminal((closed) => {
    if (closed !== terminal) return;
    closing.dispose();
    ifPossible(() => forgetLaunch(project.workspace, launch));
  });
  services.log.info(
    `Started ${agent.name} on ${launch.session}${launch.resumes ? `, resuming ${launch.resumes}` : ''}`,
  );
}

async function chooseSession(
  { projects }: Services,
  given: StartArguments,
  title: string,
): Promise<SessionChoice | undefined> {
  const among = projectsNamed(projects, given.project);
  const selected = projects.selection();
  const project = among.find((candidate) => candidate === selected?.project) ?? among[0];
  // A ticket's id means nothing without its session.
  const id =
    given.session ?? (given.ticket !== undefined && project === selected?.project ? selected.session?.id : undefined);
  return id === undefined ? pickSession(projects, among, { title, orNew: true }) : { project, id };
}

/** The terminal comes first: only there is the session set before the first word. */
export async function pickAgent<A extends Offer>(agents: readonly A[], memory: vscode.Memento, title: string) {
  if (agents.length === 1) return agents[0];
  const last = memory.get<string>(LAST_AGENT_KEY);
  const itemOf = (agent: Offer): vscode.QuickPickItem =>
    isPanel(agent)
      ? { label: vscode.l10n.t('{0} panel', agent.title), iconPath: new vscode.ThemeIcon('comment-discussion') }
      : {
          label: plain(agent.title),
          description: plain(agent.command.join(' ')),
          iconPath: new vscode.ThemeIcon('terminal'),
        };
  const items = agents
    .toSorted((a, b) => Number(isPanel(a)) - Number(isPanel(b)) || Number(b.name === last) - Number(a.name === last))
    .map((agent) => ({ ...itemOf(agent), agent }));
  const item = await vscode.window.showQuickPick(items, {
    title,
    placeHolder: vscode.l10n.t('Pick an agent'),
    ignoreFocusOut: true,
  });
  if (item) void memory.update(LAST_AGENT_KEY, item.agent.name);
  return item?.agent;
}

function explainNoAgent(): void {
  const message = vscode.l10n.t(
    "No agent was found on the editor's PATH. Install one ({0}), or name another in the settings.",
    AGENT_TITLES,
  );
  void vscode.window.showWarningMessage(message, vscode.l10n.t('Open Settings')).then((choice) => {
    if (choice) void vscode.commands.executeCommand('workbench.action.openSettings', 'carryover.agents');
  });
}

function openTerminal({ command, env, cwd, session }: Launch, agent: Offer, task: string | undefined) {
  const [shellPath, ...shellArgs] = command;
  const terminal = vscode.window.createTerminal({
    name: plain([session, task, agent.title].filter(Boolean).join(' · ')),
    iconPath: new vscode.ThemeIcon('hubot'),
    shellPath,
    shellArgs,
    env,
    cwd,
    // After a restart the editor runs a terminal's command again, which would set the agent to work unasked.
    isTransient: task !== undefined,
  });
  terminal.show();
  return terminal;
}
