import { shortHash } from '../core/text';
import { isRunning, listConversations } from '../store/state/conversations';
import { ancestorsOfProcess, callingProgram, isAlive } from '../store/state/processes';
import type { Workspace } from '../store/workspace';
import type { Environment } from './environment';

/** The conversation that the hook last saw in the nearest process above this one. It follows `/clear` and `/resume`. */
export function conversationAbove(agent: string, workspace: Workspace, env: Environment): string | undefined {
  const open = listConversations(workspace).filter((other) => other.agent === agent && other.presence?.ended === false);
  const program = callingProgram();
  for (const pid of program ? ancestorsOfProcess(program) : []) {
    const found = open.find(({ presence }) => presence?.process?.pid === pid && isAlive(presence.process));
    if (found) return found.id;
  }
  if (program) return undefined;
  // Windows shows no processes. There, only a conversation that has no rival is no guess.
  const { CARRYOVER_SESSION: session } = env;
  const rivals = open.filter((other) => isRunning(other) && (!session || other.binding?.session === session));
  return rivals.length === 1 ? rivals[0]?.id : undefined;
}

/** An id for a conversation that no hook has seen, which lasts as long as its agent's process. */
export function unnamedConversation(): string {
  const program = callingProgram();
  return `process-${shortHash(program ? `${program.pid} ${program.started}` : `${process.pid} ${Date.now()}`)}`;
}
