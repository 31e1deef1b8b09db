import { readInline } from '../../markdown/inline';
import { sectionAt, type Section } from '../../markdown/outline';
import { problemAt, type Line, type LineProblem, type Page } from '../../markdown/page';
import { isDelimiterRow, isRow, rowOf } from '../../markdown/table';
import { derivedHandle } from '../ids';
import { isPlaceholder, vocabulary, wordKey } from '../words';
import { readCell } from './cells';
import { MISTAKE_COLUMNS, PREREQUISITE_SEPARATOR, QUESTION_COLUMNS, TRIGGERS, type Trigger } from './schema';

export type TableKind = 'questions' | 'mistakes';

interface Placed {
  readonly id: string;
  /** The commit's heading, less the word "Commit". Empty where there is none. */
  readonly commit: string;
  readonly line: number;
}

export interface Question extends Placed {
  readonly question: string;
  readonly concept: string;
  readonly category: string;
  readonly trigger: Trigger;
  readonly after: readonly string[];
}

export interface Mistake extends Placed {
  readonly mistake: string;
  readonly pattern: string;
  readonly fix: string;
}

export interface QuestionTable {
  readonly kind: TableKind;
  readonly commit: string;
  /** What each cell holds, from the left. `undefined` for a column of the person's own. */
  readonly columns: readonly (string | undefined)[];
  last: Line;
}

export interface QuestionsReading {
  readonly questions: readonly Question[];
  readonly mistakes: readonly Mistake[];
  /** Rows that count for nothing, and why. */
  readonly skipped: readonly LineProblem[];
  readonly tables: readonly QuestionTable[];
}

const COMMIT = { commit: { en: 'commit', ko: '커밋' } };
const COLUMN_OF = {
  questions: vocabulary<string>({ ...QUESTION_COLUMNS, ...COMMIT }),
  mistakes: vocabulary<string>({ ...MISTAKE_COLUMNS, ...COMMIT }),
};
const COMMIT_WORD = /^(?:commit\b|커밋)\s*:?\s*/i;

const isCommitHeading = ({ heading }: Section): boolean =>
  COMMIT_WORD.test(heading.content.normalize('NFC')) || /^\W?(?=\D*\d)[\da-f]{7,40}\b/.test(heading.content);

/** The nearest heading above that names a commit. */
export function commitSection(section: Section | undefined): Section | undefined {
  return !section || isCommitHeading(section) ? section : commitSection(section.parent);
}

export const commitOf = (section: Section | undefined): string =>
  readInline(section?.heading.content ?? '').replace(COMMIT_WORD, '');

/** Two headings mean one commit if they open with the same hash, whatever follows. */
export const commitKey = (commit: string): string => /^\W?([\da-f]{7})[\da-f]{0,33}\b/.exec(commit)?.[1] ?? commit;

function headerOf(line: Line): Pick<QuestionTable, 'kind' | 'columns'> | undefined {
  const labels = rowOf(line).cells.map(({ source }) => source);
  const [questions, mistakes] = [labels.map(COLUMN_OF.questions), labels.map(COLUMN_OF.mistakes)];
  if (questions.includes('question') && questions.includes('concept')) return { kind: 'questions', columns: questions };
  return mistakes.includes('pattern') ? { kind: 'mistakes', columns: mistakes } : undefined;
}

type Cells = Readonly<Partial<Record<string, string>>>;
const keyword = (text = ''): string => text.replace(/\s+/g, ' ').trim();

function faultOf(kind: TableKind, cells: Cells): string | undefined {
  const lacks = (name: string): boolean => /^[-–—]?$/.test(cells[name] ?? '');
  const trigger = triggerOf(cells);
  const needed =
    kind === 'mistakes'
      ? ['pattern']
      : [...(trigger === 'ai-explained' ? [] : ['question']), 'concept', 'category', 'trigger'];
  const missing = needed.find(lacks);
  if (missing) return `it has no ${missing}`;
  return kind === 'questions' && !trigger ? `its trigger is neither ${TRIGGERS.join(' nor ')}` : undefined;
}

const triggerOf = (cells: Cells): Trigger | undefined =>
  TRIGGERS.find((trigger) => wordKey(trigger) === wordKey(cells.trigger ?? ''));

export function readQuestions(page: Page): QuestionsReading {
  const questions: Question[] = [];
  const mistakes: Mistake[] = [];
  const skipped: LineProblem[] = [];
  const tables: QuestionTable[] = [];
  const uses = new Map<string, number>();
  const handle = (prefix: string, text: string): string => {
    const id = derivedHandle(prefix, text);
    uses.set(id, (uses.get(id) ?? 0) + 1);
    return uses.get(id) === 1 ? id : `${id}.${uses.get(id) ?? 0}`;
  };
  const skip = (line: Line, reason: string): void => void skipped.push(problemAt(line, `Skipped: ${reason}.`));

  /** Gives the reason where the row is skipped. */
  function readRow(line: Line, table: QuestionTable): string | undefined {
    const sources = rowOf(line).cells.map(({ source }) => source);
    if (sources.length !== table.columns.length)
      return `it has ${sources.length} cells, and its table has ${table.columns.length} columns`;
    const cells: Cells = Object.fromEntries(sources.map((source, at) => [table.columns[at] ?? '', readCell(source)]));
    const fault = faultOf(table.kind, cells);
    if (fault) return fault;
    const place = { commit: cells.commit ?? table.commit, line: line.index + 1 };
    const { mistake = '', fix = '', category = '', after = '' } = cells;
    const [trigger, question] = [triggerOf(cells), (cells.question ?? '').replace(/^[-–—]$/, '')];
    if (table.kind === 'mistakes' || !trigger)
      return void mistakes.push({ id: handle('x', mistake), mistake, pattern: keyword(cells.pattern), fix, ...place });
    const prerequisites = after.split(PREREQUISITE_SEPARATOR).map(keyword);
    questions.push({
      ...{ id: handle('q', question), question, concept: keyword(cells.concept), category, trigger },
      after: prerequisites.filter((name) => !isPlaceholder(name)),
      ...place,
    });
    return undefined;
  }

  let table: QuestionTable | undefined;
  for (const line of page.lines) {
    if (line.kind === 'heading') table = undefined;
    if (line.kind === 'item' && !isPlaceholder(line.content)) skip(line, 'it is a bullet, not a table row');
    if (!isRow(line) || (!table && !line.content.startsWith('|') && !headerOf(line))) continue;
    const next = page.lines[line.index + 1];
    const isRuled = next !== undefined && isDelimiterRow(next);
    if (!isDelimiterRow(line) && (isRuled || !table)) {
      const header = headerOf(line);
      table = header && { ...header, commit: commitOf(commitSection(sectionAt(page, line))), last: line };
      if (table) tables.push(table);
      else if (!isRuled) skip(line, 'it is in no table of questions or mistakes');
    } else if (table) {
      table.last = line;
      const fault = isDelimiterRow(line) ? undefined : readRow(line, table);
      if (fault) skip(line, fault);
    }
  }
  return { questions, mistakes, skipped, tables };
}
