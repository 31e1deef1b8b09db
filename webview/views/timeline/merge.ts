export const ACCOUNTS = ['progress', 'logs', 'steps', 'activity'] as const;

/** One of the four accounts of a day's work. */
export type Account = (typeof ACCOUNTS)[number];

export interface Dated {
  /** In milliseconds. Missing where the file gives no date. */
  readonly time: number | undefined;
}

/** A stored local date. It names a minute or a day, and is taken at its end: a log follows the work that it sums up. */
export function endOf(date = ''): number | undefined {
  const [, day, minute = '23:59'] = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d))?/.exec(date) ?? [];
  const time = day === undefined ? NaN : new Date(`${day}T${minute}:59.999`).getTime();
  return Number.isNaN(time) ? undefined : time;
}

type Lines = readonly string[] | undefined;

/**
 * Wrap Up writes a log and a progress entry. Whether an entry is such a twin, and adds nothing but the tickets in progress
 * and blocked, which the board shows.
 */
export function repeatsLog(
  entry: { readonly date?: string | undefined; readonly done?: Lines; readonly next?: Lines; readonly notes?: Lines },
  log: { readonly date: string } & Readonly<Record<'did' | 'discovered' | 'next', readonly string[]>>,
): boolean {
  if (entry.date !== log.date) return false;
  const logged = [...log.did, ...log.discovered, ...log.next];
  const lines = [entry.done, entry.next, entry.notes].flatMap((list) => list ?? []);
  return lines.length > 0 && lines.every((line) => logged.some((own) => own.includes(line)));
}

/** Newest first, and the undated last. Each list is given newest first, which settles a tie. */
export const merge = <Item extends Dated>(lists: readonly (readonly Item[])[]): Item[] =>
  lists.flat().sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
