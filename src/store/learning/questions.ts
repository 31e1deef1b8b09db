import path from 'node:path';
import type { RowEdit } from '../../core/documents/questions/edit';
import { readQuestions, type QuestionsReading } from '../../core/documents/questions/read';
import { QUESTIONS_FILE, RETRO_FILE } from '../../core/documents/questions/schema';
import { languageOf, type Language } from '../../core/documents/words';
import { retrospectiveOf } from '../../core/learning/retrospective/keywords';
import { isUntouchedReport, reportText } from '../../core/learning/retrospective/report';
import { scan } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { loadPlan } from '../documents/plan';
import { readStoreFile } from '../documents/readFile';
import { FileCache } from '../files/cache';
import { relativePath, resolveName } from '../files/disk';
import { updateFile } from '../files/write';
import { describeProblem, problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import { confineDocument, type Workspace } from '../workspace';

export interface Questions extends Pick<QuestionsReading, 'questions' | 'mistakes' | 'skipped'> {
  readonly file: string;
  /** Why the file, or a part of it, could not be read. Skipped rows are not among them. */
  readonly problems: readonly Problem[];
}

const READINGS = new FileCache((text) => {
  const page = scan(text);
  return { ...readQuestions(page), problems: page.problems };
});

export function questionsFile(session: Session): string {
  const link = loadPlan(session).plan.adopted.questions;
  return link
    ? resolveName(session.workspace.root, link.path.replaceAll('\\', '/'))
    : path.join(session.dir, QUESTIONS_FILE);
}

export const reportFile = ({ dir }: Session): string => path.join(dir, RETRO_FILE);

export function questionsIn(workspace: Workspace, absolute: string): Questions {
  const { file, value, problems } = readStoreFile(workspace, absolute, READINGS);
  const { questions = [], mistakes = [], skipped = [] } = value ?? {};
  return { file, questions, mistakes, skipped, problems: [...problems, ...problemsIn(file, value?.problems ?? [])] };
}

export const loadQuestions = (session: Session): Questions => questionsIn(session.workspace, questionsFile(session));

export const problemsOfQuestions = ({ file, problems, skipped }: Questions): Problem[] => [
  ...problems,
  ...problemsIn(file, skipped),
];

/** One locked write, in the language of the file's first table. */
export function editQuestions(session: Session, edit: (text: string | undefined, language: Language) => RowEdit) {
  const { workspace } = session;
  const file = questionsFile(session);
  return updateFile(confineDocument(workspace, file), (before) => {
    const header = /^\|.*/m.exec(before ?? '') ?? [];
    const { text, row } = edit(before, languageOf([...header], workspace.settings.language));
    return { text, result: { ...row, file: relativePath(workspace.root, file) } };
  });
}

/** Without `force`, it never writes over a report that someone has added to. */
export async function writeReport(session: Session, force: boolean) {
  const { workspace } = session;
  const { file: source, questions, mistakes, skipped, problems } = loadQuestions(session);
  if (questions.length + mistakes.length + skipped.length === 0) {
    if (problems[0]) throw new Refusal('unreadable', describeProblem(problems[0]), 'Nothing was written.');
    throw new Refusal(
      'not-found',
      `There is no question or mistake in ${source}.`,
      'Record one with "carryover question add".',
    );
  }
  const retrospective = retrospectiveOf(questions, mistakes);
  const file = relativePath(workspace.root, reportFile(session));
  await updateFile(confineDocument(workspace, reportFile(session)), (present = '') => {
    if (present.trim() && !force && !isUntouchedReport(present))
      throw new Refusal(
        'unsafe-edit',
        `${file} has been edited by hand.`,
        'Rename it, or pass --force to write over it.',
      );
    return {
      text: reportText(retrospective, path.basename(source), skipped, workspace.settings.language),
      result: undefined,
    };
  });
  return { file, ...retrospective, skipped: problemsIn(source, skipped), problems };
}
