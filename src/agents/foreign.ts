import type { Environment } from './environment';
import type { Payload } from './payload';
import type { Protocol } from './protocol';
import { PROTOCOLS } from './protocols';
import { UNSUPPORTED_HOOK_VARIABLES } from './unsupported';

/** Whether another agent has run this agent's hook line, as several do with the lines in Claude Code's settings. */
export function isForeignCall(protocol: Protocol, payload: Payload, env: Environment): boolean {
  const others = PROTOCOLS.filter(({ name }) => name !== protocol.name);
  const variables = [...UNSUPPORTED_HOOK_VARIABLES, ...others.flatMap(({ hookVariable }) => hookVariable ?? [])];
  if (variables.some((name) => env[name])) return true;
  return !protocol.isOwn?.(payload) && others.some((other) => other.isOwn?.(payload));
}
