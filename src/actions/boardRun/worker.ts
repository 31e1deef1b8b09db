import type { Agent } from '../../agents/agent';
import { AGENTS, commandFor } from '../../agents/agents';
import { diagnose } from '../../agents/doctor';
import type { FindingCode } from '../../agents/doctor/findings';
import { requireInstalled, type InstalledAgent } from '../../agents/installed';
import { installLauncher } from '../../agents/launcher';
import type { Unattended } from '../../agents/unattended/protocol';
import { Refusal } from '../../core/refusal';
import type { Context } from '../context';
import { setupPlace } from '../setup';

/** The agent that a run sets to work. */
export interface Worker {
  readonly agent: Agent;
  readonly unattended: Unattended;
  readonly installed: InstalledAgent;
  /** The person's own, from after `--`. */
  readonly flags: readonly string[];
  /** How it calls Carryover. */
  readonly command: string;
}

const UNTRUSTED: readonly FindingCode[] = ['hooks-untrusted', 'hooks-changed', 'folder-untrusted'];
/** Of an agent's own findings. `hooks-silent` is about another conversation. */
const OF_AGENT: readonly FindingCode[] = [
  ...UNTRUSTED,
  'not-set-up',
  'hooks-missing',
  'hooks-incomplete',
  'hooks-disabled',
  'agent-settings-unreadable',
];
const OF_ALL = /^(?:launcher-|paused$|switched-off$)/;

/** Refuses, with the fix, an agent whose hooks would not fire. It calls no model. */
export async function hireWorker(name: string, flags: readonly string[], context: Context): Promise<Worker> {
  const { workspace, env, host } = context;
  const agent = AGENTS.find((other) => other.name === name);
  const unattended = agent?.cli?.unattended;
  if (!agent || !unattended) {
    const able = AGENTS.filter(({ cli }) => cli?.unattended).map((other) => other.name);
    throw new Refusal('usage', `"${name}" cannot be run unattended. These can: ${able.join(', ')}.`);
  }
  const installed = requireInstalled(name, env, host.otherAgents);
  installLauncher(env, host.runtime);
  const { findings } = await diagnose(workspace, setupPlace(context), host);
  const isTrustWaived = [...installed.command, ...flags].some((flag) => flag === unattended.trustFlag);
  const obstacle = findings.find(({ code, level, agent: whose }) =>
    whose === name
      ? OF_AGENT.includes(code) && !(isTrustWaived && UNTRUSTED.includes(code))
      : OF_ALL.test(code) && (level === 'fault' || !code.startsWith('launcher-')),
  );
  if (obstacle)
    throw new Refusal(
      'invalid',
      `Nothing was started, because the hooks would not fire. ${obstacle.message}`,
      obstacle.fix,
    );
  return { agent, unattended, installed, flags, command: commandFor(name, env) };
}
