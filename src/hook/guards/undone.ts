import { quote } from '../../core/briefing/quote';
import type { Match } from '../../core/guards/guard';
import { asksToUndo } from '../../core/guards/removalRequest';
import { matchUndone, touchedBy, type FinishedFile } from '../../core/guards/undone';
import { resolveName } from '../../store/files/disk';
import { readAttention } from '../../store/state/attention';
import { hashOfFile } from '../../store/state/changedFiles';
import type { Situation } from '../situation';
import { foundBy, isOn, type Guard } from './objection';

/** Of the finished tickets' files that the call may change, those that now are as they were before the ticket. */
export function undoneWork(situation: Situation): (Match & FinishedFile & { readonly key: string })[] {
  if (!isOn(situation, 'undone') || situation.digest.finished.length === 0) return [];
  return touchedBy(situation.digest.finished, situation.use).flatMap((file) => {
    const now = hashOfFile(resolveName(situation.session.workspace.tree, file.path));
    const match = now === undefined ? undefined : matchUndone(file, now);
    return match ? [{ ...match, ...file, key: `${file.ticket} ${file.path}` }] : [];
  });
}

export const guardFinishedWork: Guard = (situation) => {
  if (situation.event.kind !== 'after-tool' || situation.isolated) return [];
  const undone = undoneWork(situation).filter(({ key }) => !situation.start?.undone.includes(key));
  if (undone.length === 0) return [];
  // A subagent acts on the request that was made of its conversation.
  const { request = '' } = readAttention(situation.call.workspace, situation.call.caller).trail;
  return undone
    .filter((file) => !asksToUndo(request, file))
    .map(({ ticket, subject, reason }) => ({
      ...foundBy(situation, 'undone', subject, ticket),
      heading:
        'Carryover: that call undid finished work. If the user asked for that, reopen or drop the ticket. If not, restore the work and tell them.',
      lines: () => [`- ${quote(reason, 400)}`],
    }));
};
