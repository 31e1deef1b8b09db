import { budgetLeft, tallyOf, type Budget, type BudgetLeft, type Tally, type Tick } from '../../core/budget';
import { foldLines } from '../../store/cache/fold';
import { countUp } from '../../store/cache/storage';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';

export function readBudget(session: Session, budget: Budget | undefined): BudgetLeft {
  if (!budget) return {};
  const tally = foldLines<Tick, Tally>(session.workspace, `${session.id}/budget`, STATE.budget(session), tallyOf);
  return budgetLeft(budget, tally);
}

/** Adds one to the tool calls of the session, or of one of its conversations, and gives their number. */
export const countAction = ({ workspace, id }: Session, conversation?: string): number =>
  countUp(workspace, `${id}/${conversation === undefined ? 'actions' : `actions-${conversation}`}`);
