import { idKey } from '../documents/ids';
import { overlap } from '../globs';
import type { SessionState } from './state';

interface Rankable {
  readonly pinned?: boolean;
  readonly tickets?: readonly string[];
  readonly paths?: readonly string[];
  readonly by?: string;
  readonly line: number;
}

/**
 * Pinned, then tied to the ticket in progress or its files, then ruled by the person, then newest.
 * The very newest follows the pinned: it is the one that the agent was working from when it lost its context.
 */
export function rank<R extends Rankable>(
  records: readonly R[],
  current: SessionState['current'],
  dateOf: (record: R) => string | undefined,
): R[] {
  const overlapping = new Map<string, boolean>();
  // Many records name the same files.
  const isOfCurrent = (glob: string): boolean => {
    if (!overlapping.has(glob)) overlapping.set(glob, overlap([glob], current?.paths ?? []));
    return overlapping.get(glob) === true;
  };
  const ticket = current && idKey(current.ticket.id);
  const isTied = ({ tickets, paths }: R): boolean =>
    current !== undefined &&
    (paths?.some(isOfCurrent) === true || tickets?.some((id) => idKey(id) === ticket) === true);
  const weighed = newestFirst(records, dateOf).map((record, at) => ({
    record,
    weight: (record.pinned ? 8 : 0) + (at === 0 ? 4 : 0) + (isTied(record) ? 2 : 0) + (record.by === 'user' ? 1 : 0),
  }));
  return weighed.sort((a, b) => b.weight - a.weight).map(({ record }) => record);
}

/** A record with no date, as one added by hand, is taken to be as new as the newest above it. */
function newestFirst<R>(records: readonly R[], dateOf: (record: R) => string | undefined): R[] {
  let latest = '';
  const dated = records.map((record) => {
    const date = dateOf(record) ?? latest;
    if (date > latest) latest = date;
    return { record, date };
  });
  return dated
    .reverse()
    .sort((a, b) => (a.date < b.date ? 1 : a.date > b.date ? -1 : 0))
    .map(({ record }) => record);
}
