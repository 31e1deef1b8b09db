import { readFrontMatter } from '../markdown/frontMatter';
import { problemAt, scan, type LineProblem, type Page } from '../markdown/page';
import { Refusal } from '../refusal';
import type { Dialect, DialectReading, DocumentType, Entry, Named } from './dialect';
import { closestWord } from '../closestWord';
import { derivedHandle, idKey, leadingId, sameId } from './ids';
import type { IndexTable } from './indexTable/table';
import { readMixed } from './mixed';
import { isPlaceholder } from './words';

export interface Document<E extends Entry> {
  readonly type: DocumentType<E, string>;
  readonly text: string;
  /** Where the records came from a snapshot, this is scanned at first use. */
  readonly page: Page;
  readonly dialect: Dialect<E>;
  readonly records: readonly Named<E>[];
  readonly problems: readonly LineProblem[];
  /** It holds text, and no dialect found a record in it. */
  readonly unrecognised: boolean;
  /** Where the records came from one. They are then made at first use. */
  readonly table?: IndexTable;
}

/** Never throws: it returns what it understood, and problems for the rest. */
export function readDocument<E extends Entry>(type: DocumentType<E, string>, text: string): Document<E> {
  const page = scan(text);
  const adopted = page.overLimit ? undefined : type.readAdopted?.(page);
  const { dialect, entries, problems = [], recognised = false } = adopted ?? readInBestDialect(type, page);
  const named = nameEntries(type, entries);
  const related = type.relate?.(page, named) ?? named;
  const records = adopted ? withFormerIds(type, page, related) : related;
  const unread = records.length === 0 && !recognised ? unreadProblem(type, page) : undefined;
  const all = [
    ...page.problems,
    ...readFrontMatter(page).problems,
    ...problems,
    ...duplicateIds(records),
    ...(unread ? [unread] : []),
  ];
  return {
    type,
    text,
    page,
    dialect,
    records,
    problems: all.sort((a, b) => a.line - b.line),
    unrecognised: unread !== undefined,
  };
}

export function readInBestDialect<E extends Entry>(type: DocumentType<E, string>, page: Page): DialectReading<E> {
  const [main = type.dialects[0], ...rivals] = rankDialects(type, page);
  return readMixed(type, page, main, rivals);
}

/** Read without its tool's conventions, a record may have had another handle, which may have been given out. */
function withFormerIds<E extends Entry>(
  type: DocumentType<E, string>,
  page: Page,
  records: readonly Named<E>[],
): Named<E>[] {
  const plain = nameEntries(type, readInBestDialect(type, page).entries);
  const handles = new Map(plain.flatMap(({ line, id, derived }) => (derived ? [[line, id]] : [])));
  return records.map((record) => {
    const formerId = record.formerId ?? handles.get(record.line);
    return formerId === undefined || formerId === record.id ? record : { ...record, formerId };
  });
}

/** What else a record answers to: a former handle, its id in the tool that it was imported from, `2` for `Phase 2`. */
const otherNames = ({ id, formerId, importedFrom }: Named<Entry> & { importedFrom?: string }): string[] =>
  [formerId, importedFrom?.split('/').at(-1), /^Phase (.+)/.exec(id)?.[1]].filter((name) => name !== undefined);

/** `3`, `#3` and `T3` stand for `T-003`. */
function numbered<R extends Named<Entry>>(records: readonly R[], given: string): R[] {
  const [, letters, number] = /^#?([A-Z]*)(\d+)$/.exec(idKey(given)) ?? [];
  if (number === undefined) return [];
  const pattern = new RegExp(`^${letters || '[A-Z#]*'}[-_]?${number}$`);
  return records.filter((record) => pattern.test(idKey(record.id)));
}

/** The one record with this id. `where` completes the error: `in session "login"`. */
export function findRecord<R extends Named<Entry>>(
  type: Pick<DocumentType<Entry, string>, 'noun' | 'command'>,
  records: readonly R[],
  id: string,
  where = '',
): R {
  const key = idKey(id);
  const exact = records.filter((record) => idKey(record.id) === key);
  const named = exact.length > 0 ? exact : records.filter((record) => otherNames(record).map(idKey).includes(key));
  const matches = named.length > 0 ? named : numbered(records, id);
  const [match, second] = matches;
  if (match && !second) return match;
  if (match && named.length === 0 && matches.some((other) => !sameId(other.id, match.id)))
    throw new Refusal(
      'ambiguous',
      `${id} may be ${matches.map((record) => record.id).join(' or ')}.`,
      'Give the whole id.',
    );
  if (match) {
    const lines = matches.map((record) => record.line).join(' and ');
    throw new Refusal(
      'ambiguous',
      `${id} names ${matches.length} records, on lines ${lines}, so the wrong one could be changed.`,
      'Run "carryover check --fix", or give one a new id by hand.',
    );
  }
  const nearId = closestWord(
    id,
    records.map((record) => record.id),
  );
  const near = nearId === undefined ? undefined : records.find((record) => sameId(record.id, nearId));
  const message = `No ${type.noun} ${id}${where && ` ${where}`}.${near ? ` Closest: ${near.id} ${near.title}.` : ''}`;
  throw new Refusal('not-found', message, `Run "carryover ${type.command} list" to see them all.`);
}

/** Those that claim any of the page, the best first. */
function rankDialects<E extends Entry>({ dialects }: DocumentType<E, string>, page: Page): readonly Dialect<E>[] {
  if (dialects.length === 1) return dialects;
  return dialects
    .map((dialect) => ({ dialect, score: dialect.detect(page) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ dialect }) => dialect);
}

function nameEntries<E extends Entry>(type: DocumentType<E, string>, entries: readonly E[]): Named<E>[] {
  const uses = new Map<string, number>();
  return entries.map((entry) => {
    if (entry.id !== undefined) return entry as Named<E>;
    const handle = derivedHandle(type.idPrefix, entry.title);
    const use = (uses.get(handle) ?? 0) + 1;
    uses.set(handle, use);
    return { ...entry, id: use === 1 ? handle : `${handle}.${use}`, derived: true };
  });
}

function duplicateIds(records: readonly Named<Entry>[]): LineProblem[] {
  const firstLines = new Map<string, number>();
  return records.flatMap(({ id, line }) => {
    const key = idKey(id);
    const first = firstLines.get(key);
    if (first === undefined) firstLines.set(key, line);
    return first === undefined ? [] : [{ line, message: `${id} is also the id of the record on line ${first}.` }];
  });
}

/** Headings, a quoted preamble and placeholders make an empty document. Anything more is text we failed to read. */
function unreadProblem(type: DocumentType<Entry, string>, page: Page): LineProblem | undefined {
  const line = page.lines.find(({ kind, content }) =>
    kind === 'heading'
      ? leadingId(content) !== undefined
      : (kind === 'text' || kind === 'item') && !isPlaceholder(content),
  );
  return line && problemAt(line, `No ${type.noun} was found in this file, though it holds text.`);
}
