import { Refusal } from '../../core/refusal';
import { shortHash } from '../../core/text';
import { formatMinute } from '../../core/time';
import { isInside, realPath, statOf } from '../../store/files/disk';
import { runGit } from '../../store/git/checkout';
import { listSessions } from '../../store/sessions';
import { isPaused } from '../../store/state/checkout';
import type { Workspace } from '../../store/workspace';
import { AGENT_TITLES, AGENTS } from '../agents';
import { userPath, type Environment } from '../environment';
import { faultsFile, readFaults } from '../faults';
import { installedAgents, type InstalledAgent, type OtherAgents } from '../installed';
import { hasLauncher, launcherPath } from '../launcher';
import type { SetupPlace } from '../setup/part';
import { examineAgent, setupCommand, type AgentHealth } from './agent';
import { finding, type Finding } from './findings';
import { examineLauncher } from './launcher';

export interface Diagnosis {
  readonly healthy: boolean;
  readonly agents: readonly AgentHealth[];
  /** Faults first. */
  readonly findings: readonly Finding[];
}

const RECENT_MS = 24 * 60 * 60 * 1000;

/** What only the editor knows: launch commands from its settings, and the agents whose panel it has. */
interface InEditor {
  readonly otherAgents?: OtherAgents;
  readonly panels?: readonly string[];
}

export async function diagnose(workspace: Workspace, place: SetupPlace, editor: InEditor): Promise<Diagnosis> {
  const { agents, findings } = examineFiles(workspace, place, editor);
  const hooked = agents.find(({ hooks }) => hooks);
  const launcher = hooked ? await examineLauncher(place.env, setupCommand(hooked.name, hooked.hooks?.project)) : [];
  const all = [...launcher, ...findings];
  const faults = all.filter(({ level }) => level === 'fault');
  return { healthy: faults.length === 0, agents, findings: [...new Set([...faults, ...all])] };
}

/** It changes whenever the diagnosis may have, and does not run the launcher. */
export function diagnosisStamp(workspace: Workspace, place: SetupPlace, editor: InEditor): string {
  const installed = [launcherPath(place.env), userPath(place.env, 'runtime')].map((file) => statOf(file)?.ctimeMs);
  return shortHash(JSON.stringify([examineFiles(workspace, place, editor), installed]));
}

function examineFiles(workspace: Workspace, place: SetupPlace, { otherAgents, panels = [] }: InEditor) {
  const { env } = place;
  const { installed, problems } = findInstalled(env, otherAgents);
  const examined = AGENTS.map((agent) => {
    const program = installed.find(({ name }) => name === agent.name)?.command[0];
    return examineAgent(agent, { program, hasPanel: panels.includes(agent.name) }, workspace, place);
  });
  const hasNone = installed.length + problems.length + panels.length === 0;
  return {
    agents: examined.map(({ health }) => health),
    findings: [
      ...(hasNone ? [finding('no-agent', { agents: AGENT_TITLES })] : problems),
      ...examined.flatMap(({ findings }) => findings),
      ...examineProject(workspace, env),
      ...recentFaults(workspace, env),
    ],
  };
}

function findInstalled(env: Environment, others?: OtherAgents): { installed: InstalledAgent[]; problems: Finding[] } {
  try {
    return { installed: installedAgents(env, others), problems: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { installed: [], problems: [finding('agent-settings-unreadable', { cause: error.message })] };
  }
}

function examineProject(workspace: Workspace, env: Environment): Finding[] {
  const isDriverIdle = !hasLauncher(env) && runGit(workspace.tree, ['config', 'merge.carryover.driver']) !== undefined;
  return [
    ...workspace.problems.map(({ file, line, message }) =>
      finding('settings-problem', { file, line: String(line), cause: message }),
    ),
    isDriverIdle && finding('merge-driver-idle', { file: launcherPath(env), command: 'carryover merge-driver on' }),
    isPaused(workspace) && finding('paused', { command: 'carryover resume' }),
    env.CARRYOVER === 'off' && finding('switched-off'),
    listSessions(workspace).length === 0 && finding('no-session', { command: 'carryover session new ID' }),
  ].filter((found) => found !== false);
}

/** One with no folder came before the payload was read, and may be any project's. */
function recentFaults({ root, tree }: Workspace, env: Environment): Finding[] {
  const faults = readFaults(env).filter(
    ({ at, cwd }) =>
      Date.now() - Date.parse(at) < RECENT_MS && (!cwd || [root, tree].some((top) => isInside(top, realPath(cwd)))),
  );
  const latest = faults.at(-1);
  if (!latest) return [];
  return [
    finding('hook-faults', {
      count: String(faults.length),
      time: formatMinute(new Date(latest.at)),
      cause: latest.message,
      file: faultsFile(env),
      command: 'carryover doctor clear',
    }),
  ];
}
