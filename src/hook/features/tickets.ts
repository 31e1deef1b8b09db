import { claimTicket } from '../../session/conversations/claims';
import { isReader } from '../../store/state/conversations';
import { commandOf } from '../full';
import { mayRemind } from '../guards/stopping';
import { undoneWork } from '../guards/undone';
import type { Feature } from '../turn';

/** A ticket in progress that no running conversation holds passes to the one that works on the project. */
export const inheritTicket: Feature = (turn) => {
  const { event, session, call } = turn;
  if ((event.kind !== 'before-tool' && event.kind !== 'after-tool') || turn.isBlocked || turn.isolated) return;
  if ((turn.use.writes.length === 0 && !event.tool?.todos) || isReader(turn.call) || turn.claimedTicket) return;
  const { ticket } = turn;
  if (ticket !== undefined) turn.afterReply(() => claimTicket(session, call.caller, ticket, Date.now()));
};

export const remindOfTicket: Feature = (turn) => {
  const { event, attention } = turn;
  if (event.kind !== 'after-tool' || !mayRemind(turn) || attention.marks.includes('reminder ticket')) return;
  if (
    turn.use.writes.length === 0 ||
    !attention.round.changed ||
    (turn.start?.ticket ?? turn.ticket) ||
    event.isPlanning() ||
    // To take work back is no new work, and has a notice of its own.
    undoneWork(turn).length > 0
  )
    return;
  turn.once('reminder ticket');
  turn.journal({ type: 'reminder', about: 'ticket' });
  turn.say(
    'Carryover: you are editing with no ticket in progress. ' +
      `Start one with ${commandOf(turn)} ticket start ID, or ticket add "TITLE" --start.`,
  );
};
