import { countAction } from '../../session/budget/meter';
import { isReader } from '../../store/state/conversations';
import { saveHandoff } from '../full';
import type { Feature } from '../turn';

/** Before each compaction, and after every so many tool calls. */
export const keepHandoff: Feature = async (turn) => {
  const { event, session } = turn;
  const every = session.workspace.settings.handoffEvery;
  if (turn.isolated || isReader(turn.call)) return;
  const isDue = event.kind === 'after-tool' && every > 0 && countAction(session) % every === 0;
  // An agent that reports no compaction shows it only afterwards, by its summary.
  const hasCompacted = event.summary !== undefined && turn.once(`handoff ${event.summary}`);
  if (isDue || hasCompacted || event.kind === 'before-compaction') await saveHandoff(turn);
};
