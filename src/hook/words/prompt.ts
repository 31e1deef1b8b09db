import { statesRule, type Nudge } from '../../core/said/nudges';
import { scoreSentences, type Scored } from '../../core/said/rank';
import { byteLength, shorten } from '../../core/text';
import { keepSaid, newStatement } from '../../session/said/keep';
import { wasSaidBefore } from '../../session/said/recall';
import { conversationKey } from '../../store/state/files';
import type { Turn } from '../turn';

const REPEAT_BYTES = 400;

const scored = new WeakMap<Turn, Scored[]>();

/** Worked out once, for the three features that need them. */
export function typedSentences(turn: Turn): Scored[] {
  if (!scored.has(turn)) scored.set(turn, scoreSentences(turn.typed, false));
  return scored.get(turn) ?? [];
}

export function keepPrompt(turn: Turn): void {
  const { typed: text, session, call, event } = turn;
  const [at, size] = [new Date().toISOString(), byteLength(event.prompt ?? '')];
  const statement = newStatement({ text, at, size, conversation: conversationKey(call.caller) }, typedSentences(turn));
  turn.afterReply(() => keepSaid(session, [statement]));
}

/** What in this prompt calls for filing a rule, if anything. A repeat is journalled, whether or not a nudge follows. */
export function ruleOccasion(turn: Turn): Nudge | undefined {
  const sentences = typedSentences(turn);
  const rule = sentences.find(statesRule);
  const repeat =
    sentences.find(({ cues }) => cues.includes('repeats')) ??
    (rule && wasSaidBefore(turn.session, turn.call.caller, rule) ? rule : undefined);
  if (repeat) turn.journal({ type: 'repeat', text: shorten(turn.typed.slice(repeat.start), REPEAT_BYTES) });

  const { block } = turn.attention;
  if (block?.spare !== undefined) block.spare -= sentences.reduce((sum, { text }) => sum + byteLength(text), 0);
  if (repeat ?? rule) return repeat ? 'repeat' : 'rule';
  return block?.spare !== undefined && block.spare <= 0 ? 'full' : undefined;
}
