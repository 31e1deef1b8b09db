import { retrospectiveOf } from '../../../core/retrospective/keywords';
import { unrecordedQuestions } from '../../../session/inbox';
import type { SessionReader } from '../../../session/reader';
import type { SliceContext } from './slice';

function analyse(session: SessionReader) {
  const { questions, mistakes } = session.questions();
  const { keywords, studyOrder, patterns } = retrospectiveOf(questions, mistakes);
  return {
    keywords,
    studyOrder,
    patterns,
    questions: questions.map(({ id, question, concept, trigger }) => ({ id, question, concept, trigger })),
    mistakes: mistakes.map(({ id, mistake, pattern }) => ({ id, mistake, pattern })),
  };
}

export const retrospective = ({ session }: SliceContext) => ({
  ...session.memo(analyse),
  waiting: unrecordedQuestions(session).map(({ id, title, date }) => ({ id, title, date })),
});
