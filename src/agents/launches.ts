import { shortHash } from '../core/text';
import { isPaused } from '../store/state/checkout';
import { listConversations } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import type * as shape from '../store/state/shapes';
import type { Workspace } from '../store/workspace';
import type { Launch } from './agent';
import { findAgent } from './agents';
import type { Environment } from './environment';

export type LaunchRecord = shape.Holding<typeof shape.launch>;

/** An agent that has written nothing for this long is taken to have ended. */
const SILENCE_MS = 60 * 60 * 1000;
/** A record older than this is not looked into, so that old sessions cost nothing. */
const WATCHED_MS = 24 * SILENCE_MS;

const fileOf = (workspace: Workspace, { agent, session }: Pick<Launch, 'agent' | 'session'>) =>
  STATE.launches(workspace).at(shortHash(`${agent}/${session}`));

export function recordLaunch(workspace: Workspace, { agent, session, cwd }: Launch): void {
  fileOf(workspace, { agent, session }).write({ agent, session, cwd, at: Date.now() });
}

/** For whoever sees the agent exit. */
export function forgetLaunch(workspace: Workspace, launch: Pick<Launch, 'agent' | 'session'>): void {
  fileOf(workspace, launch).remove();
}

export const listLaunches = (workspace: Workspace): LaunchRecord[] =>
  STATE.launches(workspace)
    .read()
    .filter(({ at }) => Date.now() - at < WATCHED_MS);

/**
 * The launches whose agent is at work with no hook seen. Only its own transcript shows that it is at work: a printed
 * line may never be run, an agent may wait at a dialog, and Codex fires no hook before the first prompt.
 */
export function silentLaunches(workspace: Workspace, env: Environment): LaunchRecord[] {
  const launches = listLaunches(workspace);
  if (launches.length === 0 || isPaused(workspace)) return [];
  const conversations = listConversations(workspace);
  return launches.filter(({ agent, cwd, at }) => {
    const isSeen = conversations.some((other) => other.agent === agent && (other.presence?.seenAt ?? 0) >= at);
    return !isSeen && findAgent(agent)?.cli?.workedSince?.(Math.max(at, Date.now() - SILENCE_MS), cwd, env);
  });
}
