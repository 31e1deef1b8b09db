import { Refusal } from '../core/refusal';
import { PERSON, type Caller, type ConversationCaller } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { callingProgram } from '../store/state/processes';
import type { Workspace } from '../store/workspace';
import type { Agent } from './agent';
import { unnamedConversation } from './ancestry';
import type { Environment } from './environment';
import { hasLauncher, launcherCommand } from './launcher';
import { AGENTS } from './list';
import type { HookEvent } from './protocol';
import { isUnsupportedAgent } from './unsupported';

export { AGENTS };
export const AGENT_NAMES = AGENTS.map(({ name }) => name);

/** "Codex, Claude Code, …", for a message that says what can be installed. */
export const AGENT_TITLES = AGENTS.map(({ title }) => title).join(', ');

export const findAgent = (name: string): Agent | undefined => AGENTS.find((agent) => agent.name === name);

export function requireAgent(name: string): Agent {
  const agent = findAgent(name);
  if (agent) return agent;
  throw new Refusal('usage', `Carryover has no adapter for "${name}". It has: ${AGENT_NAMES.join(', ')}.`);
}

/** How an agent is told to call Carryover: by the launcher's path, since a login shell may drop it from PATH. */
export function commandFor(name: string | undefined, env: Environment): string {
  const agent = findAgent(name ?? '');
  return agent && hasLauncher(env) ? (agent.command ?? launcherCommand)(env) : 'carryover';
}

/** Whether a person is there to type and to answer. */
export const isAttended = (agent: string, env: Environment, event?: HookEvent): boolean =>
  !event?.unattended && !env.CARRYOVER_RUN && (findAgent(agent)?.isAttended?.(event, env, callingProgram()) ?? true);

/** For a command. Its hook, where that has run, saw more than the command can. */
export function isAttendedCaller(caller: ConversationCaller, workspace: Workspace, env: Environment): boolean {
  const presence = STATE.presence(workspace, caller).read();
  return presence ? !presence.unattended : isAttended(caller.agent, env);
}

/** Where one agent was started from another's shell, both ids are set, and the one whose hook ran last is calling. */
export function callerIn(env: Environment, workspace: Workspace): Caller {
  const callers = AGENTS.flatMap((agent) => {
    const id = agent.conversationIn(env, workspace);
    return id ? [{ kind: 'conversation', agent: agent.name, id } as const] : [];
  });
  const seenAt = (caller: (typeof callers)[number]): number => STATE.presence(workspace, caller).read()?.seenAt ?? 0;
  const [latest] = callers.sort((a, b) => seenAt(b) - seenAt(a));
  return (
    latest ?? (isUnsupportedAgent(env) ? { kind: 'conversation', agent: 'other', id: unnamedConversation() } : PERSON)
  );
}
