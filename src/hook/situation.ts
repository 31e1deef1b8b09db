import type { HookEvent } from '../agents/protocol';
import { REVIEWER } from '../core/guards/isolation';
import { shortHash } from '../core/text';
import { cachedDigest, type Digest, type Digests } from '../session/guards/digest';
import type { SessionReader } from '../session/reader';
import type { Session } from '../store/sessions';
import { readAttention, type Attention } from '../store/state/attention';
import type { ConversationCaller, Role } from '../store/state/conversations';
import { STATE, type Listener } from '../store/state/files';
import type * as shape from '../store/state/shapes';
import type { HookCall } from './call';
import { toolUseOf, type ToolUse } from './toolUse';

/** What takes the parsers to work out. It is passed in, so that the hook's second bundle can be handed a `Situation`. */
export interface Parsers {
  readerOf(session: Session): SessionReader;
  buildDigest<Part extends keyof Digests>(session: Session, part: Part): Digests[Part];
  wordsOf(prompt: string): string;
  /** The id of the ticket in progress that a conversation with no claim would go on with. */
  freeTicket(session: SessionReader, caller: ConversationCaller): string | undefined;
}

/** What is known at one hook call of a conversation that has a session. To ask it anything changes nothing. */
export class Situation {
  readonly event: HookEvent;
  readonly listener: Listener;
  /** An evaluator or a reviewing subagent, who must hear nothing of the implementer's work. */
  readonly isolated: boolean;
  /** What was remembered of the listener when the call began. */
  readonly remembered: Readonly<Attention>;
  /** After a tool call that may have changed files: how things stood before it. */
  readonly start: shape.Holding<typeof shape.callStart> | undefined;
  private readonly known: {
    reader?: SessionReader;
    digest?: Digest;
    use?: ToolUse;
    words?: string;
    isBlind?: boolean;
  } = {};

  constructor(
    readonly call: HookCall,
    readonly session: Session,
    role: Role,
    private readonly parsers: Parsers,
  ) {
    const { event, caller, workspace } = call;
    this.event = event;
    this.listener = { agent: caller.agent, id: caller.id, subagent: event.subagent?.id };
    this.isolated = role === 'evaluator' || (event.subagent !== undefined && REVIEWER.test(event.subagent.type));
    this.remembered = readAttention(workspace, this.listener);
    this.start = event.kind === 'after-tool' ? this.startFile.read() : undefined;
  }

  /** `run` started the conversation. */
  get isInRun(): boolean {
    return this.call.env.CARRYOVER_RUN !== undefined;
  }

  /** It loads the parsers, so a call with nothing to say goes by the digests alone. */
  get reader(): SessionReader {
    return (this.known.reader ??= this.parsers.readerOf(this.session));
  }

  get digest(): Digest {
    return (this.known.digest ??= { ...this.digestOf('work'), ...this.digestOf('rules') });
  }

  digestOf<Part extends keyof Digests>(part: Part): Digests[Part] {
    return cachedDigest(this.session, part) ?? this.parsers.buildDigest(this.session, part);
  }

  /** This event's prompt, masked, without what an editor or an agent has put there. */
  get words(): string {
    const { kind, prompt } = this.event;
    return (this.known.words ??= kind === 'prompt' && prompt ? this.parsers.wordsOf(prompt) : '');
  }

  get use(): ToolUse {
    return (this.known.use ??= toolUseOf(
      { ...this.call, cwd: this.start?.cwd ?? this.call.cwd },
      this.session,
      this.digest.adopted,
    ));
  }

  /** The same before and after a tool call, also where the agent gives it no id. */
  get startFile() {
    const { id, command, writes } = this.event.tool ?? {};
    return STATE.callStarts(this.call.workspace, this.call.caller).at(
      shortHash(id ?? command ?? JSON.stringify(writes ?? [])),
    );
  }

  /** The id of the ticket in progress that this conversation has claimed. */
  get claimedTicket(): string | undefined {
    const claim = STATE.claim(this.call.workspace, this.call.caller).read();
    return claim?.session === this.session.id && this.digest.started.includes(claim.ticket) ? claim.ticket : undefined;
  }

  /** That one, else one that no running conversation holds. */
  get ticket(): string | undefined {
    if (this.digest.started.length === 0) return undefined;
    return this.claimedTicket ?? this.parsers.freeTicket(this.reader, this.call.caller);
  }

  get isAboutToEdit(): boolean {
    return this.event.kind === 'before-tool' && this.use.writes.length + this.use.storeWrites.length > 0;
  }

  /** The model is about to edit, and is owed a briefing that no event has been able to give. */
  get isEditUnbriefed(): boolean {
    const { at, briefed } = this.remembered.compaction ?? {};
    return at !== undefined && !briefed && this.isAboutToEdit;
  }

  /** Whether the model had what the mark stands for when it made this call. */
  hadHeard(mark: string): boolean {
    const { marks, latest } = this.remembered;
    return marks.includes(mark) && !(latest?.marks.includes(mark) && this.isBlind);
  }

  /** The model made this call together with the last one that it was told something at. */
  protected get isBlind(): boolean {
    const { latest } = this.remembered;
    if (!latest || this.event.kind !== 'before-tool') return false;
    return (this.known.isBlind ??= this.event.sharesReplyWith?.(latest.tool) ?? false);
  }

  /** It was asked whether the model was blind, and it was not. */
  protected get hasCaughtUp(): boolean {
    return this.known.isBlind === false;
  }
}
