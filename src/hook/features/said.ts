import { countAction } from '../../session/budget/meter';
import { conversationKey } from '../../store/state/files';
import { askToRemember, deliverBlock, restateRules } from '../full';
import type { Feature, Turn } from '../turn';
import { keepPrompt, recallFor, ruleOccasion } from '../words';

const PROMPTS_PER_NUDGE = 5;
const RESTATE_AFTER = { prompts: 20, calls: 100 };
/** Room for any one of the lines that are said here. */
const LINE_ROOM = 1500;

const hasRoom = (turn: Turn): boolean => turn.canSay && turn.room >= LINE_ROOM;

/** It comes before the journal's entry, which a log that is made from the journals would hold a second time. */
export const keepWords: Feature = (turn) => {
  if (turn.typed && !turn.isolated) keepPrompt(turn);
};

/** It comes after all else that is said, and takes the room that is left. */
export const sendBlock: Feature = (turn) => {
  if (turn.attention.block?.isDue && (turn.canSay || turn.canLend)) deliverBlock(turn);
};

/** Gives, once, a sentence that the block had no room for, when a prompt or an edit is about the same thing. */
export const recallWords: Feature = (turn) => {
  const { event, attention } = turn;
  if (attention.block?.heard === undefined || !hasRoom(turn)) return;
  if (turn.typed || ((event.kind === 'before-tool' || event.catchesUp) && turn.use.writes.length > 0)) recallFor(turn);
};

/** Asks the agent to file a rule. */
export const nudge: Feature = (turn) => {
  const { attention, session } = turn;
  if (!turn.typed || turn.isolated) return;
  const due = ruleOccasion(turn);
  const wait = attention.nudgeIn ?? 0;
  attention.nudgeIn = wait > 1 ? wait - 1 : undefined;
  if (!due || wait > 0 || !session.workspace.settings.reminders || !hasRoom(turn)) return;
  attention.nudgeIn = PROMPTS_PER_NUDGE - 1;
  if (attention.block && due === 'full') attention.block.spare = undefined;
  askToRemember(turn, due);
};

/** A model follows a rule less well the further back it stands, long before any compaction. */
export const restate: Feature = (turn) => {
  const { event, attention } = turn;
  if ((event.kind !== 'prompt' && event.kind !== 'after-tool') || turn.isolated || event.subagent) return;
  if (!turn.session.workspace.settings.reminders) return;
  const since = (attention.sinceRules ??= { prompts: 0, calls: 0 });
  if (event.kind === 'prompt') since.prompts++;
  // `since.calls` is the number of the first call that counts, so that no state is written after each call.
  const call = event.kind === 'prompt' ? 0 : countAction(turn.session, conversationKey(turn.call.caller));
  if (call > 0 && (since.calls === 0 || since.calls > call)) since.calls = call;
  const isDue = since.prompts >= RESTATE_AFTER.prompts || call - since.calls + 1 >= RESTATE_AFTER.calls;
  if (!isDue || !hasRoom(turn)) return;
  attention.sinceRules = undefined;
  restateRules(turn);
};
