import { full } from '../loadFull';
import type { Feature, Turn } from '../turn';

const mayRemind = ({ event, isolated, session }: Turn): boolean =>
  session.workspace.settings.reminders && !isolated && !event.subagent;

export const remindOfTicket: Feature = (turn) => {
  const { event, attention } = turn;
  if (event.kind !== 'after-tool' || !mayRemind(turn) || attention.marks.includes('reminder ticket')) return;
  if (
    turn.use.writes.length === 0 ||
    !attention.round.changed ||
    (turn.start?.ticket ?? turn.ticket) ||
    event.isPlanning()
  )
    return;
  turn.once('reminder ticket');
  turn.journal({ type: 'reminder', about: 'ticket' });
  turn.say(
    'Carryover: you are editing with no ticket in progress. ' +
      `Start one with ${full().commandOf(turn)} ticket start ID, or ticket add "TITLE" --start.`,
  );
};

export const remindAtStop: Feature = (turn) => {
  const { event, attention } = turn;
  if (event.kind !== 'stop' || !mayRemind(turn) || event.stopWasBlocked || turn.isBlocked) return;
  if (!attention.round.changed || attention.round.recorded || event.isPlanning() || !turn.once('reminder stop')) return;
  turn.journal({ type: 'reminder', about: 'stop' });
  turn.block(
    'Carryover: you changed files and recorded nothing. Before you stop, record what a later conversation must know ' +
      `with ${full().commandOf(turn)}: ticket add or ticket done, any decision add or failure add, and ` +
      'progress add --next "TEXT". If there is nothing to record, just stop.',
  );
};
