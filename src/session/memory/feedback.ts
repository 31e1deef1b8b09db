import path from 'node:path';
import { feedbackText, isUntouchedFeedback, withFeedbackLine } from '../../core/memory/feedback';
import { shortHash } from '../../core/text';
import { readIfPresent } from '../../store/files/disk';
import { removeFile } from '../../store/files/recording';
import { updateFile } from '../../store/files/write';
import { confineDocument, type Workspace } from '../../store/workspace';
import { claudeMemoryFolder } from './claudeFolder';
import type { Lesson } from './file';

export interface Feedback {
  readonly file: string;
  /** `kept`: someone has edited it since it was written, so it is theirs. */
  readonly outcome: 'written' | 'removed' | 'kept';
}

/** Brings the lesson's entry in Claude Code's auto-memory into line with it. One is made only with `create`. */
export async function syncFeedback(
  workspace: Workspace,
  lesson: Lesson,
  create = false,
): Promise<Feedback | undefined> {
  const root = claudeMemoryFolder(workspace);
  // Several projects may share the folder.
  const name = `feedback-carryover-${shortHash(workspace.root)}-${lesson.id.toLowerCase().replace(/[^a-z\d]/g, '-')}`;
  const file = confineDocument({ root }, path.join(root, `${name}.md`));
  const present = readIfPresent(file);
  if (present === undefined && !create) return undefined;
  if (present !== undefined && !isUntouchedFeedback(present)) return { file, outcome: 'kept' };

  const live = lesson.status === 'approved' ? lesson : undefined;
  if (live) await updateFile(file, () => ({ text: feedbackText(live, name), result: undefined }));
  await updateFile(confineDocument({ root }, path.join(root, 'MEMORY.md')), (index = '') => ({
    text: withFeedbackLine(index, `${name}.md`, live),
    result: undefined,
  }));
  if (!live) removeFile(file);
  return { file, outcome: live ? 'written' : 'removed' };
}
