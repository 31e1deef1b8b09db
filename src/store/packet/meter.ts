import fs from 'node:fs';
import path from 'node:path';
import { budgetLeft, tallyOf, type Budget, type BudgetLeft, type Tally, type Tick } from '../../core/packet/budget';
import { foldLines } from '../cache/fold';
import { LOCAL_FOLDER } from '../layout';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';
import { appendLine } from '../state/lines';
import { confine } from '../workspace';

const fileOf = ({ id }: Session): string[] => ['sessions', id, 'budget.jsonl'];

export function addTick(session: Session, kind: Tick['kind']): void {
  appendLine(writableStatePath(session.workspace, ...fileOf(session)), { at: Date.now(), kind } satisfies Tick);
}

export function readBudget(session: Session, budget: Budget | undefined): BudgetLeft {
  if (!budget) return {};
  const { workspace, id } = session;
  const tally = foldLines<Tally>(workspace, `${id}/budget`, statePath(workspace, ...fileOf(session)), (ticks, before) =>
    tallyOf(ticks as Tick[], before),
  );
  return budgetLeft(budget, tally);
}

/** Adds one to the session's tool calls, and gives their number. A byte each in the cache needs no lock and wakes no watcher. */
export function countAction({ workspace, id }: Session): number {
  const file = confine(workspace, path.join(workspace.storeDir, LOCAL_FOLDER, 'cache', id, 'actions'));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.appendFileSync(file, '.');
  return fs.statSync(file).size;
}

export function resetBudget(session: Session): void {
  fs.rmSync(writableStatePath(session.workspace, ...fileOf(session)), { force: true });
}
