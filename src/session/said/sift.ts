import { oldestFirst } from '../../core/said/statement';
import type { Entry, Kept, SaidLog } from '../../store/state/said';
import type { Filter } from './audience';

/** The opening request is among this many first statements, since a session may begin with a greeting. */
const OPENING = 3;
const GREETING_BYTES = 20;
const NEWEST_SHARE = 0.25;
/** Two copies show that something was said twice. More would only take room. */
const COPIES = 2;

interface Sieve {
  /** By the number of statements. */
  readonly maxBytesOf: (statements: number) => number;
  readonly bytesOf: (entry: Entry) => number;
  /** Whether a statement counts as the session's at all. */
  readonly isAudible?: Filter;
  readonly isWanted?: Filter;
}

export interface Sifted {
  /** Oldest first. */
  readonly statements: Kept[];
  /** The number of the session's opening request. */
  readonly opening: number | undefined;
  /** How many statements there was no room to look at. */
  readonly unread: number;
}

const any: Filter = () => true;

function openingAmong(log: SaidLog, entries: Iterable<Entry>, isAudible: Filter): Entry | undefined {
  const first: Entry[] = [];
  for (const entry of entries) {
    const statement = log.read(entry);
    if (statement && isAudible(statement) && first.push(entry) === OPENING) break;
  }
  return first.find(({ typed }) => typed > GREETING_BYTES) ?? first[0];
}

/** The opening request, the newest and then the weightiest, until their `bytesOf` add up to the limit. */
export function sift(log: SaidLog, { maxBytesOf, bytesOf, isAudible = any, isWanted = any }: Sieve): Sifted {
  const worded = log.worded();
  const maxBytes = maxBytesOf(worded.count);
  const opening = openingAmong(log, worded.oldestFirst, isAudible);
  const [seen, copies, statements] = [new Set<number>(), new Map<string, number>(), [] as Kept[]];
  let used = 0;
  const take = (offered: Iterable<Entry>, limit: number): void => {
    for (const entry of offered) {
      if (used >= limit) return;
      const statement = seen.has(entry.number) ? undefined : log.read(entry);
      seen.add(entry.number);
      if (!statement || !isAudible(statement) || !isWanted(statement)) continue;
      const earlier = copies.get(statement.text) ?? 0;
      copies.set(statement.text, earlier + 1);
      if (earlier >= COPIES) continue;
      used += bytesOf(entry);
      statements.push(statement);
    }
  };
  take(opening ? [opening] : [], Infinity);
  take(worded.newestFirst, used + maxBytes * NEWEST_SHARE);
  // A long opening request must not use up what is meant for the rules.
  take(worded.weightiestFirst, Math.max(maxBytes, used + maxBytes / 2));
  return { statements: statements.sort(oldestFirst), opening: opening?.number, unread: worded.count - seen.size };
}
