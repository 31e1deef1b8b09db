import fs from 'node:fs';
import path from 'node:path';
import { budgetLeft, type Budget, type BudgetLeft, type Tick } from '../../core/packet/budget';
import { LOCAL_FOLDER } from '../layout';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';
import { appendLine, readLines } from '../state/lines';
import { confine } from '../workspace';

const fileOf = ({ id }: Session): string[] => ['sessions', id, 'budget.jsonl'];

export function addTick(session: Session, kind: Tick['kind']): void {
  appendLine(writableStatePath(session.workspace, ...fileOf(session)), { at: Date.now(), kind } satisfies Tick);
}

export const readBudget = (session: Session, budget: Budget | undefined): BudgetLeft =>
  budget ? budgetLeft(budget, readLines(statePath(session.workspace, ...fileOf(session))) as Tick[]) : {};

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
