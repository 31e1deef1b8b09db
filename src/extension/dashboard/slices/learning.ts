import type { Entry } from '../../../core/documents/dialect';
import { retrospectiveOf } from '../../../core/learning/retrospective/keywords';
import type { Loaded, Stored } from '../../../store/documents/load';
import { readInbox } from '../../../store/inbox';
import { CAUGHT_QUESTIONS } from '../../../store/learning/inbox';
import { loadLogs } from '../../../store/learning/logs/load';
import { loadMemory } from '../../../store/learning/memory/file';
import { reviewed } from '../../../store/learning/memory/sources';
import { loadQuestions, problemsOfQuestions } from '../../../store/learning/questions';
import type { Session } from '../../../store/sessions';
import { rowsOf, type SessionContext, type SliceContext } from './slice';

/** Memory is not among a session's readings: it changes with none of them. */
const memoryDocument = ({ session }: SessionContext) => loadMemory(session.workspace);

function logsDocument({ session, readings }: SessionContext) {
  const { folder, logs, problems } = readings.of(session, loadLogs);
  const records = logs.map(({ id, summary, file }) => ({ id, title: summary, file, line: 1, lastLine: 1 }));
  return { file: `${folder.name}/INDEX.md`, records, problems, unreadable: logs.length === 0 && problems.length > 0 };
}

function questionsDocument({ session, readings }: SessionContext) {
  const read = readings.of(session, loadQuestions);
  const { file, questions, mistakes } = read;
  const records = [...questions, ...mistakes].map((row) => ({ ...row, title: row.id, file, lastLine: row.line }));
  const problems = problemsOfQuestions(read);
  return { file, records, problems, unreadable: records.length === 0 && problems.length > 0 };
}

const DOCUMENTS = new Map<string, (context: SessionContext) => Loaded<Stored<Entry>> & { readonly file: string }>([
  ['logs', logsDocument],
  ['memory', memoryDocument],
  ['questions', questionsDocument],
]);

/** In the shape of the session's other documents, so that their records can be opened and their problems shown. */
export const learningDocument = (context: SessionContext, name: string) => DOCUMENTS.get(name)?.(context);

export const logs = ({ session, readings }: SliceContext) =>
  readings.of(session, loadLogs).logs.map(({ problems, language, ...log }) => ({ ...log, key: log.id }));

export function lessons({ session: { workspace }, language }: SliceContext) {
  return rowsOf(loadMemory(workspace).records.map((lesson) => reviewed(workspace, lesson))).map(
    ({ checks, ...lesson }) => ({
      ...lesson,
      checks: checks.map(({ name, question, answer, note }) => ({
        name,
        answer,
        question: question[language],
        note: note?.[language],
      })),
    }),
  );
}

function waitingIn(session: Session) {
  const caught = CAUGHT_QUESTIONS.find(session).map((item) => ({ ...item, kind: CAUGHT_QUESTIONS }));
  return readInbox(session, caught).flatMap(({ id, title, date, dismissed }) =>
    dismissed ? [] : [{ id, title, date }],
  );
}

function analyse(session: Session) {
  const { questions, mistakes } = loadQuestions(session);
  const { keywords, studyOrder, patterns } = retrospectiveOf(questions, mistakes);
  return {
    keywords,
    studyOrder,
    patterns,
    questions: questions.map(({ id, question, concept, trigger }) => ({ id, question, concept, trigger })),
    mistakes: mistakes.map(({ id, mistake, pattern }) => ({ id, mistake, pattern })),
  };
}

export const retrospective = ({ session, readings }: SliceContext) => ({
  ...readings.of(session, analyse),
  waiting: waitingIn(session),
});

export function usesLearning(context: SessionContext) {
  const isUsed = ({ records, unreadable }: Loaded<unknown>): boolean => records.length > 0 || unreadable;
  return {
    journal: isUsed(logsDocument(context)),
    memory: isUsed(memoryDocument(context)),
    retrospective: isUsed(questionsDocument(context)) || waitingIn(context.session).length > 0,
  };
}
