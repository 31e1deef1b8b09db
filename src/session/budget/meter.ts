import fs from 'node:fs';
import path from 'node:path';
import { budgetLeft, tallyOf, type Budget, type BudgetLeft, type Tally, type Tick } from '../../core/budget';
import { foldLines } from '../../store/cache/fold';
import { LOCAL_FOLDER } from '../../store/layout';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import { confine } from '../../store/workspace';

export function readBudget(session: Session, budget: Budget | undefined): BudgetLeft {
  if (!budget) return {};
  const tally = foldLines<Tick, Tally>(session.workspace, `${session.id}/budget`, STATE.budget(session), tallyOf);
  return budgetLeft(budget, tally);
}

/**
 * Adds one to the tool calls of the session, or of one of its conversations, and gives their number. A byte each in the
 * cache needs no lock and wakes no watcher.
 */
export function countAction({ workspace, id }: Session, conversation?: string): number {
  const name = conversation === undefined ? 'actions' : `actions-${conversation}`;
  const file = confine(workspace, path.join(workspace.storeDir, LOCAL_FOLDER, 'cache', id, name));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.appendFileSync(file, '.');
  return fs.statSync(file).size;
}
