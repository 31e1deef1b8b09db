import { isFromPerson } from '../../../core/capture/request';
import { asksToWrap } from '../../../core/learning/prompts';
import { isWork } from '../../../core/learning/work';
import { readJournal, type JournalEntry } from '../../../store/state/journal';
import { full } from '../../loadFull';
import type { Feature, Turn } from '../../turn';

const isLog = (entry: JournalEntry): boolean =>
  entry.type === 'write' && (entry.action === 'wrap' || entry.action === 'log capture');

const ownJournal = ({ call, session }: Turn): JournalEntry[] =>
  readJournal(call.workspace, call.caller).filter((entry) => entry.session === session.id);

export const askToWrap: Feature = (turn) => {
  const { kind, prompt = '' } = turn.event;
  if (kind !== 'prompt' || turn.isolated || !isFromPerson(prompt)) return;
  if (!asksToWrap(prompt, turn.session.workspace.settings.wrapPhrases)) return;
  turn.attention.round.wrapAsked = new Date().toISOString();
  turn.say(`Carryover: the user asks to wrap up. ${full().wrapInstruction(turn)}`);
};

/** Once, if the agent is about to stop without the wrap that it was asked for. */
export const insistOnWrap: Feature = (turn) => {
  const { event, attention } = turn;
  const asked = attention.round.wrapAsked;
  if (event.kind !== 'stop' || asked === undefined) return;
  attention.round.wrapAsked = undefined;
  const isDone = ownJournal(turn).some(
    (entry) => entry.type === 'write' && entry.action === 'wrap' && entry.at >= asked,
  );
  // The next conversation inherits the last request, and must not take this one for its own.
  if (isDone) attention.trail.request = undefined;
  if (isDone || event.stopWasBlocked || event.isPlanning()) return;
  turn.block(`Carryover: the user asked to wrap up, and no log is written yet. ${full().wrapInstruction(turn)}`);
};

export const captureLog: Feature = async (turn) => {
  const { event, attention } = turn;
  // An agent that reports no compaction shows it by a new summary.
  const unlogged = attention.compaction?.logged ? undefined : attention.compaction;
  if (unlogged) unlogged.logged = true;
  const occasion =
    event.kind === 'end' ? 'end' : (unlogged ?? event.kind === 'before-compaction') ? 'compaction' : undefined;
  if (!occasion || turn.isolated || event.subagent) return;
  const last = ownJournal(turn).findLast((entry) => isLog(entry) || isWork(entry));
  if (last && isWork(last)) await full().writeCapturedLog(turn, occasion);
};
