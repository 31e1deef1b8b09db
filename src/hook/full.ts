import { commandFor } from '../agents/agents';
import type { Reply } from '../agents/protocol';
import { briefSession } from '../store/briefing';
import { resolveSession } from '../store/resolve';
import type { HookCall } from './call';

export function handle({ event, caller, workspace, cwd, env, sessionId }: HookCall): Promise<Reply | undefined> {
  const found = resolveSession(workspace, { caller, explicit: sessionId, variable: env.CARRYOVER_SESSION });
  if (event.kind !== 'start' || found.kind !== 'found') return Promise.resolve(undefined);
  const { text } = briefSession(found.session, { caller, cwd, command: commandFor(caller.agent, env) });
  return Promise.resolve({ context: text });
}
