import { recordKind } from '../../core/briefing/kind';
import { quoteWithDetails } from '../../core/briefing/quote';
import { staleness } from '../../core/memory/review';
import type { BriefingAddition } from '../briefing/addition';
import { loadMemory } from './file';
import { sourceState } from './sources';

export const lessonKinds: BriefingAddition = ({ session: { workspace }, audience }) => {
  const approved =
    audience === 'evaluator' ? [] : loadMemory(workspace).records.filter(({ status }) => status === 'approved');
  const heading = 'Lessons that the user approved for every session (memory list):';
  return [
    recordKind('lessons', 'rules', heading, 14, approved.reverse(), (lesson, maxBytes) => {
      const stale = staleness(sourceState(workspace, lesson));
      const lead = `${lesson.id}${stale ? ` (stale, check it first: ${stale})` : ''} ${lesson.title}`;
      return quoteWithDetails(lead, [lesson.why && `why: ${lesson.why}`], maxBytes);
    }),
  ];
};
