import { within } from '../../markdown/outline';
import { perPage, type Page } from '../../markdown/page';
import { isRow, rowOf } from '../../markdown/table';
import { leadingDate } from '../../time';
import { tableDialect } from '../forms/table';
import { recordTables, type RecordTable } from '../forms/tableColumns';
import { FAILURE_FIELDS, type FailureEntry } from './failure';
import { failedSections } from './find';

const TITLE_COLUMNS = [
  'Approach',
  'Attempt',
  'Tried',
  'What was tried',
  'What we tried',
  'Idea',
  'Experiment',
  'Title',
  'What',
  '시도',
  '접근',
  '방법',
  '제목',
];

/** `| Approach | Why it failed |` */
export const table = tableDialect<FailureEntry>({
  name: 'table',
  fields: FAILURE_FIELDS,
  tables: perPage((page: Page) => {
    const inSection = within(failedSections(page));
    return recordTables(page, TITLE_COLUMNS, FAILURE_FIELDS).filter(({ header, columns }) =>
      failedSections(page).length > 0 ? inSection(header.line.index) : columns.why !== undefined,
    );
  }),
});

/** `2026-01-09 | symptom | what was tried | why`, with no header: the date first, and the attempt and its reason last. */
export const pipeLines = tableDialect<FailureEntry>({
  name: 'pipe lines',
  fields: FAILURE_FIELDS,
  tables: perPage((page: Page) =>
    page.lines.flatMap((line): RecordTable[] => {
      const row = isRow(line) && leadingDate(line.content) ? rowOf(line) : undefined;
      const width = row?.cells.length ?? 0;
      const title = Math.min(width - 2, 2);
      return row && width > 2
        ? [{ columns: { seen: 0, title, why: title + 1 }, header: row, rows: [row], end: line }]
        : [];
    }),
  ),
});
