import fs from 'node:fs';
import path from 'node:path';
import { statOf } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import { REVIEW_FILE } from '../handoff/files';

// An evaluator may write only the session's review file. One that is there already waits in the run's folder.

export const reviewFile = ({ dir }: Session): string => path.join(dir, REVIEW_FILE);

const earlierIn = (folder: string): string => path.join(folder, `earlier-${REVIEW_FILE}`);

export function setReviewAside(session: Session, folder: string): void {
  if (statOf(reviewFile(session))) fs.renameSync(reviewFile(session), earlierIn(folder));
}

/** What stands in its place is kept in the run's folder. */
export function bringReviewBack(session: Session, folder: string): void {
  const file = reviewFile(session);
  if (statOf(file)) fs.renameSync(file, path.join(folder, `last-${REVIEW_FILE}`));
  if (statOf(earlierIn(folder))) fs.renameSync(earlierIn(folder), file);
}
