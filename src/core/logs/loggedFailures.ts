import type { Named } from '../documents/dialect';
import type { FailureEntry } from '../documents/failures/failure';
import { derivedHandle } from '../documents/ids';
import type { LoggedFailure } from '../documents/logs/failed';
import { failureKey, type Sighting } from '../memory/repeats';

type Failure = Named<FailureEntry>;

interface Log {
  readonly id: string;
  readonly date: string;
  readonly file: string;
  readonly failed: readonly LoggedFailure[];
}

interface Listing extends LoggedFailure {
  readonly log: Log;
  /** The date of the log before it. */
  readonly since: string;
}

/** The lines of `logs`, which are newest first, by failure and oldest first. Not those that repeat a record or name a command. */
function listingsOf(logs: readonly Log[]): Map<string, [Listing, ...Listing[]]> {
  const groups = new Map<string, [Listing, ...Listing[]]>();
  logs.toReversed().forEach((log, at, oldestFirst) => {
    for (const line of log.failed) {
      if (line.record !== undefined || line.command !== undefined || !line.title) continue;
      const [key, listing] = [failureKey(line.title), { ...line, log, since: oldestFirst[at - 1]?.date ?? '' }];
      const group = groups.get(key);
      if (!group) groups.set(key, [listing]);
      else if (group.at(-1)?.log !== log) group.push(listing);
    }
  });
  return groups;
}

/** Failed attempts that only logs hold, in the shape of records. */
export function loggedFailures(session: string, logs: readonly Log[], records: readonly Failure[]) {
  const groups = listingsOf(logs);
  if (groups.size > 0) for (const { title } of records) groups.delete(failureKey(title));
  const copied = new Set(records.flatMap(({ from }) => from ?? []));
  return [...groups.values()].flatMap((listings) => {
    const [{ title, log, line = 1 }] = listings;
    const id = derivedHandle('F', title);
    const from = `${session}/${log.id}/${id}`;
    const latest = (field: 'why' | 'instead'): string | undefined =>
      listings.findLast((listing) => listing[field])?.[field];
    const seen = listings.map((listing) => listing.log.date);
    const record = { id, derived: true as const, title, seen, why: latest('why'), instead: latest('instead'), from };
    return copied.has(from) ? [] : [{ ...record, file: log.file, line, lastLine: line }];
  });
}

/** Each time that a session's records or logs have seen a failure. */
export function sightingsOf(session: string, logs: readonly Log[], records: readonly Failure[]): Sighting[] {
  const originOf = ({ id, from }: Failure): string => from ?? `${session}/${id}`;
  const recorded = records.map(({ avoid = [], commands = [], seen = [], ...record }): Sighting => ({
    title: record.title,
    why: record.why,
    instead: record.instead,
    marks: [...avoid, ...commands],
    place: `${session}/${record.id}`,
    origin: originOf(record),
    isCopy: record.from !== undefined,
    times: seen.length > 0 ? seen : [''],
    resolved: Boolean(record.resolved),
  }));
  const byKey = new Map(records.map((record) => [failureKey(record.title), record]));
  const byOrigin = new Map(records.map((record) => [originOf(record), record]));
  const logged = [...listingsOf(logs)].flatMap(([key, listings]) => {
    const [first] = listings;
    const own = `${session}/${first.log.id}/${derivedHandle('F', first.title)}`;
    const record = byKey.get(key) ?? byOrigin.get(own);
    // A log that tells of what was recorded in its own stretch of work adds nothing.
    const isRecorded = ({ since, log }: Listing): boolean =>
      record?.seen?.some((time) => time > since && time <= log.date) ?? false;
    return listings
      .filter((listing) => !isRecorded(listing))
      .map(({ title, why, instead, log }): Sighting => ({
        ...{ title: record?.title ?? title, why, instead, marks: [] },
        place: `${session}/${log.id}`,
        origin: record ? originOf(record) : own,
        times: [log.date],
      }));
  });
  return [...recorded, ...logged];
}
