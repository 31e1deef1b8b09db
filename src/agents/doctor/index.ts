import { Refusal } from '../../core/refusal';
import { formatMinute } from '../../core/time';
import { isInside, realPath } from '../../store/files/disk';
import { runGit } from '../../store/git/checkout';
import { listSessions } from '../../store/sessions';
import { isPaused } from '../../store/state/checkout';
import type { Workspace } from '../../store/workspace';
import { AGENTS } from '../agents';
import type { Environment } from '../environment';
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

export async function diagnose(workspace: Workspace, place: SetupPlace, others?: OtherAgents): Promise<Diagnosis> {
  const { env } = place;
  const { installed, problems } = findInstalled(env, others);
  const programOf = (agent: string): string | undefined => installed.find(({ name }) => name === agent)?.command[0];
  const examined = AGENTS.map((agent) => examineAgent(agent, programOf(agent.name), workspace, place));
  const agents = examined.map(({ health }) => health);
  const hooked = agents.find(({ hooks }) => hooks);
  const all = [
    ...problems,
    ...(hooked ? await examineLauncher(env, setupCommand(hooked.name, hooked.hooks?.project)) : []),
    ...examined.flatMap(({ findings }) => findings),
    ...examineProject(workspace, env),
    ...recentFaults(workspace, env),
  ];
  const faults = all.filter(({ level }) => level === 'fault');
  return { healthy: faults.length === 0, agents, findings: [...new Set([...faults, ...all])] };
}

function findInstalled(env: Environment, others?: OtherAgents): { installed: InstalledAgent[]; problems: Finding[] } {
  try {
    const installed = installedAgents(env, others);
    return { installed, problems: installed.length === 0 ? [finding('no-agent')] : [] };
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
