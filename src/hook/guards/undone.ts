import { quote } from '../../core/briefing/quote';
import type { Match } from '../../core/guards/guard';
import { matchUndone, touchedBy } from '../../core/guards/undone';
import { resolveName } from '../../store/files/disk';
import { hashOfFile } from '../../store/state/changedFiles';
import type { Situation } from '../situation';
import { foundBy, isOn, type Guard } from './objection';

/** Of the finished tickets' files that the call may change, those that now are as they were before the ticket. */
export function undoneWork(situation: Situation): (Match & { readonly ticket: string; readonly key: string })[] {
  if (!isOn(situation, 'undone') || situation.digest.finished.length === 0) return [];
  return touchedBy(situation.digest.finished, situation.use).flatMap((file) => {
    const now = hashOfFile(resolveName(situation.session.workspace.tree, file.path));
    const match = now === undefined ? undefined : matchUndone(file, now);
    return match ? [{ ...match, ticket: file.ticket, key: `${file.ticket} ${file.path}` }] : [];
  });
}

export const guardFinishedWork: Guard = (situation) => {
  if (situation.event.kind !== 'after-tool' || situation.isolated) return [];
  return undoneWork(situation)
    .filter(({ key }) => !situation.start?.undone.includes(key))
    .map(({ ticket, subject, reason }) => ({
      ...foundBy(situation, 'undone', subject, ticket),
      heading:
        'Carryover: that call undid finished work. Restore it. If it was meant, tell the user and reopen the ticket.',
      lines: () => [`- ${quote(reason, 400)}`],
    }));
};
