import { quote, quoteEnds } from '../../core/briefing/quote';
import { wordsOf } from '../words';
import type { Feature } from '../turn';

const REPLY_BYTES = 1000;
const KEPT_END = 1000;

/** Notes that the person's request has been answered, and with what. */
export const captureReply: Feature = (turn) => {
  const { event, attention } = turn;
  // A run's next try must start clear of this one's reasoning.
  if (event.kind !== 'stop' || turn.isInRun || turn.isolated || event.subagent) return;
  const { trail, round } = attention;
  // What follows a stop that we held back answers us, and not the person.
  if (!round.heldBack) trail.reply = quoteEnds(event.lastMessage?.() ?? '', REPLY_BYTES) || undefined;
  if (trail.request !== undefined || trail.reply !== undefined) trail.answered = true;
  round.heldBack = turn.isBlocked || undefined;
};

/** Keeps what opened this round of work, by which a rule on commits or pushes knows whether one was asked for. */
export const captureOpening: Feature = (turn) => {
  const { event, attention, remembered } = turn;
  if (turn.isolated || event.subagent) return;
  // An unattended run's prompt is not the person's, but it is the request.
  const text = event.kind === 'prompt' ? turn.typed || wordsOf(event.prompt ?? '') : '';
  if (text) {
    const request = text.length > 2 * KEPT_END ? `${text.slice(0, KEPT_END)}\n${text.slice(-KEPT_END)}` : text;
    attention.round.opening = { request, at: Date.now(), followsReply: remembered.trail.answered };
  }
  const answers = (event.kind === 'after-tool' ? event.tool?.answers : event.answers) ?? [];
  if (answers.length > 0)
    attention.round.answers = answers.map(({ question, answer }) => ({
      question: quote(question, 300),
      answer: quote(answer, 300),
    }));
};
