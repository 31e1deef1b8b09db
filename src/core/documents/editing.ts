import { applyEdits, removeLines, type Edit } from '../markdown/edits';
import { maskLiterals, plainSpaces, withBareLinks } from '../markdown/inline';
import { assertWithinLimits, lineAt } from '../markdown/page';
import { moveBlock } from '../markdown/ruledBlocks';
import { Refusal } from '../refusal';
import type { Draft, Entry, Fields, Named, Patch } from './dialect';
import type { Document } from './document';
import { lastWhole, partsBelow } from './family';
import { nextId, partsOf } from './ids';
import { readAgain, snapshotOf } from './incremental';
import type { Language } from './words';

export interface Edited<E extends Entry> {
  /** The new text is `document.text`. */
  readonly document: Document<E>;
  readonly record: Named<E>;
}

/** The id that the next record gets, in the file's own pattern. `omittedIds` are those that an abridged document lacks. */
export function newId<E extends Entry>(
  { type, records }: Document<E>,
  isTaken?: (id: string) => boolean,
  omittedIds: readonly string[] = [],
): string | undefined {
  const ids = records.flatMap((record) => (record.derived ? [] : [record.id])).concat(omittedIds);
  const unnumbered = type.numbering === 'like-the-file' && records.length > 0 && ids.length === 0;
  if (type.numbering === 'never' || unnumbered) return undefined;
  // Below `4.2` comes `4.3` and below `4` comes `5`, whichever numbering the file has most of.
  const { family } = partsOf(lastWhole(records)?.id ?? 'none');
  const isOutlined = /^(?:[A-Z]?[\d.]+\.|[\d.]+-|)$/.test(family);
  return nextId(isOutlined ? ids.filter((id) => partsOf(id).family === family) : ids, type.idPrefix, isTaken);
}

export function addRecord<E extends Entry>(before: Document<E>, given: Draft<E>, language: Language): Edited<E> {
  assertEditable(before);
  const draft = before.dialect.fit?.(before.page, given) ?? given;
  const { document, appeared } = reread(before, before.dialect.add(before.page, draft, language));
  return { document, record: readBack<E>(before, appeared, draft) };
}

/** Many records for the price of one reading. They are all placed as if each were the only new one. */
export function addRecords<E extends Entry>(
  before: Document<E>,
  drafts: readonly Draft<E>[],
  language: Language,
): Document<E> {
  assertEditable(before);
  const { document, appeared } = reread(
    before,
    drafts.flatMap((draft) => before.dialect.add(before.page, draft, language)),
  );
  if (appeared.length !== drafts.length) throw unsafe(before, `they would not read back as ${drafts.length} records`);
  return document;
}

export function changeRecord<E extends Entry>(
  before: Document<E>,
  record: Named<E>,
  patch: Patch<E>,
  language: Language,
): Edited<E> {
  assertEditable(before, record);
  const changes = Object.entries(patch).filter(
    ([key, value]) => value !== undefined && !sameValue(value, record[key as keyof E]),
  );
  if (changes.length === 0) return { document: before, record };
  const changed = Object.fromEntries(changes) as Patch<E>;
  const { document, appeared } = reread(before, before.dialect.change(before.page, record, changed, language), record);
  const kept = { ...fieldsThatStay(record, changed), id: record.derived ? undefined : record.id };
  return { document, record: readBack<E>(before, appeared, { ...kept, ...changed }) };
}

/** All but its place and those named. A reason goes with its status, and a date may be read from the title. */
function fieldsThatStay<E extends Entry>(record: Named<E>, patch: Patch<E>): Patch<E> {
  const free = [
    ...['line', 'lastLine', 'derived', ...Object.keys(BY_PLACE)],
    ...('status' in patch ? ['reason'] : []),
    ...('title' in patch ? ['date', 'seen'] : []),
  ];
  return Object.fromEntries(Object.entries(record).filter(([key]) => !free.includes(key))) as Patch<E>;
}

export function removeRecord<E extends Entry>(before: Document<E>, record: Named<E>): Document<E> {
  assertEditable(before, record);
  if (before.dialect === before.type.wholeFile) throw unsafe(before, 'the record is the whole file');
  const { page } = before;
  const [first, last] = [lineAt(page, record.line), lineAt(page, record.lastLine)];
  const [part] = partsBelow(before.records, record);
  if (part && lineAt(page, part.line).indent > first.indent)
    throw new Refusal(
      'unsafe-edit',
      `${record.id} has parts below it, such as ${part.id}, which would be left with no parent.`,
      'Nothing was changed. Remove those first.',
    );
  // A record that stands between blank lines takes one of them along, unless it is a list item.
  const gap =
    first.kind !== 'item' &&
    page.lines[first.index - 1]?.kind === 'blank' &&
    (page.lines[last.index + 1]?.kind ?? 'blank') === 'blank';
  const { document, appeared } = reread(
    before,
    [removeLines(page, gap ? lineAt(page, first.index) : first, last)],
    record,
  );
  if (appeared.length > 0) throw unsafe(before, 'what it leaves behind would be read as another record');
  return document;
}

