import { wordKey } from '../../core/documents/words';
import { shortHash } from '../../core/text';
import { STATE } from '../../store/state/files';
import type { SessionReader } from '../reader';

const MOST = 200;

/** The caught questions that nobody has recorded, oldest first. A row that quotes part of a longer prompt settles it. */
export function waitingQuestions(session: SessionReader): { id: string; text: string; at: number }[] {
  const hasJoined = (reader: string): boolean => {
    const binding = STATE.binding(session.workspace, reader).read();
    return binding?.session === session.id && !binding.reader;
  };
  const caught = STATE.caughtQuestions(session)
    .read()
    .filter(({ reader }) => reader === undefined || hasJoined(reader))
    .slice(-MOST);
  if (caught.length === 0) return [];
  const recorded = session
    .questions()
    .questions.flatMap(({ question, trigger }) => (trigger === 'user-asked' ? wordKey(question) : []));
  const distinct = new Map(caught.map((question) => [wordKey(question.text), question]));
  return [...distinct].flatMap(([key, question]) =>
    recorded.some((row) => row === key || (row.length >= 8 && key.includes(row)))
      ? []
      : [{ ...question, id: `q.${shortHash(key).slice(0, 6)}` }],
  );
}
