import type { LessonEntry } from '../../core/documents/memory/lesson';
import { failureKey } from '../../core/memory/repeats';
import { reviewOf, staleness, type Check, type SourceState } from '../../core/memory/review';
import { findSession } from '../../store/sessions';
import type { Workspace } from '../../store/workspace';
import { readSource } from '../evidence/sources';
import { readerOf } from '../reader';
import type { Lesson } from './file';

export const isAddress = (source: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(source);

/** The hash of the file that a source names. A line or an anchor may follow its path. */
export function versionOf(workspace: Workspace, source: string | undefined): string | undefined {
  if (!source || isAddress(source)) return undefined;
  return (readSource(workspace, source) ?? readSource(workspace, source.replace(/^`|`$|(?::\d[\d-]*|#.*)`?$/g, '')))
    ?.hash;
}

/** Opens only the sessions that the lesson names. */
function stateOfFailure(workspace: Workspace, { failure = '', occurrences = [] }: LessonEntry): SourceState {
  const places = new Set(occurrences.map((occurrence) => occurrence.replace(/ \d{4}-\d\d-\d\d.*$/, '')));
  const states = [...places].map((place): SourceState => {
    const [name = '', id = ''] = place.split('/');
    const session = findSession(workspace, name);
    if (!session) return 'missing';
    const { records } = readerOf(session).failures();
    const record =
      records.find((other) => other.id === id) ??
      records.find(({ title }) => failureKey(title) === failureKey(failure));
    if (record) return record.resolved ? 'resolved' : 'current';
    return /^\d{4}-\d\d-\d\d_/.test(id) ? 'current' : 'missing';
  });
  return (['current', 'resolved', 'missing'] as const).find((state) => states.includes(state)) ?? 'none';
}

export function sourceState(workspace: Workspace, lesson: LessonEntry): SourceState {
  const { source, version } = lesson;
  if (!source) return stateOfFailure(workspace, lesson);
  const now = versionOf(workspace, source);
  if (!version?.startsWith('sha256:')) return 'unchecked';
  return now === undefined ? 'missing' : now === version ? 'current' : 'changed';
}

export type ReviewedLesson = Lesson & {
  /** Why it may no longer hold. */
  readonly stale: string | undefined;
  /** Of a lesson that is proposed or approved. */
  readonly checks: readonly Check[];
};

export function reviewed(workspace: Workspace, lesson: Lesson): ReviewedLesson {
  if (lesson.status !== 'approved' && lesson.status !== 'proposed') return { ...lesson, stale: undefined, checks: [] };
  const state = sourceState(workspace, lesson);
  return { ...lesson, stale: staleness(state), checks: reviewOf(lesson, state) };
}
