import path from 'node:path';
import type { RowEdit } from '../../core/documents/questions/edit';
import { RETRO_FILE } from '../../core/documents/questions/schema';
import { languageOf, type Language } from '../../core/documents/words';
import { Refusal } from '../../core/refusal';
import { retrospectiveOf } from '../../core/retrospective/keywords';
import { isUntouchedReport, reportText } from '../../core/retrospective/report';
import { locateQuestions } from '../../store/documents/locate';
import { updateDocument } from '../../store/documents/update';
import { relativePath } from '../../store/files/disk';
import { describeProblem, problemsIn, type Problem } from '../../store/problem';
import type { SessionReader } from '../reader';
import type { Questions } from '../reader/questions';

export const reportFile = ({ dir }: SessionReader): string => path.join(dir, RETRO_FILE);

export const problemsOfQuestions = ({ file, problems, skipped }: Questions): Problem[] => [
  ...problems,
  ...problemsIn(file, skipped),
];

/** One locked write, in the language of the file's first table. */
export function editQuestions(session: SessionReader, edit: (text: string | undefined, language: Language) => RowEdit) {
  const { workspace } = session;
  const file = locateQuestions(session);
  return updateDocument(session, file, (before) => {
    const header = /^\|.*/m.exec(before ?? '') ?? [];
    const { text, row } = edit(before, languageOf([...header], workspace.settings.language));
    return { text, result: { ...row, file: relativePath(workspace.root, file) } };
  });
}

/** Without `force`, it never writes over a report that someone has added to. */
export async function writeReport(session: SessionReader, force: boolean) {
  const { workspace } = session;
  const { file: source, questions, mistakes, skipped, problems } = session.questions();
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
  await updateDocument(session, reportFile(session), (present = '') => {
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
