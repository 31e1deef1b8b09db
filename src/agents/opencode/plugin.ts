// Runs inside OpenCode, as a bundle of its own. It only carries events to the hook, and replies back.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { isOurs } from '../commonProtocol';
import { objectOf, parsePayload, textOf, type Payload } from '../payload';
import { withApprovals } from './permissions';

interface Part {
  readonly type: string;
  readonly text?: string;
  readonly synthetic?: boolean;
  readonly id?: string;
  readonly sessionID?: string;
  readonly messageID?: string;
}

/** The part of OpenCode's plugin input that is used. Its "session" is our conversation. */
interface Host {
  readonly directory: string;
  readonly client: {
    readonly session: {
      get(request: { path: { id: string } }): Promise<{ data?: unknown }>;
      promptAsync(request: { path: { id: string }; body: object }): Promise<unknown>;
    };
  };
}

/** What the installed file passes on. */
export interface PluginSettings {
  /** `~/.carryover` */
  readonly folder: string;
  /** The launcher's arguments. */
  readonly words: string;
  readonly preapproved: readonly string[];
}

interface Chat {
  /** The fields of each payload. */
  readonly identity: Payload;
  readonly isSubagent: boolean;
  /** Why it is to be briefed next. */
  owed?: string | undefined;
  /** What the last start said. The system prompt is made anew for each request, so it is added to each. */
  opening?: Promise<string | undefined> | undefined;
  compacting?: boolean;
  /** The last prompt was a refused stop's reason, or the turn was broken off. */
  mayStop?: boolean;
  /** The agent and model of the last prompt. */
  speaker?: Payload;
  /** The model's latest text since that prompt. */
  lastMessage?: string | undefined;
}

interface ToolInput {
  readonly tool: string;
  readonly sessionID: string;
  readonly callID: string;
  readonly args?: unknown;
}

const TIMEOUT_MS = 30_000;
const isBriefing = (text: string | undefined): boolean => text?.includes('<briefing>') ?? false;

