import { Refusal } from '../../core/refusal';
import { readIfPresent, statOf } from '../../store/files/disk';
import { readChoices } from '../../store/state/checkout';
import { listConversations } from '../../store/state/conversations';
import type { Workspace } from '../../store/workspace';
import type { Agent } from '../agent';
import { listLaunches, silentLaunches } from '../launches';
import { eventsRegistered } from '../setup/changes';
import type { SetupPart, SetupPlace } from '../setup/part';
import { finding, type Finding, type FindingCode } from './findings';

export interface AgentHealth {
  readonly name: string;
  readonly title: string;
  /** Its executable, if that is on PATH. */
  readonly program?: string | undefined;
  /** Where the hooks that fire are registered. */
  readonly hooks?: { readonly file: string; readonly project: boolean } | undefined;
  /** `firedAt` is when it last fired in this project, in milliseconds. */
  readonly events: readonly { name: string; registered: boolean; firedAt?: number | undefined }[];
}

export const setupCommand = (agent: string, project = false): string =>
  `carryover setup ${agent}${project ? ' --project' : ''}`;

function isLacking(part: SetupPart): boolean {
  const text = readIfPresent(part.file) ?? '';
  return part.add(text) !== text;
}

export function examineAgent(
  agent: Agent,
  { program, hasPanel }: { readonly program: string | undefined; readonly hasPanel: boolean },
  workspace: Workspace,
  userPlace: SetupPlace,
): { health: AgentHealth; findings: Finding[] } {
  const conversations = listConversations(workspace).filter((conversation) => conversation.agent === agent.name);
  const firedAt = (event: string): number =>
    conversations.reduce((last, { presence }) => Math.max(last, presence?.events?.[event] ?? 0), 0);
  const wasStarted = listLaunches(workspace).some((launch) => launch.agent === agent.name);
  const isExpected = wasStarted && !readChoices(workspace).declinedSetup?.includes(agent.name);
  const isInstalled = program !== undefined || hasPanel;
  const findings: Finding[] = [];
  const report = (code: FindingCode, values: Finding['values'] = {}): void =>
    void findings.push(finding(code, { agent: agent.title, command: setupCommand(agent.name), ...values }, agent.name));

  function examineHooks(place: SetupPlace, registered: readonly string[]): void {
    const part = agent.setup.hooks(place);
    const [file, command] = [part.file, setupCommand(agent.name, place.project)];
    const missing = Object.keys(agent.events).filter((event) => !registered.includes(event));
    if (missing.length > 0) report('hooks-incomplete', { file, command, events: missing.join(', ') });
    else if (isLacking(part)) report('hooks-outdated', { file, command });
    if (!isInstalled && agent.cli) report('agent-not-on-path', { program: agent.cli.program });
    const changedAt = statOf(file)?.mtimeMs ?? 0;
    const obstacles = agent.setup.obstacles?.(place, (event) => firedAt(event) > changedAt) ?? [];
    for (const { code, values } of obstacles) report(code, values);
    const approval = agent.setup.approval?.(place);
    if (approval && isLacking(approval)) report('approval-missing', { file: approval.file, command });
  }

  let found: { place: SetupPlace; registered: string[] } | undefined;
  try {
    found = [userPlace, { ...userPlace, project: true }]
      .map((place) => ({ place, registered: eventsRegistered(agent, place) }))
      .find(({ registered }) => registered.length > 0);
    // A repository may hold hooks for a teammate's agent.
    if (found?.place.project && !isInstalled && conversations.length === 0) found = undefined;
    if (found) examineHooks(found.place, found.registered);
    else if (isInstalled) report(isExpected ? 'hooks-missing' : 'not-set-up');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (isInstalled || found) report('agent-settings-unreadable', { cause: error.message });
  }
  for (const launch of found ? silentLaunches(workspace, userPlace.env) : [])
    if (launch.agent === agent.name) report('hooks-silent', { session: launch.session });

  const hooks = found && { file: agent.setup.hooks(found.place).file, project: found.place.project };
  const events = Object.keys(agent.events).map((name) => ({
    name,
    registered: found?.registered.includes(name) ?? false,
    firedAt: firedAt(name) || undefined,
  }));
  return { health: { name: agent.name, title: agent.title, program, hooks, events }, findings };
}
