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
  // A later progress entry has the newer word on what comes next.
  const isOvertaken = (progress?.date ?? '') >= (planned?.date ?? '') && Boolean(progress?.next?.length);
  const isNew = caller.kind === 'person' || readAttention(session.workspace, caller).session !== session.id;
  return recapKinds(recent, isOvertaken ? [] : (planned?.next ?? []), isNew, state.trail?.failed?.command);
};
