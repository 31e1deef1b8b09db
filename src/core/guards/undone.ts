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

/** `list` is their JSON, which few calls need parsed. A file that is moved takes the work with it. */
export function touchedBy(list: string, { commands, writes }: Attempt): FinishedFile[] {
  const all = (): FinishedFile[] => JSON.parse(list) as FinishedFile[];
  if (commands.some(canRestoreFiles)) return all();
  const written = writes.filter(({ gone }) => gone !== 'moved').map(({ path }) => path);
  if (!written.some((place) => list.includes(JSON.stringify(place).slice(0, -1)))) return [];
  return all().filter(({ path }) => written.some((place) => path === place || path.startsWith(`${place}/`)));
}

export function matchUndone({ ticket, title, path, before }: FinishedFile, now: string | null): Match | undefined {
  if (now !== before) return undefined;
  const fact = before === null ? `${path} is gone. It was made by` : `${path} is back to what it was before`;
  return { subject: path, reason: `${fact} the finished ticket ${ticket} ${title}.` };
}
