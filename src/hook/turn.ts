import type { HookEvent } from '../agents/protocol';
import { BRIEFING_BYTES } from '../core/briefing/size';
import { REVIEWER } from '../core/packet/isolation';
import { shorten } from '../core/text';
import type { Session } from '../store/sessions';
import { readAttention, saveAttention, type Attention, type Reader } from '../store/state/attention';
import { takeCallStart, type CallStart } from '../store/state/calls';
import { readFact, type Role } from '../store/state/conversations';
import { appendJournal, type JournalEvent } from '../store/state/journal';
import { cachedDigest, type Digest, type Digests } from '../store/steering/digest';
import { tryTo, type HookCall } from './call';
import { full } from './loadFull';
import { toolUseOf, type ToolUse } from './toolUse';

/** One part of what the hook does. It looks at the event, and may add to the reply. */
export type Feature = (turn: Turn) => void | Promise<void>;

const TAKES_CONTEXT = new Set(['start', 'prompt', 'before-tool', 'after-tool', 'subagent-start']);

/** One hook call of a conversation that has a session: what is known of it, and the reply so far. */
export class Turn {
  readonly event: HookEvent;
  readonly reader: Reader;
  /** An evaluator or a reviewing subagent, who must hear nothing of the implementer's work. */
  readonly isolated: boolean;
  /** May be changed. It is saved once the reply is out. */
  readonly attention: Attention;
  private readonly before: Attention;
  private readonly said: string[] = [];
  private readonly reasons: string[] = [];
  private readonly later: (() => void)[] = [];
  private known: {
    digest?: Digest;
    use?: ToolUse;
    ticket?: { id: string | undefined };
    start?: { value: CallStart | undefined };
    isBlind?: boolean;
  } = {};

  constructor(
    readonly call: HookCall,
    readonly session: Session,
    role: Role,
  ) {
    const { event, caller, workspace } = call;
    this.event = event;
    this.reader = { agent: caller.agent, id: caller.id, subagent: event.subagent?.id };
    this.isolated = role === 'evaluator' || REVIEWER.test(event.subagent?.type ?? '');
    this.before = readAttention(workspace, this.reader);
    this.attention = JSON.parse(JSON.stringify(this.before)) as Attention;
  }

  get digest(): Digest {
    return (this.known.digest ??= { ...this.digestOf('work'), ...this.digestOf('rules') });
  }

  digestOf<Part extends keyof Digests>(part: Part): Digests[Part] {
    return cachedDigest(this.session, part) ?? full().buildDigest(this.session, part);
  }

  get use(): ToolUse {
    return (this.known.use ??= toolUseOf(
      { ...this.call, cwd: this.start?.cwd ?? this.call.cwd },
      this.session,
      this.digest.adopted,
    ));
  }

  /** The same before and after a tool call, also where the agent gives it no id. */
  get toolKey(): string {
    const { id, command, writes } = this.event.tool ?? {};
    return id ?? command ?? JSON.stringify(writes ?? []);
  }

  /** After a tool call that may have changed files: how things stood before it. */
  get start(): CallStart | undefined {
    const { event, workspace, caller } = this.call;
    if (event.kind !== 'after-tool' || (event.tool?.command ?? event.tool?.writes) === undefined) return undefined;
    return (this.known.start ??= { value: takeCallStart(workspace, caller, this.toolKey) }).value;
  }

  /** The id of this conversation's ticket in progress. */
  get ticket(): string | undefined {
    const { started } = this.digest;
    const claim = readFact(this.call.workspace, this.call.caller, 'claim');
    if (claim?.session === this.session.id && started.includes(claim.ticket)) return claim.ticket;
    return started.length > 0 ? (this.known.ticket ??= { id: full().inheritTicket(this) }).id : undefined;
  }

  /** Whether what `say` is given would reach the model and stay in its history. */
  get canSay(): boolean {
    return TAKES_CONTEXT.has(this.event.kind) && !this.event.dropsContext;
  }

  get isBlocked(): boolean {
    return this.reasons.length > 0;
  }

  /** How many bytes the reply still has room for. */
  get room(): number {
    return BRIEFING_BYTES.max - Buffer.byteLength([...this.reasons, ...this.said, ''].join('\n\n'));
  }

  say(text: string): void {
    this.said.push(text);
  }

  /** Refuses the tool call or the stop. */
  block(reason: string): void {
    this.reasons.push(reason);
  }

  /** True the first time for each mark since the last compaction. */
  once(mark: string): boolean {
    return !this.attention.marks.includes(mark) && this.attention.marks.push(mark) > 0;
  }

  /** Whether the model had what the mark stands for when it made this call. What this reply adds comes too late. */
  hadHeard(mark: string): boolean {
    const { marks, latest } = this.before;
    return (
      marks.includes(mark) && this.attention.marks.includes(mark) && !(latest?.marks.includes(mark) && this.isBlind)
    );
  }

  /** The model made this call together with the last one that it was told something at. */
  private get isBlind(): boolean {
    const { latest } = this.before;
    if (!latest || this.event.kind !== 'before-tool') return false;
    return (this.known.isBlind ??= this.event.sharesReplyWith?.(latest.tool) ?? false);
  }

  private noteLatestMarks(): void {
    const tool = this.event.kind === 'before-tool' ? this.event.tool?.id : undefined;
    const known = new Set(this.before.marks);
    const fresh = this.attention.marks.filter((mark) => !known.has(mark));
    if (tool !== undefined && fresh.length > 0)
      this.attention.latest = { tool, marks: [...((this.isBlind && this.before.latest?.marks) || []), ...fresh] };
    else if (this.known.isBlind === false) this.attention.latest = undefined;
  }

  /** Changes what is remembered of the conversation itself, also where one of its subagents is acting. */
  onConversation(change: (attention: Attention) => void): void {
    if (!this.event.subagent) {
      change(this.attention);
      return;
    }
    const { workspace, caller } = this.call;
    const [before, after] = [readAttention(workspace, caller), readAttention(workspace, caller)];
    change(after);
    saveAttention(workspace, caller, before, after);
  }

  journal(event: JournalEvent): void {
    this.afterReply(() => appendJournal(this.call.workspace, this.call.caller, { session: this.session.id, ...event }));
  }

  /** Nothing counts as told before it is: a hook that is killed halfway says it again. */
  afterReply(step: () => void): void {
    this.later.push(step);
  }

  finish(): void {
    const text = shorten([...this.reasons, ...this.said].join('\n\n'), BRIEFING_BYTES.max);
    if (this.isBlocked) this.call.send({ block: text });
    else if (text && (this.canSay || this.event.kind === 'before-request')) this.call.send({ context: text });
    this.noteLatestMarks();
    tryTo(this.call, () => saveAttention(this.call.workspace, this.reader, this.before, this.attention));
    for (const step of this.later) tryTo(this.call, step);
  }
}
