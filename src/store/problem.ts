import type { LineProblem } from '../core/markdown/page';

export interface Problem extends LineProblem {
  /** Relative to the workspace's root, with forward slashes. */
  readonly file: string;
}

export const problemsIn = (file: string, problems: readonly (LineProblem | undefined)[]): Problem[] =>
  problems.flatMap((problem) => (problem ? [{ file, line: problem.line, message: problem.message }] : []));

export const describeProblem = ({ file, line, message }: Problem): string => `${file}:${line}: ${message}`;
