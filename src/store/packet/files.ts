import path from 'node:path';
import { isHandWritten, readHandoff } from '../../core/packet/handoff';
import { PAGES, readStoreFile } from '../documents/readFile';
import { statOf } from '../files/disk';
import type { Session } from '../sessions';

export const HANDOFF_FILE = 'handoff.md';
/** Where the generated handoff goes while `handoff.md` is somebody's own. */
export const GENERATED_HANDOFF_FILE = 'handoff.generated.md';
export const REVIEW_FILE = 'review.md';

const readPage = ({ workspace, dir }: Session, name: string) => readStoreFile(workspace, path.join(dir, name), PAGES);

/** `handoff.md`, if someone wrote or edited it. One that cannot be read is not ours either. */
export function handWrittenHandoff(session: Session) {
  const { file, value: page, problems } = readPage(session, HANDOFF_FILE);
  if (page ? !isHandWritten(page.text) : problems.length === 0) return undefined;
  return { file, parts: page && readHandoff(page), problems };
}

/** The evaluator's answer, once there is one. */
export function findReview(session: Session): { file: string; writtenAt: number } | undefined {
  const { file, value: page } = readPage(session, REVIEW_FILE);
  const stats = page?.text.trim() ? statOf(path.join(session.dir, REVIEW_FILE)) : undefined;
  return stats && { file, writtenAt: stats.mtimeMs };
}
