import fs from 'node:fs';
import { budgetLeft, type Budget, type BudgetLeft, type Tick } from '../../core/packet/budget';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';
import { appendLine, readLines } from '../state/lines';

const fileOf = ({ id }: Session): string[] => ['sessions', id, 'budget.jsonl'];

export function addTick(session: Session, kind: Tick['kind']): void {
  appendLine(writableStatePath(session.workspace, ...fileOf(session)), { at: Date.now(), kind } satisfies Tick);
}

export const readBudget = (session: Session, budget: Budget | undefined): BudgetLeft =>
  budget ? budgetLeft(budget, readLines(statePath(session.workspace, ...fileOf(session))) as Tick[]) : {};

export function resetBudget(session: Session): void {
  fs.rmSync(writableStatePath(session.workspace, ...fileOf(session)), { force: true });
}
