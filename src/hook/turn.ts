import { BRIEFING_BYTES } from '../core/briefing/size';
import { shorten } from '../core/text';
import { readAttention, saveAttention, type Attention } from '../store/state/attention';
import { appendJournal, type JournalEvent } from '../store/state/journal';
import { tryTo } from './call';
import { Situation } from './situation';

/** One part of what the hook does. It looks at the event, and may add to the reply. */
export type Feature = (turn: Turn) => void | Promise<void>;

const TAKES_CONTEXT = new Set(['start', 'prompt', 'before-tool', 'after-tool', 'subagent-start']);

/** A situation, with the reply so far and what is to be remembered once that is out. */
export class Turn extends Situation {
  /** May be changed. It is saved once the reply is out. */
  readonly attention = JSON.parse(JSON.stringify(this.remembered)) as Attention;
  private readonly said: string[] = [];
  private refusal: string | undefined;
  private readonly later: (() => void)[] = [];

  /** What the person typed in this event's prompt, masked. Empty if there is none, or it is not theirs. */
  get typed(): string {
    return this.event.subagent || this.attention.unattended ? '' : this.words;
  }

  /** Whether what `say` is given would reach the model and stay in its history. */
  get canSay(): boolean {
    // Such an edit is refused, and a refusal always arrives.
    return (TAKES_CONTEXT.has(this.event.kind) && !this.event.dropsContext) || this.isEditUnbriefed;
  }

  /** Whether it would reach the model in a way that cannot be counted on to last. */
  get canLend(): boolean {
    return this.event.kind === 'before-request' || this.event.carry !== undefined;
  }

  get isBlocked(): boolean {
    return this.refusal !== undefined;
  }

  /** How many bytes the reply still has room for. */
  get room(): number {
    return BRIEFING_BYTES.max - Buffer.byteLength([this.refusal ?? [], this.said, ''].flat().join('\n\n'));
  }

  say(text: string): void {
    this.said.push(text);
  }

  /** Refuses the tool call or the stop. Only `enforce` calls this, with the verdict. */
  refuse(reason: string): void {
    this.refusal = reason;
  }

  /** True the first time for each mark since the last compaction. */
  once(mark: string): boolean {
    return !this.attention.marks.includes(mark) && this.attention.marks.push(mark) > 0;
  }

  /** A briefing in this reply starts the marks afresh, and what this reply adds comes too late. */
  override hadHeard(mark: string): boolean {
    return this.attention.marks.includes(mark) && super.hadHeard(mark);
  }

  private noteLatestMarks(): void {
    const known = new Set(this.remembered.marks);
    const fresh = this.attention.marks.filter((mark) => !known.has(mark));
    const isNews = this.event.kind === 'before-tool' && fresh.length > 0;
    const tool = isNews ? (this.event.tool?.id ?? this.event.replyId?.()) : undefined;
    if (tool !== undefined)
      this.attention.latest = { tool, marks: [...((this.isBlind && this.remembered.latest?.marks) || []), ...fresh] };
    else if (this.hasCaughtUp) this.attention.latest = undefined;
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
    const text = shorten([this.refusal ?? [], this.said].flat().join('\n\n'), BRIEFING_BYTES.max);
    if (this.isBlocked) this.call.send({ block: text });
    else if (text && this.event.carry) tryTo(this.call, () => this.event.carry?.(text));
    else if (text && (this.canSay || this.canLend)) this.call.send({ context: text });
    this.noteLatestMarks();
    tryTo(this.call, () => saveAttention(this.call.workspace, this.listener, this.remembered, this.attention));
    for (const step of this.later) tryTo(this.call, step);
  }
}
