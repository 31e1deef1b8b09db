import { sameHash } from '../../core/packet/staleness';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';
import { appendLine, readLines } from '../state/lines';

/** What the hooks saw the session's agents do: an evidence file's hash on each side of an edit, or a commit. */
export type OwnWork =
  { readonly path: string; readonly side: 'before' | 'after'; readonly hash: string } | { readonly commit: string };

export const OWN_WORK_FILE = 'own-work.jsonl';

const fileOf = ({ id }: Session): string[] => ['sessions', id, OWN_WORK_FILE];

export function noteOwnWork(session: Session, work: OwnWork): void {
  appendLine(writableStatePath(session.workspace, ...fileOf(session)), work);
}

export const readOwnWork = (session: Session): OwnWork[] =>
  readLines(statePath(session.workspace, ...fileOf(session))) as OwnWork[];

/** Whether the agent's edits alone lead from one hash to the other. Anyone else's edit breaks the chain. */
export function leadsTo(work: readonly OwnWork[], file: string, from: string, to: string): boolean {
  const reached = new Set<string>();
  let isLinked = false;
  for (const entry of work) {
    if (!('path' in entry) || entry.path !== file) continue;
    if (entry.side === 'before') isLinked = sameHash(entry.hash, from) || reached.has(entry.hash);
    else if (isLinked) reached.add(entry.hash);
  }
  return reached.has(to);
}
