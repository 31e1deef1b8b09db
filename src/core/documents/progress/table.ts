import { perPage, type Page } from '../../markdown/page';
import { findDate } from '../../time';
import { fieldTable } from '../fields';
import { tableDialect } from '../forms/table';
import { recordTables } from '../forms/tableColumns';
import { PROGRESS_FIELDS, type ProgressEntry } from './progress';

const TITLE_COLUMNS = [
  ...['Summary', 'Title', 'What', 'Work', 'Focus', 'Change', 'Changes', 'Update', 'Milestone', 'Task', 'Description'],
  ...['요약', '제목', '작업', '내용', '작업 내용', '변경 사항', 'Session', 'Done', '한 일', 'Notes'],
];

const FIELDS = fieldTable({
  ...PROGRESS_FIELDS.specs,
  date: { shape: 'text', en: 'Date', ko: '날짜', also: ['When', 'Time', '일자', '일시'] },
});

/** `| 2026-01-09 | what happened |`. A date far to the right is a detail of some other list. */
export const table = tableDialect<ProgressEntry>({
  name: 'table',
  fields: FIELDS,
  tables: perPage((page: Page) =>
    recordTables(page, TITLE_COLUMNS, FIELDS).filter(({ columns }) => columns.date !== undefined && columns.date < 2),
  ),
  complete: (entry) => ({ ...entry, date: findDate(entry.date ?? '') }),
});
