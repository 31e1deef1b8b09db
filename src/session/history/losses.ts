import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { projectPath } from '../../store/documents/adoptedPath';
import { findMoved } from '../../store/documents/moved';
import { isInside } from '../../store/files/disk';
import type { Difference } from '../../store/history/explain';
import { historyOf, type History } from '../../store/history/folder';
import { readChanges, type Change, type FileChange } from '../../store/history/log';
import { lossesIn, type Loss } from '../../store/history/losses';
import { planRecovery } from '../../store/history/rewrites';
import type { Workspace } from '../../store/workspace';
import { changedRecords, type ChangedRecord } from './describe';

export interface OpenLoss extends Loss {
  /** Who or what did it, as far as that is known. */
  readonly cause: Pick<Change, 'at' | 'by' | 'action' | 'command' | 'git'>;
  readonly plan: readonly Difference[];
  /** What a restore would do. */
  readonly records: readonly ChangedRecord[];
}

const OFFERED_MS = 7 * 24 * 60 * 60 * 1000;
/** Each costs a merge of its documents. */
const OFFERED_LOSSES = 5;

/** `undefined` if all that it took is back. */
export function stillOpen(history: History, loss: Loss): OpenLoss | undefined {
  const plan = planRecovery(history, loss);
  const records = changedRecords(plan);
  const cause = loss.changes.find(({ command }) => command) ?? loss.changes.find(({ git }) => git) ?? loss.changes[0];
  return cause && (records.length > 0 || plan.some(({ before }) => !before))
    ? { ...loss, cause, plan, records }
    : undefined;
}

/** A command that removes a record means it, and a file may be edited back to what git has. */
const isAlarming = ({ changes, files }: Loss): boolean =>
  files.length > 0 &&
  changes.every(({ action }) => !action) &&
  (files.some(({ lost, emptied, after }) => lost ?? emptied ?? !after) ||
    changes.some(({ git, command }) => git ?? command));

/** An adopted file that was archived or renamed is not lost: the session offers its new place. */
function hasMoved(workspace: Workspace, { file, after }: FileChange): boolean {
  const place = path.resolve(workspace.root, file);
  if (after || isInside(workspace.storeDir, place)) return false;
  return findMoved(workspace, projectPath(workspace, place)) !== undefined;
}

/** Records that have lately vanished and are still gone, newest first. */
export function alarmingLosses(workspace: Workspace, isWanted: (loss: Loss) => boolean = () => true): OpenLoss[] {
  const history = historyOf(workspace);
  if (!history) return [];
  const isRecent = ({ changes }: Loss): boolean => Date.now() - (changes[0]?.at ?? 0) < OFFERED_MS;
  const losses = lossesIn(readChanges(history))
    .filter((loss) => isRecent(loss) && isAlarming(loss))
    .map((loss) => ({ ...loss, files: loss.files.filter((file) => !hasMoved(workspace, file)) }))
    .filter((loss) => isAlarming(loss) && isWanted(loss));
  return losses.slice(0, OFFERED_LOSSES).flatMap((loss) => {
    try {
      return stillOpen(history, loss) ?? [];
    } catch (error) {
      // What cannot be brought back is not offered. `restore` says why.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
}

/** Such as `T-004 Logout`, `the plan` or a file's path. */
export const nameOfRecord = ({ kind, id, title, derived }: ChangedRecord): string =>
  kind === 'plan' ? 'the plan' : derived ? `${kind} "${title}"` : `${id} ${title}`.trim();
