import { canRestoreFiles } from '../tools/commandKinds';
import type { Attempt, Match } from './guard';

/** A file that a finished ticket changed. */
export interface FinishedFile {
  readonly ticket: string;
  readonly title: string;
  readonly path: string;
  /** Its content's hash before the ticket, or `null` if the ticket made it. */
  readonly before: string | null;
}

/** A file that is moved takes the work with it. */
export const isTouched = ({ path }: FinishedFile, { commands, writes }: Attempt): boolean =>
  commands.some(canRestoreFiles) ||
  writes.some((write) => write.gone !== 'moved' && (write.path === path || path.startsWith(`${write.path}/`)));

export function matchUndone({ ticket, title, path, before }: FinishedFile, now: string | null): Match | undefined {
  if (now !== before) return undefined;
  const fact = before === null ? `${path} is gone. It was made by` : `${path} is back to what it was before`;
  return { subject: path, reason: `${fact} the finished ticket ${ticket} ${title}.` };
}
