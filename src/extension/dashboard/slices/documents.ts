import type { DocumentKind, Entry } from '../../../core/documents/dialect';
import { DOCUMENT_TYPES } from '../../../core/documents/types';
import { loadMemory } from '../../../session/memory/file';
import type { SessionReader } from '../../../session/reader';
import { problemsOfQuestions } from '../../../session/retrospective/questions';
import type { Loaded, Stored } from '../../../store/documents/load';
import type { Problem } from '../../../store/problem';
import { rowsOf, type SliceContext } from './slice';

export const isDocumentKind = (name: string): name is DocumentKind => DOCUMENT_TYPES.some(({ kind }) => kind === name);

export const decisions = ({ session }: SliceContext) => rowsOf(session.decisions().records);

export const failures = ({ session }: SliceContext) => rowsOf(session.failures().records);

export const progress = ({ session }: SliceContext) => rowsOf(session.progress().records);

export const references = ({ session }: SliceContext) => rowsOf(session.references().records);

export const plan = ({ session }: SliceContext) => session.plan().plan;

/** The Problems panel has them all. */
const MAX_PROBLEMS = 20;

export function problems({ session }: SliceContext, document: string) {
  const found: { problems: readonly Problem[]; unreadable?: boolean } =
    documentNamed(session, document) ?? session.plan();
  return {
    unreadable: found.unreadable ?? false,
    total: found.problems.length,
    first: found.problems.slice(0, MAX_PROBLEMS),
  };
}

function logsDocument(session: SessionReader) {
  const { folder, logs, problems } = session.logs();
  const records = logs.map(({ id, summary, file }) => ({ id, title: summary, file, line: 1, lastLine: 1 }));
  return { file: `${folder.name}/INDEX.md`, records, problems, unreadable: logs.length === 0 && problems.length > 0 };
}

function questionsDocument(session: SessionReader) {
  const read = session.questions();
  const { file, questions, mistakes } = read;
  const records = [...questions, ...mistakes].map((row) => ({ ...row, title: row.id, file, lastLine: row.line }));
  const problems = problemsOfQuestions(read);
  return { file, records, problems, unreadable: records.length === 0 && problems.length > 0 };
}

/** Any document that a view names, in one shape, so that its records can be opened and its problems shown. */
export function documentNamed(
  session: SessionReader,
  name: string,
): (Loaded<Stored<Entry>> & { readonly file?: string }) | undefined {
  if (isDocumentKind(name)) return session.records(name);
  if (name === 'memory') return loadMemory(session.workspace);
  return name === 'logs' ? logsDocument(session) : name === 'questions' ? questionsDocument(session) : undefined;
}

export const logs = ({ session }: SliceContext) =>
  session.logs().logs.map(({ problems, language, ...log }) => ({ ...log, key: log.id }));
