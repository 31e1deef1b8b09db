import type { EventKind } from '../../agents/protocol';
import { budgetLines, shareLeft, type Tick } from '../../core/budget';
import { readBudget } from '../../session/budget/meter';
import { STATE } from '../../store/state/files';
import { isReader } from '../../store/state/conversations';
import { commandOf } from '../full';
import type { Feature } from '../turn';

const TICKS: Readonly<Partial<Record<EventKind, Tick['kind']>>> = {
  prompt: 'prompt',
  'after-tool': 'action',
  stop: 'stop',
};
const LOW_SHARE = 0.2;

/** It tells the agent once when little is left, and once when nothing is. It stops no call. */
export const countBudget: Feature = (turn) => {
  const tick = TICKS[turn.event.kind];
  if (!tick || turn.isolated || !turn.digest.budget || isReader(turn.call)) return;
  STATE.budget(turn.session).append({ at: Date.now(), kind: tick });
  const left = readBudget(turn.session, turn.digest.budget);
  const share = shareLeft(left);
  const mark = `budget ${JSON.stringify(turn.digest.budget)} ${share === 0 ? 'spent' : 'low'}`;
  if (share > LOW_SHARE || !turn.canSay || !turn.once(mark)) return;
  const advice =
    share === 0
      ? `It is spent. Record where you stand, run ${commandOf(turn)} handoff, and ask the user whether to go on.`
      : 'Finish what you have begun.';
  turn.say(`Carryover: budget left: ${budgetLines(left).join(', ')}. ${advice}`);
};
