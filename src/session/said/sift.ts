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

function openingAmong(log: SaidLog, entries: readonly Entry[], isAudible: Filter): Entry | undefined {
  const first: Entry[] = [];
  for (const entry of entries) {
    const statement = log.read(entry);
    if (statement && isAudible(statement) && first.push(entry) === OPENING) break;
  }
  return first.find(({ typed }) => typed > GREETING_BYTES) ?? first[0];
}

/** The weightiest first. There are few weights, so this is quicker than to sort ten thousand entries. */
function byWeight(entries: readonly Entry[]): Entry[][] {
  const groups = new Map<number, Entry[]>();
  for (const entry of entries) if (!groups.get(entry.weight)?.push(entry)) groups.set(entry.weight, [entry]);
  return [...groups].sort(([a], [b]) => b - a).map(([, alike]) => alike);
}

/** The opening request, the newest and then the weightiest, until their `bytesOf` add up to the limit. */
export function sift(log: SaidLog, { maxBytesOf, bytesOf, isAudible = any, isWanted = any }: Sieve): Sifted {
  const worded = log.entries().filter(({ typed }) => typed > 0);
  const maxBytes = maxBytesOf(worded.length);
  const opening = openingAmong(log, worded, isAudible);
  const [seen, copies, statements] = [new Set<Entry>(), new Map<string, number>(), [] as Kept[]];
  let used = 0;
  const take = (offered: readonly Entry[], limit: number): void => {
    for (const entry of offered) {
      if (used >= limit) return;
      const statement = seen.has(entry) ? undefined : log.read(entry);
      seen.add(entry);
      if (!statement || !isAudible(statement) || !isWanted(statement)) continue;
      const earlier = copies.get(statement.text) ?? 0;
      copies.set(statement.text, earlier + 1);
      if (earlier >= COPIES) continue;
      used += bytesOf(entry);
      statements.push(statement);
    }
  };
  take(opening ? [opening] : [], Infinity);
  take(worded.reverse(), used + maxBytes * NEWEST_SHARE);
  for (const alike of byWeight(worded)) take(alike, maxBytes);
  return { statements: statements.sort(oldestFirst), opening: opening?.number, unread: worded.length - seen.size };
}
