import { readQuestions, type QuestionsReading } from '../../core/documents/questions/read';
import { scan } from '../../core/markdown/page';
import { FileCache } from '../../store/cache/file';
import { readStoreFile } from '../../store/documents/readFile';
import { problemsIn, type Problem } from '../../store/problem';
import type { Workspace } from '../../store/workspace';

export interface Questions extends Pick<QuestionsReading, 'questions' | 'mistakes' | 'skipped'> {
  readonly file: string;
  /** Why the file, or a part of it, could not be read. Skipped rows are not among them. */
  readonly problems: readonly Problem[];
}

const READINGS = new FileCache((text) => {
  const page = scan(text);
  return { ...readQuestions(page), problems: page.problems };
});

export function questionsIn(workspace: Workspace, absolute: string): Questions {
  const { file, value, problems } = readStoreFile(workspace, absolute, READINGS);
  const { questions = [], mistakes = [], skipped = [] } = value ?? {};
  return { file, questions, mistakes, skipped, problems: [...problems, ...problemsIn(file, value?.problems ?? [])] };
}
