import { applyEdits, insertBlock, insertLines, removeLines, type Edit } from '../../markdown/edits';
import { writeInline } from '../../markdown/inline';
import { lastFilledLine, sectionsOf } from '../../markdown/outline';
import { assertWithinLimits, lineAt, scan, type Page } from '../../markdown/page';
import { rowOf } from '../../markdown/table';
import { Refusal } from '../../refusal';
import type { Language } from '../words';
import { cellSource, rowSource, tableSource } from './cells';
import { commitKey, commitOf, commitSection, readQuestions, type Mistake, type Question, type TableKind } from './read';
import { MISTAKE_COLUMNS, QUESTION_COLUMNS, QUESTIONS_FILE, type Column } from './schema';

export type Cells = Readonly<Partial<Record<string, string>>>;
export type RowEdit = { readonly text: string; readonly row: Question | Mistake };

const COLUMNS: Readonly<Record<TableKind, Readonly<Record<string, Column>>>> = {
  questions: QUESTION_COLUMNS,
  mistakes: MISTAKE_COLUMNS,
};
const COMMIT_WORD: Readonly<Record<Language, string>> = { en: 'Commit', ko: '커밋' };

/** The row that the edit wrote must read back, or the file is left as it is. */
function checked(page: Page, edits: readonly Edit[], kind: TableKind, line: (after: Page) => number): RowEdit {
  const after = scan(applyEdits(page.text, edits));
  assertWithinLimits(after);
  const [reading, number] = [readQuestions(after), line(after)];
  const row = reading[kind].find((candidate) => candidate.line === number);
  if (row) return { text: after.text, row };
  const cause = [...reading.skipped.filter((problem) => problem.line === number), ...after.problems][0];
  throw new Refusal('unsafe-edit', `The row would not read back. ${cause?.message ?? ''}`, 'Nothing was changed.');
}

/** Appends to the commit's table of this kind. One that lacks a column for what is given gets a second below it. */
export function addRow(
  text: string | undefined,
  kind: TableKind,
  commit: string,
  cells: Cells,
  language: Language,
): RowEdit {
  const page = scan(text?.trim() ? text : `# ${QUESTIONS_FILE}\n`);
  assertWithinLimits(page);
  const needed = Object.entries(COLUMNS[kind]).filter(([name, { required }]) => required || cells[name]);
  const isOurs = (other: string): boolean => commitKey(other) === commitKey(commit);
  const table = readQuestions(page).tables.findLast(
    (other) => other.kind === kind && (other.columns.includes('commit') || isOurs(other.commit)),
  );
  let edit: Edit;
  if (table && needed.every(([name]) => table.columns.includes(name))) {
    const values: Cells = { ...cells, commit };
    edit = insertLines(page, table.last, [rowSource(table.columns.map((name) => values[name ?? ''] ?? ''))]);
  } else {
    const section = sectionsOf(page).findLast((own) => commitSection(own) === own && isOurs(commitOf(own)));
    const anchor = section
      ? lastFilledLine(page, section.heading, section.end)
      : page.lines.findLast((line) => line.kind !== 'blank');
    edit = insertBlock(page, anchor, [
      ...(section ? [] : [`## ${COMMIT_WORD[language]} ${writeInline(commit)}`, '']),
      ...tableSource(
        needed.map(([, column]) => column[language]),
        [needed.map(([name]) => cells[name] ?? '')],
      ),
    ]);
  }
  const end = edit.start + edit.text.trimEnd().length;
  return checked(page, [edit], kind, (after) => after.lines.findIndex((line) => line.end === end) + 1);
}

export function changeRow(page: Page, kind: TableKind, { line }: Question | Mistake, cells: Cells): RowEdit {
  const columns = readQuestions(page).tables.find(({ last }) => last.index + 1 >= line)?.columns ?? [];
  const spans = rowOf(lineAt(page, line)).cells;
  const edits = Object.entries(cells).flatMap(([name, value]): Edit[] => {
    const span = spans[columns.indexOf(name)];
    if (value === undefined) return [];
    if (span) return [{ start: span.start, end: span.end, text: cellSource(value) }];
    throw new Refusal('unsafe-edit', `The table of line ${line} has no column "${name}".`, 'Add it by hand.');
  });
  return checked(page, edits, kind, () => line);
}

export function removeRow(page: Page, row: Question | Mistake): RowEdit {
  const line = lineAt(page, row.line);
  return { text: applyEdits(page.text, [removeLines(page, line, line)]), row };
}
