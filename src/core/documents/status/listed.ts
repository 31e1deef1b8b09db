import { perPage, type Line, type Page } from '../../markdown/page';
import { tablesOf } from '../../markdown/table';
import { cellId, idKey, leadingId } from '../ids';
import { isStatusLabel } from './field';
import { readHeadline } from './headline';
import { readStatusValue, type StatusWords } from './value';

const summaryRows = perPage((page: Page) =>
  tablesOf(page).flatMap(({ header, rows }) => {
    const column = header.cells.findIndex(({ source }) => isStatusLabel(source));
    return column < 1
      ? []
      : rows.map(({ line, cells }) => {
          const first = cells[0]?.source ?? '';
          return { line, id: cellId(first) ?? leadingId(first)?.id, source: cells[column]?.source ?? '' };
        });
  }),
);

/** What a summary table or list, outside the records, says of each id. It may be stale, so a record's own word beats it. */
export function listedStatuses<S extends string>(
  page: Page,
  words: StatusWords<S>,
  inRecord: (index: number) => boolean,
): Map<string, S> {
  const statuses = new Map<string, S>();
  const note = (id: string | undefined, status: S | undefined): void => {
    if (id !== undefined && status !== undefined && !statuses.has(idKey(id))) statuses.set(idKey(id), status);
  };
  for (const { line, id, source } of summaryRows(page))
    if (!inRecord(line.index)) note(id, readStatusValue(source, words, true)?.status);
  for (const line of page.lines) if (line.kind === 'item' && !inRecord(line.index)) note(...saidByItem(line, words));
  return statuses;
}

function saidByItem<S extends string>(
  { content, box }: Line,
  words: StatusWords<S>,
): [string | undefined, S | undefined] {
  const id = leadingId(content);
  if (!id || id.shape === 'number') return [undefined, undefined];
  if (box) return [id.id, words.ofWord(`[${box.mark}]`)];
  const value =
    readHeadline(content, id, words).marks[0]?.value ?? readStatusValue(content.slice(id.titleStart), words, false);
  return [id.id, value?.status];
}
