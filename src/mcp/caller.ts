import { randomUUID } from 'node:crypto';
import { AGENTS } from '../agents/agents';
import { conversationAbove } from '../agents/ancestry';
import type { Environment } from '../agents/environment';
import { textOf, type Payload } from '../agents/payload';
import type { ConversationCaller } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import type { Workspace } from '../store/workspace';

export interface Client {
  /** The name that it introduced itself by. */
  readonly name: string;
  /** The `_meta` of this call. */
  readonly meta: Payload;
}

/** A client that tells no conversation counts as one for as long as this server runs. */
const OWN_ID = randomUUID();

/** VS Code has one server for all its chats, and names the chat in each call. Its hooks may know it by another id. */
function chatIn(meta: Payload, agent: string, workspace: Workspace, env: Environment): string | undefined {
  const id = textOf(meta['vscode.conversationId']);
  if (id === undefined || STATE.presence(workspace, { agent, id }).read()) return id;
  return conversationAbove(agent, workspace, env) ?? id;
}

/** Never the person. Another client may have inherited an agent's variables, so they count only for that agent. */
export function callerOf({ name, meta }: Client, workspace: Workspace, env: Environment): ConversationCaller {
  const agent = AGENTS.find(({ mcpClient }) => mcpClient?.test(name));
  if (!agent) return { kind: 'conversation', agent: 'mcp', id: OWN_ID };
  // The environment is that of the server's start, and names the wrong conversation after `/clear`.
  const id =
    textOf(meta.sessionId) ??
    chatIn(meta, agent.name, workspace, env) ??
    conversationAbove(agent.name, workspace, env) ??
    agent.conversationIn(env, workspace);
  return { kind: 'conversation', agent: agent.name, id: id ?? OWN_ID };
}
