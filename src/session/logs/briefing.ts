import { liveSteps, withoutRecords } from '../../core/briefing/repeats';
import { latestEntry } from '../../core/documents/progress/progress';
import { recapKinds, recentLogs } from '../../core/logs/recap';
import { readAttention } from '../../store/state/attention';
import type { BriefingAddition } from '../briefing/addition';

export const logKinds: BriefingAddition = ({ session, caller, audience, state }) => {
  const logs = audience === 'implementer' ? session.logs().logs : [];
  if (logs.length === 0) return [];
  const recent = recentLogs(logs);
  const progress = latestEntry(state.progress);
  const planned = recent.find(({ captured, next }) => !captured && next.length > 0) ?? recent[0];
  // A later progress entry has the newer word on what comes next, and a log that nobody wrote has no word of its own.
  const isOvertaken =
    (planned?.captured ?? (progress?.date ?? '') >= (planned?.date ?? '')) && Boolean(progress?.next?.length);
  const told = new Set([...(progress?.next ?? []), ...(state.trail?.todos?.items.map(({ text }) => text) ?? [])]);
  const untold = isOvertaken ? [] : (planned?.next.filter((step) => !told.has(step)) ?? []);
  const next = planned?.captured ? withoutRecords(untold, state) : liveSteps(untold, state);
  const isNew = caller.kind === 'person' || readAttention(session.workspace, caller).session !== session.id;
  return recapKinds(recent, next, isNew && !state.isInRun, state);
};