/** A fault gives an empty reply: a hook never harms the agent. */
function callHook({ folder, words }: PluginSettings, cwd: string, payload: Payload): Promise<Payload> {
  const launcher = path.join(folder, 'bin', 'carryover');
  const [program, ...lead] =
    process.platform === 'win32'
      ? [process.env.ComSpec ?? String.raw`C:\Windows\System32\cmd.exe`, '/d', '/c', 'call', `${launcher}.cmd`]
      : [launcher];
  return new Promise<Payload>((resolve, reject) => {
    const chunks: Buffer[] = [];
    const options = { cwd, timeout: TIMEOUT_MS, windowsHide: true };
    const child = spawn(program, [...lead, ...words.split(' ')], { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
    child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
    child.on('error', reject).on('close', () => resolve(parsePayload(Buffer.concat(chunks).toString())));
    child.stdin.on('error', () => undefined).end(JSON.stringify({ cwd, ...payload }));
  }).catch(() => ({}));
}

export function createPlugin({ directory, client }: Host, settings: PluginSettings) {
  const chats = new Map<string, Promise<Chat>>();
  const created = new Set<string>();
  const isServer = process.argv.some((word) => /^(?:serve|web|acp)$/.test(word));
  let latest: string | undefined;

  async function meet(id: string): Promise<Chat> {
    const { data } = await client.session.get({ path: { id } }).catch(() => ({ data: undefined }));
    const { parentID, agent } = objectOf(data);
    if (typeof parentID === 'string') {
      const identity = { ...(await chatOf(parentID)).identity, agent_id: id, agent_type: agent };
      return { identity, isSubagent: true, owed: 'startup' };
    }
    // In a terminal, a new conversation takes the place of the last, as after `/clear`.
    const follows = created.has(id) && !isServer ? latest : undefined;
    latest = id;
    const identity = { session_id: id, follows, unattended: process.argv.includes('run') };
    return { identity, isSubagent: false, owed: follows ? 'clear' : created.has(id) ? 'startup' : 'resume' };
  }

  function chatOf(id: string): Promise<Chat> {
    const chat = chats.get(id) ?? meet(id);
    chats.set(id, chat);
    return chat;
  }

  const send = (chat: Chat, event: string, fields: Payload = {}): Promise<Payload> =>
    callHook(settings, directory, { hook_event_name: event, ...chat.identity, ...fields });

  function openingOf(chat: Chat): Promise<string | undefined> | undefined {
    const source = chat.owed;
    chat.owed = undefined;
    const event = chat.isSubagent ? 'subagent.start' : 'session.start';
    if (source) chat.opening = send(chat, event, { source }).then(({ context }) => textOf(context));
    return chat.opening;
  }

  /** A briefing that comes later, as after `use`, takes the place of the opening. */
  function contextOf(chat: Chat, reply: Payload): string | undefined {
    const context = textOf(reply.context);
    if (isBriefing(context)) chat.opening = undefined;
    return context;
  }

  async function stop(id: string, chat: Chat): Promise<void> {
    // The question of which session to use has been put by now.
    if (!isBriefing(await chat.opening)) chat.opening = undefined;
    const event = chat.isSubagent ? 'subagent.idle' : 'session.idle';
    const text = textOf(
      (await send(chat, event, { stop_hook_active: chat.mayStop, last_assistant_message: chat.lastMessage })).block,
    );
    if (text)
      await client.session.promptAsync({ path: { id }, body: { ...chat.speaker, parts: [{ type: 'text', text }] } });
  }

  const toolFields = ({ tool, callID, args }: ToolInput): Payload => ({ tool, call_id: callID, args });

  return {
    config(config: { permission?: unknown }): void {
      const permission = withApprovals(config.permission, settings);
      if (permission) config.permission = permission;
    },

    async event({ event }: { event: { type: string; properties?: unknown } }): Promise<void> {
      const id = textOf(objectOf(event.properties).sessionID) ?? '';
      if (event.type === 'session.created') created.add(id);
      const chat = await chats.get(id);
      if (!chat) return;
      if (event.type === 'session.compacted') chat.compacting = false;
      if (event.type === 'session.error') chat.mayStop = true;
      if (event.type === 'permission.asked') await send(chat, event.type);
      if (event.type === 'session.idle') await stop(id, chat).catch(() => undefined);
    },

    async 'chat.message'({ sessionID }: { sessionID: string }, output: { message: Payload; parts: Part[] }) {
      const chat = await chatOf(sessionID);
      const { id, agent, model } = output.message;
      const typed = output.parts.filter(({ type, synthetic }) => type === 'text' && !synthetic);
      const prompt = typed.map(({ text }) => text).join('\n');
      Object.assign(chat, {
        compacting: false,
        mayStop: isOurs(prompt),
        speaker: { agent, model },
        lastMessage: undefined,
      });
      await openingOf(chat);
      if (chat.isSubagent) return;
      const text = contextOf(chat, await send(chat, 'chat.message', { prompt, permission_mode: agent }));
      // Parts are ordered by id.
      const partId = `${output.parts.at(-1)?.id ?? 'prt_'}${randomBytes(2).toString('hex')}`;
      if (text)
        output.parts.push({ type: 'text', text, synthetic: true, id: partId, sessionID, messageID: String(id) });
    },

    async 'experimental.chat.system.transform'({ sessionID }: { sessionID?: string }, output: { system: string[] }) {
      const chat = sessionID === undefined ? undefined : await chatOf(sessionID);
      // The request for the summary is not the one that needs the new briefing.
      const text = chat && !chat.compacting ? await openingOf(chat) : undefined;
      if (text) output.system.push(text);
    },

    async 'experimental.text.complete'({ sessionID }: { sessionID: string }, { text }: { text: string }) {
      const chat = await chatOf(sessionID);
      if (!chat.compacting) chat.lastMessage = text;
    },

    async 'experimental.session.compacting'({ sessionID }: { sessionID: string }) {
      const chat = await chatOf(sessionID);
      Object.assign(chat, { compacting: true, owed: 'compact' });
      await send(chat, 'session.compacting');
    },

    async 'tool.execute.before'(input: ToolInput, { args }: { args: unknown }) {
      const chat = await chatOf(input.sessionID);
      const fields = { ...toolFields({ ...input, args }), permission_mode: chat.speaker?.agent };
      const reason = textOf((await send(chat, 'tool.execute.before', fields)).block);
      if (reason) throw new Error(reason);
    },

    /** An MCP tool's result has `content` in place of `output`. */
    async 'tool.execute.after'(
      input: ToolInput,
      result: { output?: string; content?: Part[]; metadata?: unknown } = {},
    ) {
      const chat = await chatOf(input.sessionID);
      const { exit, answers } = objectOf(result.metadata);
      const fields = { ...toolFields(input), output: result.output, metadata: { exit, answers } };
      const text = contextOf(chat, await send(chat, 'tool.execute.after', fields));
      if (text && result.content) result.content.push({ type: 'text', text });
      else if (text) result.output = `${result.output ?? ''}\n\n${text}`;
    },

    async 'shell.env'({ sessionID }: { sessionID?: string }, { env }: { env: Record<string, string> }) {
      const id = sessionID && textOf((await chatOf(sessionID)).identity.session_id);
      if (id) env.OPENCODE_SESSION_ID = id;
    },
  };
}
