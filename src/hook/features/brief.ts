import { forgetSubagent } from '../../store/state/attention';
import { full } from '../loadFull';
import type { Feature } from '../turn';

/** At each start, and whenever the conversation has come to a session that it was not briefed on. */
export const brief: Feature = (turn) => {
  const { event, attention, session } = turn;
  if (event.kind === 'before-compaction') turn.journal({ type: 'compaction' });
  if (event.kind === 'subagent-stop') turn.afterReply(() => forgetSubagent(session.workspace, turn.reader));
  const isStart = event.kind === 'start' || event.kind === 'subagent-start';
  if (isStart || (turn.canSay && attention.session !== session.id)) full().deliverBriefing(turn);
};
