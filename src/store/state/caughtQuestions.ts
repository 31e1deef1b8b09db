import type { Session } from '../sessions';
import { statePath, writableStatePath } from './folder';
import { appendLine, readLines } from './lines';

/** A prompt that had the form of a question, masked. It enters no tracked file until someone records it. */
export interface CaughtQuestion {
  readonly text: string;
  /** In milliseconds. */
  readonly at: number;
}

const fileOf = ({ id }: Session): string[] => ['sessions', id, 'questions.jsonl'];

export function catchQuestion(session: Session, text: string): void {
  appendLine(writableStatePath(session.workspace, ...fileOf(session)), {
    text,
    at: Date.now(),
  } satisfies CaughtQuestion);
}

/** Oldest first. */
export const caughtQuestions = (session: Session): CaughtQuestion[] =>
  readLines(statePath(session.workspace, ...fileOf(session))) as CaughtQuestion[];
