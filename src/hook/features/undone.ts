import { quote } from '../../core/briefing/quote';
import type { Match } from '../../core/guards/guard';
import { matchUndone, touchedBy } from '../../core/guards/undone';
import { resolveName } from '../../store/files/disk';
import { hashOfFile } from '../../store/state/changedFiles';
import type { Feature, Turn } from '../turn';
import { fires, isOn } from './enforce';

const SHOWN = 5;

/** Of the finished tickets' files that the call may change, those that now are as they were before the ticket. */
export function undoneWork(turn: Turn): (Match & { readonly ticket: string; readonly key: string })[] {
  if (!isOn(turn, 'undone') || turn.digest.finished.length === 0) return [];
  return touchedBy(turn.digest.finished, turn.use).flatMap((file) => {
    const now = hashOfFile(resolveName(turn.session.workspace.tree, file.path));
    const match = now === undefined ? undefined : matchUndone(file, now);
    return match ? [{ ...match, ticket: file.ticket, key: `${file.ticket} ${file.path}` }] : [];
  });
}

export const guardFinishedWork: Feature = (turn) => {
  if (turn.event.kind !== 'after-tool' || turn.isolated) return;
  const told = undoneWork(turn).filter(
    ({ key, ticket, subject }) =>
      !turn.start?.undone.includes(key) && fires(turn, { guard: 'undone', record: ticket, subject }),
  );
  if (told.length === 0) return;
  const lines = told.slice(0, SHOWN).map(({ reason }) => `- ${quote(reason, 400)}`);
  const more = told.length > SHOWN ? [`- and ${told.length - SHOWN} more files`] : [];
  const advice = 'Restore it. If it was meant, tell the user and reopen the ticket.';
  turn.say(['Carryover: that call undid finished work.', ...lines, ...more, advice].join('\n'));
};
