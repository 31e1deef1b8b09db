import { recordKind } from '../../core/briefing/kind';
import { quoteWithDetails } from '../../core/briefing/quote';
import { latestEntry } from '../../core/documents/progress/progress';
import { loggedFailures } from '../../core/learning/loggedFailures';
import { recapKinds, recentLogs } from '../../core/learning/recap';
import { staleness } from '../../core/learning/review';
import type { BriefingAddition } from '../briefingAddition';
import { readAttention } from '../state/attention';
import { loadLogs } from './logs/load';
import { loadMemory } from './memory/file';
import { sourceState } from './memory/sources';

const addLogs: BriefingAddition = (state, { session, caller, audience }) => {
  const logs = audience === 'evaluator' ? [] : loadLogs(session).logs;
  if (logs.length === 0) return state;
  const failures = [...loggedFailures(session.id, logs, state.failures), ...state.failures];
  if (audience === 'subagent') return { ...state, failures };

  const recent = recentLogs(logs);
  const progress = latestEntry(state.progress);
  const planned = recent.find(({ captured, next }) => !captured && next.length > 0) ?? recent[0];
  // A later progress entry has the newer word on what comes next.
  const isOvertaken = (progress?.date ?? '') >= (planned?.date ?? '') && Boolean(progress?.next?.length);
  const isNew = caller.kind === 'person' || readAttention(session.workspace, caller).session !== session.id;
  const kinds = recapKinds(recent, isOvertaken ? [] : (planned?.next ?? []), isNew, state.trail?.failed?.command);
  return { ...state, failures, more: [...(state.more ?? []), ...kinds] };
};

const addMemory: BriefingAddition = (state, { session: { workspace }, audience }) => {
  const approved =
    audience === 'evaluator' ? [] : loadMemory(workspace).records.filter(({ status }) => status === 'approved');
  if (approved.length === 0) return state;
  const heading = 'Lessons that the user approved for every session (memory list):';
  const kind = recordKind('lessons', 'rules', heading, 14, approved.reverse(), (lesson, maxBytes) => {
    const stale = staleness(sourceState(workspace, lesson));
    const lead = `${lesson.id}${stale ? ` (stale, check it first: ${stale})` : ''} ${lesson.title}`;
    return quoteWithDetails(lead, [lesson.why && `why: ${lesson.why}`], maxBytes);
  });
  return { ...state, more: [...(state.more ?? []), kind] };
};

export const LEARNING_ADDITIONS: readonly BriefingAddition[] = [addLogs, addMemory];
