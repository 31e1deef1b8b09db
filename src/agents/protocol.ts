import type { Answer, ToolCall, ToolResult } from '../core/tools/call';
import type { Environment } from './environment';
import type { Payload } from './payload';

export type EventKind =
  | 'start'
  | 'prompt'
  | 'before-request'
  | 'before-tool'
  | 'after-tool'
  | 'before-compaction'
  | 'after-compaction'
  | 'stop'
  | 'subagent-start'
  | 'subagent-stop'
  | 'approval'
  | 'notice'
  | 'end';

/** A hook's payload in words that are the same for every agent. */
export interface HookEvent {
  readonly kind: EventKind;
  /** The agent's own name for the event. */
  readonly name: string;
  readonly conversation: string;
  readonly cwd?: string | undefined;
  readonly transcript?: string | undefined;
  /** Of a start: `startup`, `resume`, `clear`, `compact` or `fork`. */
  readonly source?: string | undefined;
  /** The conversation whose place this one took, where the agent tells. */
  readonly follows?: string | undefined;
  /** Nobody is there to answer, where the payload tells. */
  readonly unattended?: boolean;
  readonly prompt?: string | undefined;
  /** Of a prompt: the person's answers to questions that a tool put earlier. */
  readonly answers?: readonly Answer[];
  readonly tool?: ToolCall | undefined;
  /** After a tool. Asked for only when needed, since it may mean reading the transcript. */
  readonly result?: (() => ToolResult) | undefined;
  /** Whether the model made this tool call in one reply with an earlier one, and so without seeing its result. */
  readonly sharesReplyWith?: ((toolId: string) => boolean) | undefined;
  /** Where tool calls have no id: that of the model's reply, which `sharesReplyWith` then takes. */
  readonly replyId?: (() => string | undefined) | undefined;
  /** Set where a subagent, and not the conversation itself, is acting. */
  readonly subagent?: { readonly id: string; readonly type: string } | undefined;
  /** These two may read the transcript as well. */
  readonly isPlanning: () => boolean;
  /** The plan, in Markdown, if this event is its approval by the person. */
  readonly approvedPlan?: (() => string | undefined) | undefined;
  /** Of a stop: the agent's last message, where it tells. Asked for only when needed, like `result`. */
  readonly lastMessage?: (() => string | undefined) | undefined;
  /** This stop follows one that a hook blocked. */
  readonly stopWasBlocked: boolean;
  /** The agent drops context that is given at this event. A refusal still arrives. */
  readonly dropsContext?: boolean;
  /** After a tool: context could not be given before it, so what was due then is due now. */
  readonly catchesUp?: boolean;
  /** Before a compaction: no event will follow it, so the briefing is owed from now on. */
  readonly owesBriefing?: boolean;
  /** Before a compaction: puts text where the agent will read it into its new context. */
  readonly carry?: ((text: string) => void) | undefined;
  /** Before a request: a mark of the summary that the history begins with, for an agent that reports no compaction. */
  readonly summary?: string | undefined;
  /** Before a request: the request itself, which a reply must repeat. */
  readonly request?: Payload;
}

/** `context` is shown to the model, and `approves` spares the call the agent's own question. `block` refuses the tool call or the stop, with that reason. */
export type Reply = { readonly context: string; readonly approves?: true } | { readonly block: string };

/** Payload in, reply out. It is kept apart from the rest of an adapter, so that the hook's own bundle stays small. */
export interface Protocol {
  readonly name: string;
  /** The agent's events, all registered from the start. */
  readonly events: Readonly<Partial<Record<string, EventKind>>>;
  /** `undefined` for a payload that is empty, cut off, unknown or another agent's. */
  read(payload: Payload): HookEvent | undefined;
  /** Whether the payload has something that only this agent's do. */
  isOwn?(payload: Payload): boolean;
  /** A variable that it sets for hooks alone, also for those that it finds in another agent's settings. */
  readonly hookVariable?: string;
  /** For an agent whose settings cannot pre-approve our commands: whether this tool call only runs one of them. */
  isPreapproved?(payload: Payload, env: Environment): boolean;
  /** Takes back what an earlier event's `carry` put in the agent's own files. */
  tidy?(event: HookEvent, env: Environment): void;
  /** The file of the user's own hooks. */
  userHooksFile(env: Environment): string;
  write(event: HookEvent, reply: Reply): object;
}
