import type { Change } from '../../core/briefing/hashes';
import type { Session } from '../../store/sessions';
import { accidentsIn, keysTakenBy, lastUpheaval } from '../history/accidents';
import type { OpenLoss } from '../history/losses';

export interface Causes {
  /** Those that took some of the records. */
  readonly accidents: readonly OpenLoss[];
  /** The other changes. */
  readonly changes: readonly Change[];
  /** They come from a switch of branch, a merge or a rebase, or are what an accident took. */
  readonly upheaval?: ReturnType<typeof lastUpheaval>;
}

/** Tells what somebody meant from what git or a slip did. */
export function byCause(session: Session, all: readonly Change[]): Causes {
  if (all.length === 0) return { accidents: [], changes: [] };
  const accidents = accidentsIn(session);
  const taken = keysTakenBy(accidents, session);
  const changes = all.filter(({ key }) => !taken.has(key));
  return { accidents: changes.length < all.length ? accidents : [], changes, upheaval: lastUpheaval(session) };
}
