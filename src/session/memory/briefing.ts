import { recordKind } from '../../core/briefing/kind';
import { quoteWithDetails } from '../../core/briefing/quote';
import { keepsLimits, limitsText } from '../../core/guards/limits';
import { staleness } from '../../core/memory/review';
import type { Workspace } from '../../store/workspace';
import type { BriefingAddition } from '../briefing/addition';
import { loadMemory, type Lesson } from './file';
import { sourceState } from './sources';

export function lessonLine(workspace: Workspace, lesson: Lesson, maxBytes: number): string {
  const stale = staleness(sourceState(workspace, lesson));
  const lead = `${lesson.id}${stale ? ` (stale, check it first: ${stale})` : ''} ${lesson.title}`;
  return quoteWithDetails(lead, [lesson.why && `why: ${lesson.why}`, limitsText(lesson)], maxBytes);
}

export const lessonKinds: BriefingAddition = ({ session: { workspace, id }, audience, state }) => {
  const approved =
    audience === 'evaluator' ? [] : loadMemory(workspace).records.filter(({ status }) => status === 'approved');
  // In the session that it was filed from, the decision says the same.
  const isBriefed = (lesson: Lesson): boolean =>
    lesson.rule !== undefined &&
    state.decisions.some(
      (decision) =>
        decision.title === lesson.title &&
        decision.status === 'active' &&
        `${id}/${decision.id}` === lesson.rule &&
        keepsLimits(decision, lesson),
    );
  const heading = 'Lessons that the user approved for every session (memory list):';
  const lessons = approved.filter((lesson) => !isBriefed(lesson)).reverse();
  return [
    recordKind('lessons', 'rules', heading, 14, lessons, (lesson, maxBytes) => lessonLine(workspace, lesson, maxBytes)),
  ];
};