/** Puts the record's lines right before or after another's. */
export function moveRecord<E extends Entry>(
  before: Document<E>,
  record: Named<E>,
  side: 'before' | 'after',
  neighbour: Named<E>,
): Edited<E> {
  assertEditable(before, record);
  const { page } = before;
  const blockOf = (one: Named<E>) => ({
    first: lineAt(page, one.line),
    last: lineAt(page, (partsBelow(before.records, one).at(-1) ?? one).lastLine),
  });
  const { document, appeared } = reread(before, moveBlock(page, blockOf(record), side, blockOf(neighbour)), record);
  const [moved] = appeared;
  const parents = ({ records }: Document<E>): string =>
    records
      .flatMap(({ id, parent }) => (parent === undefined ? [] : `${id} ${parent}`))
      .sort()
      .join();
  if (
    !moved ||
    appeared.length > 1 ||
    fingerprint(moved) !== fingerprint(record) ||
    parents(document) !== parents(before)
  )
    throw unsafe(before, 'it would be read differently in its new place');
  return { document, record: moved };
}

/** Applies edits that are meant to change at most `target`, and refuses them if any other record would read differently. */
export function reread<E extends Entry>(
  before: Document<E>,
  edits: readonly Edit[],
  target?: Named<E>,
): { document: Document<E>; appeared: Named<E>[] } {
  if (edits.some((edit) => splitsComment(before.text, edit)))
    throw unsafe(before, 'its lines would land inside a comment');
  const { document } = readAgain(before.type, applyEdits(before.text, edits), snapshotOf(before));
  if (document.problems.length > 0) assertWithinLimits(document.page);

  // Most records are as they were, and in the same order. Only the rest need fingerprints.
  const others = before.records.filter((record) => record !== target);
  let matched = 0;
  const unmatched = document.records.filter((record) => !(readsAlike(record, others[matched]) && ++matched));

  const expected = new Map<string, number>();
  for (const record of others.slice(matched)) {
    const key = fingerprint(record);
    expected.set(key, (expected.get(key) ?? 0) + 1);
  }
  const appeared = unmatched.filter((record) => {
    const key = fingerprint(record);
    const left = expected.get(key) ?? 0;
    expected.set(key, left - 1);
    return left <= 0;
  });
  if ([...expected.values()].some((left) => left > 0))
    throw unsafe(before, 'it would change how another record is read');
  return { document, appeared };
}

/** New lines right below one that leaves a comment open would be hidden by it, or would end it. */
function splitsComment(text: string, { start, end, text: inserted }: Edit): boolean {
  if (start !== end || !/^[\r\n]/.test(inserted)) return false;
  const line = text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
  const open = line.includes('<!--') ? maskLiterals(line).lastIndexOf('<!--') : -1;
  if (open < 0 || line.includes('-->', open)) return false;
  const close = text.indexOf('-->', start);
  return close >= 0 && !/<!--|\n\s*\n/.test(text.slice(start, close));
}

export function assertTakesBody(document: Document<Entry>): void {
  if (document.dialect.oneLine) throw unsafe(document, 'a row has no room for a description or criteria');
}

function assertEditable<E extends Entry>(document: Document<E>, record?: Named<E>): void {
  const { page, problems } = document;
  if (page.overLimit)
    throw new Refusal(
      'unreadable',
      `Line ${problems[0]?.line ?? 1}: ${problems[0]?.message ?? ''}`,
      'Mend it by hand, then try again.',
    );
  const markers = page.lines.filter((line) => line.kind === 'conflict' && /^[<>]/.test(line.text));
  // Outside a conflict, a record is the same on both sides, so changing it cannot hit the wrong one.
  const open = record ? markers.findLast((line) => line.index < record.lastLine) : markers[0];
  if (open && (!record || open.text.startsWith('<'))) {
    throw new Refusal(
      'unsafe-edit',
      `The file has an unresolved git conflict on line ${open.index + 1}.`,
      'Resolve it, or run "carryover check --fix", then try again.',
    );
  }
}

export function readBack<E extends Entry>(
  before: Document<E>,
  appeared: readonly Named<E>[],
  written: Partial<Fields<E>> | Patch<E>,
): Named<E> {
  const [record] = appeared;
  if (!record || appeared.length > 1) throw unsafe(before, `it would not read back as one ${before.type.noun}`);
  for (const [key, value] of Object.entries(written)) {
    if (value !== undefined && !sameValue(value, record[key as keyof E]))
      throw unsafe(before, `its ${key} would not read back as given`);
  }
  return record;
}

const unsafe = (document: Document<Entry>, reason: string): Refusal =>
  new Refusal(
    'unsafe-edit',
    `This cannot be written safely in the file's form (${document.dialect.name}): ${reason}.`,
    'Nothing was changed. Reword it, or edit the file by hand.',
  );

const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

/** Reading keeps no no-break spaces, spaces at the end of a line, breaks in a full line or brackets around a link. */
const asRead = (value: unknown): string =>
  withBareLinks(plainSpaces(JSON.stringify(value))).replace(/(?<! ) *\\n */g, ' ');

const sameValue = (a: unknown, b: unknown): boolean =>
  isEmpty(a) ? isEmpty(b) : !isEmpty(b) && asRead(a) === asRead(b);

function readsAlike<E extends Entry>(one: E, other: E | undefined): boolean {
  if (!other || Object.keys(one).length !== Object.keys(other).length) return false;
  for (const key in one)
    if (
      key !== 'line' &&
      key !== 'lastLine' &&
      one[key] !== other[key] &&
      JSON.stringify(one[key]) !== JSON.stringify(other[key])
    )
      return false;
  return true;
}

const BY_PLACE = { parent: undefined, phase: undefined, awaits: undefined, formerId: undefined };

/** What a record says, wherever it stands. */
const fingerprint = (record: Named<Entry>): string =>
  JSON.stringify({ ...record, line: 0, lastLine: 0, id: record.derived ? '' : record.id, ...BY_PLACE });
