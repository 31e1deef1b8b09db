import { whileLocked, type History } from './folder';
import { readLatest, writeLatest } from './latest';
import { readChanges, replaceChanges, type Author, type Change } from './log';

/** Where the hook before a tool call did not run, an older change is not taken for that call's. */
const LONGEST_CALL_MS = 10 * 60 * 1000;

/** Notes that no change so far is the doing of the tool call that now begins. */
export const beginCall = (history: History): Promise<void> =>
  whileLocked(history, () => {
    const latest = readLatest(history);
    if (latest && latest.callFrom !== latest.next) writeLatest(history, { ...latest, callFrom: latest.next });
  });

/** After a tool call: names the author of each change since it began that `authorOf` knows. Says whether there was one. */
export const attribute = (history: History, authorOf: (change: Change) => Author | undefined): Promise<boolean> =>
  whileLocked(history, () => {
    const since = readLatest(history)?.callFrom ?? 0;
    const isOpen = ({ number, by, at }: Change): boolean => number >= since && !by && Date.now() - at < LONGEST_CALL_MS;
    const changes = readChanges(history);
    const authors = changes.map((change) => (isOpen(change) ? authorOf(change) : undefined));
    if (!authors.some(Boolean)) return false;
    replaceChanges(
      history,
      changes.map((change, at) => ({ ...change, ...authors[at] })),
    );
    return true;
  });
