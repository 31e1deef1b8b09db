import { loadMemory } from '../../../session/memory/file';
import { reviewed } from '../../../session/memory/sources';
import { rowsOf, type SliceContext } from './slice';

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
