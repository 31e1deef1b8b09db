import { quoteEnds } from '../../core/briefing/quote';
import type { Feature } from '../turn';

const REPLY_BYTES = 1000;

/** Notes that the person's request has been answered, and with what. */
export const captureReply: Feature = (turn) => {
  const { event, attention } = turn;
  if (event.kind !== 'stop' || turn.isolated || event.subagent) return;
  const { trail, round } = attention;
  // What follows a stop that we held back answers us, and not the person.
  if (!round.heldBack) trail.reply = quoteEnds(event.lastMessage?.() ?? '', REPLY_BYTES) || undefined;
  if (trail.request !== undefined || trail.reply !== undefined) trail.answered = true;
  round.heldBack = turn.isBlocked || undefined;
};
