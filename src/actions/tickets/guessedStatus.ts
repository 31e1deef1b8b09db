import * as v from 'valibot';
import type { TicketStatus } from '../../core/documents/tickets/ticket';

const WORDS: readonly (readonly [TicketStatus, RegExp])[] = [
  ['todo', /^(?:to.?do|open|pending)$/i],
  ['doing', /^(?:doing|in.?progress|started|active)$/i],
  ['blocked', /^blocked$/i],
  ['done', /^(?:done|closed|completed?|finished)$/i],
  ['dropped', /^(?:dropped|cancell?ed)$/i],
];

/** For `ticket update ID --status in-progress`, which is how most trackers change a status. */
export const guessedStatus = v.optional(
  v.pipe(
    v.string(),
    v.transform((word) => WORDS.find(([, pattern]) => pattern.test(word))?.[0]),
    v.check((status) => status !== undefined, `must be one of: ${WORDS.map(([status]) => status).join(', ')}`),
  ),
);
