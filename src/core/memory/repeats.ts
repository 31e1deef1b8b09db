import type { LessonEntry } from '../documents/memory/lesson';
import { wordKey, type Language } from '../documents/words';

/** A failure seen this often becomes a proposal. */
const REPEATS = 3;

/** One failed attempt as one record or one log has it. */
export interface Sighting {
  readonly title: string;
  readonly why?: string | undefined;
  readonly instead?: string | undefined;
  /** Literal text and commands that would repeat it. */
  readonly marks: readonly string[];
  /** `session/ID` of the record or log. */
  readonly place: string;
  /** The same for a record and all its copies, and for a log however many sessions read it. */
  readonly origin: string;
  readonly isCopy?: boolean;
  readonly times: readonly string[];
  readonly resolved?: boolean;
}

export interface Repeat {
  readonly sightings: readonly Sighting[];
  /** `session/ID date`, oldest first. */
  readonly occurrences: readonly string[];
}

/** The same for titles that differ only in case, spacing, punctuation and articles. */
export const failureKey = (title: string): string => wordKey(title.replace(/(?<=^|\s)(?:an?|the)\s/gi, '')) || title;

const keysOf = ({ title, marks }: Sighting): string[] => [failureKey(title), ...marks.map((mark) => `\0${mark}`)];

/** A copy holds its original's times as well, and those count once. */
function occurrencesOf(sightings: readonly Sighting[]): string[] {
  const found = new Map<string, { time: string; place: string }>();
  for (const { origin, place, times } of sightings.toSorted((a, b) => Number(a.isCopy ?? 0) - Number(b.isCopy ?? 0))) {
    const uses = new Map<string, number>();
    for (const time of times) {
      uses.set(time, (uses.get(time) ?? 0) + 1);
      const key = `${origin}\n${time}\n${uses.get(time) ?? 0}`;
      if (!found.has(key)) found.set(key, { time, place });
    }
  }
  return [...found.values()]
    .sort((a, b) => a.time.localeCompare(b.time))
    .map(({ time, place }) => `${place} ${time}`.trim());
}

/** Sightings are of one failure if they share a title, a command or a text to avoid. One that is resolved counts no more. */
export function findRepeats(all: readonly Sighting[]): Repeat[] {
  const resolved = new Set(all.flatMap((own) => (own.resolved ? [`${own.origin}\n${failureKey(own.title)}`] : [])));
  const open = all.filter(({ origin, title }) => !resolved.has(`${origin}\n${failureKey(title)}`));
  const byKey = new Map<string, Sighting[]>();
  for (const sighting of open)
    for (const key of keysOf(sighting)) if (!byKey.get(key)?.push(sighting)) byKey.set(key, [sighting]);

  return open.flatMap((first) => {
    if (!byKey.has(failureKey(first.title))) return [];
    const group = new Set([first]);
    for (const key of keysIn(group)) {
      for (const other of byKey.get(key) ?? []) group.add(other);
      byKey.delete(key);
    }
    const occurrences = occurrencesOf([...group]);
    return occurrences.length >= REPEATS ? [{ sightings: [...group], occurrences }] : [];
  });
}

/** Also those of sightings that join the group on the way. */
function* keysIn(group: ReadonlySet<Sighting>): Generator<string> {
  for (const sighting of group) yield* keysOf(sighting);
}

/** Whether the lesson was drawn from this failure, however either has been reworded since. */
export function isLessonOf({ failure, occurrences = [] }: LessonEntry, { sightings }: Repeat): boolean {
  if (failure === undefined) return false;
  const key = failureKey(failure);
  // A log lists several failures, so only a record's place tells which one is meant.
  const isListed = ({ place }: Sighting): boolean =>
    !/\/\d{4}-\d\d-\d\d_/.test(place) && occurrences.some((occurrence) => `${occurrence} `.startsWith(`${place} `));
  return sightings.some((sighting) => failureKey(sighting.title) === key || isListed(sighting));
}

const WORDING = {
  en: { lead: 'Do not retry', instead: 'Instead' },
  ko: { lead: '다시 시도하지 말 것', instead: '대신' },
} as const;

export function lessonOf({ sightings, occurrences }: Repeat, language: Language) {
  const failure = sightings[0]?.title ?? '';
  // MEMORY.md is often made by an agent's command, whose shell is English whatever the person writes.
  const { lead, instead: insteadWord } = WORDING[/[가-힣]/.test(failure.normalize()) ? 'ko' : language];
  const instead = sightings.find((sighting) => sighting.instead)?.instead;
  return {
    title: `${lead}: ${failure}${instead ? `. ${insteadWord}: ${instead}` : ''}`,
    why: sightings.find(({ why }) => why)?.why,
    failure,
    occurrences,
  };
}
