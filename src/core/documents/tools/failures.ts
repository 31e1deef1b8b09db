import { perPage, type Page } from '../../markdown/page';
import { readInBestDialect } from '../document';
import { FAILURES } from '../failures';
import { FAILURE_FIELDS, type FailureEntry } from '../failures/failure';
import { tableDialect } from '../forms/table';
import { recordTables } from '../forms/tableColumns';
import type { DialectReading } from '../dialect';
import { emptySection } from './section';
import { readSpillingTable } from './spill';
import { headed, onlySections, onView, sectionsUnder, viewOf } from './view';

/** `Attempt` is no title here: it counts the tries. */
const tablesIn = perPage((view: Page) =>
  recordTables(view, ['Error', 'Issue', 'Problem', '오류', '문제', '错误', '问题'], FAILURE_FIELDS),
);
const table = tableDialect<FailureEntry>({ name: 'table', fields: FAILURE_FIELDS, tables: tablesIn });

export function readToolFailures(page: Page, heading: RegExp): DialectReading<FailureEntry> {
  const sections = sectionsUnder(page, heading);
  if (sections.length === 0) return emptySection(page, undefined, 'Errors Encountered', FAILURE_FIELDS);
  const own = new Set(sections.filter(headed(heading)).map((section) => section.heading));
  // The readers know the section by our name for it.
  const view = viewOf(onlySections(page, sections), (line) =>
    own.has(line) ? { ...line, content: 'Failed attempts' } : line,
  );
  return tablesIn(view).length > 0
    ? readSpillingTable(view, table, tablesIn, FAILURE_FIELDS)
    : onView(view, (shown) => readInBestDialect(FAILURES, shown));
}
