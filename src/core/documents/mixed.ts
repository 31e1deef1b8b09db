import { within } from '../markdown/outline';
import { lineAt, type LineProblem, type Page } from '../markdown/page';
import type { Dialect, DialectReading, DocumentType, Entry } from './dialect';
import { idKey, mentionedIds, partsOf } from './ids';

const familyOf = (id: string): string => partsOf(idKey(id)).family;

/**
 * One dialect reads a file, and writes its new records. What a rival finds outside those records must not go unseen:
 * a record that is numbered like them and has a status is read too, such as a table of finished tickets below the
 * open ones. The rest is reported.
 */
export function readMixed<E extends Entry>(
  type: DocumentType<E, string>,
  page: Page,
  main: Dialect<E>,
  rivals: readonly Dialect<E>[],
): DialectReading<E> {
  const reading = main.read(page);
  let { entries } = reading;
  const problems = [...(reading.problems ?? [])];
  const owners = new Map<number, Dialect<E>>();
  for (const rival of rivals) {
    const ids = new Set(entries.flatMap(({ id }) => (id === undefined ? [] : [idKey(id)])));
    const families = new Set([`${type.idPrefix}-`, ...[...ids].map(familyOf)].filter((family) => /[A-Z]/.test(family)));
    const isRead = within(
      entries.map(({ line, lastLine }) => ({ first: lineAt(page, line), last: lineAt(page, lastLine) })),
    );
    const starts = new Set(entries.map(({ line }) => line));
    const isApart = ({ line, lastLine }: E): boolean =>
      !page.lines.slice(line - 1, lastLine).some(({ index }) => starts.has(index + 1));
    const outside = rival
      .read(page)
      .entries.filter(({ id, line }) => !isRead(line - 1) && !(id !== undefined && ids.has(idKey(id))));
    const unread = (line: number, subject: string): LineProblem => ({
      line,
      message: `${subject} not read as a ${type.noun}: its form (${rival.name}) is not the file's (${main.name}).`,
    });

    const [joined, unnumbered]: [E[], E[]] = [[], []];
    for (const entry of outside) {
      const isRecord = type.hasStatus?.(entry) === true && isApart(entry);
      if (entry.id === undefined || !families.has(familyOf(entry.id))) {
        if (isRecord && !mentionedIds(entry.title).some((id) => ids.has(idKey(id)))) unnumbered.push(entry);
      } else if (isRecord) joined.push(entry);
      else problems.push(unread(entry.line, `${entry.id} is`));
    }
    // A few such lines beside many records are notes.
    if (unnumbered[0] && unnumbered.length * 2 >= entries.length && unnumbered.length > (entries.length > 1 ? 1 : 0))
      problems.push(
        unread(
          unnumbered[0].line,
          unnumbered.length > 1 ? `This line, like ${unnumbered.length - 1} more, is` : 'This line is',
        ),
      );
    for (const { line } of joined) owners.set(line, rival);
    if (joined.length > 0) entries = [...entries, ...joined].sort((a, b) => a.line - b.line);
  }
  const dialect: Dialect<E> =
    owners.size === 0
      ? main
      : { ...main, change: (page, entry, ...rest) => (owners.get(entry.line) ?? main).change(page, entry, ...rest) };
  return { ...reading, entries, problems, dialect };
}
