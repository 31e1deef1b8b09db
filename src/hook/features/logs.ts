import { asksToWrap } from '../../core/capture/prompts';
import { isWork } from '../../core/logs/work';
import type { JournalEntry } from '../../store/state/journal';
import { isReader } from '../../store/state/conversations';
import { wrapInstruction, writeCapturedLog } from '../full';
import { hasWrappedSince, ownJournal } from '../guards/stopping';
import type { Feature } from '../turn';

const isLog = (entry: JournalEntry): boolean =>
  entry.type === 'write' && (entry.action === 'wrap' || entry.action === 'log capture');

export const askToWrap: Feature = (turn) => {
  if (!turn.words || turn.isolated) return;
  if (!asksToWrap(turn.words, turn.session.workspace.settings.wrapPhrases)) return;
  turn.attention.round.wrapAsked = new Date().toISOString();
  turn.say(`Carryover: the user asks to wrap up. ${wrapInstruction(turn)}`);
};

export const endWrap: Feature = (turn) => {
  const { event, attention } = turn;
  const asked = attention.round.wrapAsked;
  if (event.kind !== 'stop' || asked === undefined) return;
  attention.round.wrapAsked = undefined;
  // The next conversation inherits the last request, and must not take this one for its own.
  if (hasWrappedSince(turn, asked)) attention.trail.request = undefined;
};

export const captureLog: Feature = async (turn) => {
  const { event, attention } = turn;
  // An agent that reports no compaction shows it by a new summary.
  const unlogged = attention.compaction?.logged ? undefined : attention.compaction;
  if (unlogged) unlogged.logged = true;
  const occasion =
    event.kind === 'end' ? 'end' : (unlogged ?? event.kind === 'before-compaction') ? 'compaction' : undefined;
  // A run writes one log for all its tries.
  if (!occasion || (turn.isInRun && occasion === 'end') || turn.isolated || isReader(turn.call) || event.subagent)
    return;
  const last = ownJournal(turn).findLast((entry) => isLog(entry) || isWork(entry));
  if (last && isWork(last)) await writeCapturedLog(turn, occasion);
};
