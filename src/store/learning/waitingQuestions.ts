import { wordKey } from '../../core/documents/words';
import { shortHash } from '../../core/text';
import type { Session } from '../sessions';
import { caughtQuestions, type CaughtQuestion } from '../state/caughtQuestions';
import { loadQuestions } from './questions';

const MOST = 200;

/** The caught questions that nobody has recorded, oldest first. A row that quotes part of a longer prompt settles it. */
export function waitingQuestions(session: Session): (CaughtQuestion & { readonly id: string })[] {
  const caught = caughtQuestions(session).slice(-MOST);
  if (caught.length === 0) return [];
  const recorded = loadQuestions(session).questions.flatMap(({ question, trigger }) =>
    trigger === 'user-asked' ? wordKey(question) : [],
  );
  const distinct = new Map(caught.map((question) => [wordKey(question.text), question]));
  return [...distinct].flatMap(([key, question]) =>
    recorded.some((row) => row === key || (row.length >= 8 && key.includes(row)))
      ? []
      : [{ ...question, id: `q.${shortHash(key).slice(0, 6)}` }],
  );
}
