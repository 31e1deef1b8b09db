import { sameHash } from '../../core/evidence/staleness';
import type * as shape from '../../store/state/shapes';

type ProjectChange = shape.Holding<typeof shape.projectChange>;

/** Whether the agent's edits alone lead from one hash to the other. Anyone else's edit breaks the chain. */
export function leadsTo(work: readonly ProjectChange[], file: string, from: string, to: string): boolean {
  const reached = new Set<string>();
  let isLinked = false;
  for (const entry of work) {
    if (!('path' in entry) || entry.path !== file) continue;
    if (entry.side === 'before') isLinked = sameHash(entry.hash, from) || reached.has(entry.hash);
    else if (isLinked) reached.add(entry.hash);
  }
  return reached.has(to);
}
