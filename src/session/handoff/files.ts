import path from 'node:path';
import { isHandWritten, readHandoff } from '../../core/documents/handoff';
import { scan } from '../../core/markdown/page';
import { FileCache } from '../../store/cache/file';
import { readStoreFile, TEXTS } from '../../store/documents/readFile';
import { statOf } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import type { Workspace } from '../../store/workspace';

export const HANDOFF_FILE = 'handoff.md';
/** Where the generated handoff goes while `handoff.md` is somebody's own, or is tracked by git. */
export const GENERATED_HANDOFF_FILE = 'handoff.generated.md';
export const REVIEW_FILE = 'review.md';

const readText = ({ workspace, dir }: Session, name: string) => readStoreFile(workspace, path.join(dir, name), TEXTS);

const HAND_WRITTEN = new FileCache(isHandWritten);

/** Whether someone wrote or edited this handoff. One that cannot be read is not ours either. */
export function isSomebodysHandoff(workspace: Workspace, file: string): boolean {
  const { value, problems } = readStoreFile(workspace, file, HAND_WRITTEN);
  return value ?? problems.length > 0;
}

/** `handoff.md`, if it is somebody's. */
export function handWrittenHandoff(session: Session) {
  if (!isSomebodysHandoff(session.workspace, path.join(session.dir, HANDOFF_FILE))) return undefined;
  const { file, value: text, problems } = readText(session, HANDOFF_FILE);
  const page = text === undefined ? undefined : scan(text);
  // What a merge left of two generated ones is nobody's word.
  const isMuddled = page?.lines[0]?.kind === 'conflict';
  return { file, parts: page && !isMuddled ? readHandoff(page) : undefined, problems };
}

/** The evaluator's answer, once there is one. */
export function findReview(session: Session): { file: string; writtenAt: number } | undefined {
  const { file, value: text } = readText(session, REVIEW_FILE);
  const stats = text?.trim() ? statOf(path.join(session.dir, REVIEW_FILE)) : undefined;
  return stats && { file, writtenAt: stats.mtimeMs };
}
