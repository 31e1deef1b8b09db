import type { Entry } from '../documents/dialect';
import { readDocument, type Document } from '../documents/document';
import { addRecord } from '../documents/editing';
import { sameId } from '../documents/ids';
import { mergeDocument } from '../merge/document';
import type { AnyRecord } from '../merge/identity';
import { decided, readMarkers, type Merged } from '../merge/markers';
import type { Renumberer } from '../merge/reconcile';
import { freshId } from '../merge/renumber';
import { mergeText } from '../merge/text';
import type { Versions } from '../merge/versions';
import { compare, type ListType, type RecordName } from './recordChanges';

/** A file before a change, after it, and as it is now. */
export interface Timeline {
  readonly before: string;
  readonly after: string;
  readonly now: string;
}

/** To reverse a change is to merge: from `after`, one side went on to `now`, and the other goes back to `before`. */
const asVersions = ({ before, after, now }: Timeline): Versions<string> => ({ base: after, ours: now, theirs: before });

function merge(type: ListType | undefined, timeline: Timeline, renumber?: Renumberer): Merged {
  const versions = asVersions(timeline);
  return type ? mergeDocument(type, versions, { renumber }) : mergeText(versions, { prose: 'conflict' });
}

/** Where a later change touched the same thing, it stands. */
function mergeKeepingNow(type: ListType | undefined, timeline: Timeline, renumber?: Renumberer): string {
  const { text, conflicts } = merge(type, timeline, renumber);
  if (conflicts === 0) return text;
  // Conflict markers that the file has of its own could not be told from ours.
  const parts = /^<{7}/m.test(timeline.now + timeline.before) ? undefined : readMarkers(text);
  return parts ? decided(parts).ours : timeline.now;
}

const renumberer = (isTaken: (id: string) => boolean): Renumberer => ({ canMove: () => true, isTaken });

/**
 * The text with one change taken back and every later one kept, or `undefined` where a later one touched the same
 * thing. `type` is given for a list of records. A record whose id has been taken meanwhile comes back under a new one.
 */
export function reversed(
  type: ListType | undefined,
  timeline: Timeline,
  isTaken: (id: string) => boolean = () => false,
): string | undefined {
  const { text, conflicts } = merge(type, timeline, renumberer(isTaken));
  return conflicts === 0 ? text : undefined;
}

/** As `reversed`, except that no record is removed, and that where a later change touched the same thing, it stands. */
export function withEditsBack(
  type: ListType | undefined,
  timeline: Timeline,
  isTaken: (id: string) => boolean = () => false,
): string {
  if (!type) return mergeKeepingNow(type, timeline);
  const after = readDocument(type, timeline.after);
  const { added } = compare(readDocument(type, timeline.before), after);
  return mergeKeepingNow(type, { ...timeline, after: without(after, added) }, renumberer(isTaken));
}

/** Those of `wanted` that are not among `records`. By title, since a record may be back under a new id. */
export function missingFrom(records: readonly RecordName[], wanted: readonly RecordName[]): RecordName[] {
  const [named, spare] = [new Set(wanted.map(nameKey)), new Map<string, number>()];
  const present = new Set(records.map(nameKey));
  for (const record of records)
    if (!named.has(nameKey(record))) spare.set(record.title, (spare.get(record.title) ?? 0) + 1);
  return wanted.filter((record) => {
    if (present.has(nameKey(record))) return false;
    const left = spare.get(record.title) ?? 0;
    spare.set(record.title, left - 1);
    return left <= 0;
  });
}

const nameKey = ({ id, title }: RecordName): string => `${id} ${title}`;

/** `now` with these records of `before` put back, word for word and in their old places, and nothing else changed. */
export function withRecordsBack(
  type: ListType,
  { before, now }: Omit<Timeline, 'after'>,
  lost: readonly RecordName[],
  isTaken: (id: string) => boolean = () => false,
): string {
  const old = readDocument(type, before);
  const names = new Set(lost.map(nameKey));
  const present = readDocument(type, now);
  const wanted = old.records.filter((record) => names.has(nameKey(record)));
  if (wanted.length === 0) return now;

  const merged = mergeKeepingNow(type, { before, after: without(old, wanted), now }, renumberer(isTaken));
  const document = readDocument(type, merged);
  const { added, removed } = compare(present, document);
  if (removed.length === 0 && added.length === wanted.length) return document.text;
  // The file has taken another form, in which the old lines would not be read.
  return wanted.reduce((into, record) => addedAfresh(into, record, isTaken), present).text;
}

function addedAfresh(into: Document<Entry>, record: AnyRecord, isTaken: (id: string) => boolean): Document<Entry> {
  const { id, derived, line, lastLine, ...fields } = record;
  const isFree = !into.records.some((other) => sameId(other.id, id));
  const named = derived ? {} : { id: isFree ? id : freshId(id, into.records, isTaken) };
  return addRecord(into, { ...fields, ...named }, 'en').document;
}

/** A heading takes the blank line above it along. */
function without({ page }: Document<Entry>, records: readonly Entry[]): string {
  const dropped = new Set<number>();
  for (const { line, lastLine } of records) {
    const takesGap = page.lines[line - 1]?.kind === 'heading' && page.lines[line - 2]?.kind === 'blank';
    for (let index = line - (takesGap ? 2 : 1); index < lastLine; index++) dropped.add(index);
  }
  return page.lines.map(({ index, start, next }) => (dropped.has(index) ? '' : page.text.slice(start, next))).join('');
}

export function withoutRecords(type: ListType, text: string): string {
  const document = readDocument(type, text);
  return without(document, document.records);
}
