import { forgetSubagent } from '../../store/state/attention';
import { beginSaid, deliverBriefing } from '../full';
import { briefingMark } from '../guards/briefing';
import type { Feature, Turn } from '../turn';

/** At each start, after each compaction, and whenever the conversation has come to a session that it was not briefed on. */
export const brief: Feature = (turn) => {
  const { event, attention, session } = turn;
  if (event.kind === 'before-compaction') turn.journal({ type: 'compaction' });
  if (event.owesBriefing) attention.compaction = { at: Date.now(), briefed: false, logged: true };
  // Nothing promises that it arrives this way, so it stays owed.
  if (event.carry) briefAnew(turn);
  if (event.kind === 'subagent-stop') turn.afterReply(() => forgetSubagent(session.workspace, turn.listener));
  if (event.summary !== undefined) {
    briefInRequest(turn, event.summary);
    return;
  }
  const isStart = event.kind === 'start' || event.kind === 'subagent-start';
  const isOwed = attention.compaction?.briefed === false;
  if (!turn.canSay || !(isStart || isOwed || attention.session !== session.id)) return;
  briefAnew(turn);
  if (isOwed) turn.once(briefingMark(turn));
  if (attention.compaction) attention.compaction.briefed = true;
};

/** Text added to a request does not stay in the history, so it is added to each until a later event can carry it. */
function briefInRequest(turn: Turn, summary: string): void {
  const { attention } = turn;
  if (attention.compaction?.summary !== summary) {
    attention.compaction = { summary, briefed: false };
    turn.journal({ type: 'compaction' });
  }
  if (!attention.compaction.briefed) briefAnew(turn);
}

function briefAnew(turn: Turn): void {
  deliverBriefing(turn);
  beginSaid(turn);
}
