import { oldestFirst } from '../../core/said/statement';
import type { Entry } from '../../store/state/said';

/** The opening request is among this many first statements, since a session may begin with a greeting. */
const OPENING = 3;
const GREETING_BYTES = 20;
const NEWEST_SHARE = 0.25;

/** The number of the session's opening request. `entries` come oldest first. */
export function openingOf(entries: readonly Entry[]): number | undefined {
  const first = entries.slice(0, OPENING * 4).filter(({ weight }) => weight !== null);
  return (first.slice(0, OPENING).find(({ size }) => size > GREETING_BYTES) ?? first[0])?.number;
}

/**
 * Those that fit in `maxBytes`, oldest first: the opening request, the newest, and then the weightiest. None counts
 * for more than `mostEach` bytes.
 */
export function mostTelling(entries: readonly Entry[], maxBytes: number, mostEach = Infinity): Entry[] {
  const kept = new Set<Entry>();
  let used = 0;
  const take = (offered: readonly Entry[], limit: number): void => {
    for (const entry of offered) {
      if (used >= limit) return;
      if (!kept.has(entry)) used += Math.min(entry.end - entry.start, mostEach);
      kept.add(entry);
    }
  };
  const ordered = entries.toSorted(oldestFirst);
  const opening = openingOf(ordered);
  take(
    ordered.filter(({ number }) => number === opening),
    maxBytes,
  );
  const newestFirst = ordered.reverse().filter(({ weight }) => weight !== null);
  take(newestFirst, maxBytes * NEWEST_SHARE);
  take(
    newestFirst.sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0)),
    maxBytes,
  );
  return [...kept].sort(oldestFirst);
}
