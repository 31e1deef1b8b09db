import path from 'node:path';
import type { Patch } from '../../core/documents/dialect';
import type { LessonEntry } from '../../core/documents/memory/lesson';
import { COMMITTED, type Check } from '../../core/memory/review';
import { isAddress, versionOf, type ReviewedLesson } from '../../session/memory/sources';
import { isInside, realPath, relativePath, statOf } from '../../store/files/disk';
import type { Context } from '../context';
import { optionalLine } from '../inputs';
import { bullets, fields, label, lines } from '../present';

export const LESSON_INPUTS = {
  why: optionalLine('TEXT', 'Why it holds.'),
  source: optionalLine('PATH', 'The file or address that shows it. The lesson goes stale when that file changes.'),
  owner: optionalLine('NAME', 'Who keeps it up to date.'),
  retireWhen: optionalLine('TEXT', 'What would make it obsolete.'),
};

/** A source as it is stored: a file relative to the project, with its hash. Anything else stays as it was typed. */
export function sourceFields({ workspace, cwd }: Context, given: string | undefined): Patch<LessonEntry> {
  if (given === undefined) return {};
  const typed = path.resolve(realPath(cwd), given);
  const isFile = given !== '' && !isAddress(given) && isInside(workspace.tree, typed) && statOf(typed)?.isFile();
  const source = isFile ? relativePath(workspace.tree, typed) : given;
  return { source, version: versionOf(workspace, source) ?? '' };
}

const ANSWERS = { yes: 'Yes', no: 'No', ask: 'You decide' } as const;

export const checkLine = ({ question, answer, note }: Check): string =>
  `${question.en} ${ANSWERS[answer]}${note ? `: ${note.en}` : ''}.`;

export const lessonText = (lesson: ReviewedLesson): string =>
  lines(
    label(lesson),
    fields({
      Status: lesson.stale ? `${lesson.status ?? ''}, and stale: ${lesson.stale}` : lesson.status,
      Why: lesson.why,
      Forbid: lesson.forbid,
      Guard: lesson.guard,
      Source: lesson.source,
      Owner: lesson.owner,
      'Retire when': lesson.retireWhen,
      Retired: lesson.retired,
      Rejected: lesson.rejected,
    }),
    bullets('Occurrences', lesson.occurrences),
    bullets('Before it is kept for good', lesson.status === 'proposed' ? lesson.checks.map(checkLine) : []),
    lesson.status === 'proposed' && lesson.rule && COMMITTED.en,
  );
