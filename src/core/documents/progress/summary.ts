import type { DecisionEntry } from '../decisions/decision';
import type { Named } from '../dialect';
import { idKey, mentionedIds } from '../ids';
import type { TicketEntry, TicketStatus } from '../tickets/ticket';
import type { ProgressEntry } from './progress';

type Summary = Required<Pick<ProgressEntry, 'done' | 'inProgress' | 'blocked' | 'notes'>>;

const label = (record: Named<TicketEntry | DecisionEntry>): string =>
  record.derived ? record.title : `${record.id} ${record.title}`;

/** Where the work stands. A finished ticket or a decision that an earlier entry has reported is not repeated. */
export function summariseProgress(
  tickets: readonly Named<TicketEntry>[],
  decisions: readonly Named<DecisionEntry>[],
  earlier: readonly ProgressEntry[],
): Summary {
  const withStatus = (status: TicketStatus): Named<TicketEntry>[] =>
    tickets.filter((ticket) => ticket.status === status);
  const isNewIn = (lines: readonly string[]) => {
    const reported = new Set([...lines, ...lines.flatMap(mentionedIds).map(idKey)]);
    return (record: Named<TicketEntry | DecisionEntry>): boolean =>
      !reported.has(label(record)) && !reported.has(idKey(record.id));
  };
  const newlyDone = isNewIn(earlier.flatMap((entry) => entry.done ?? []));
  const newlyDecided = isNewIn(earlier.flatMap((entry) => [...(entry.done ?? []), ...(entry.notes ?? [])]));
  return {
    done: withStatus('done').filter(newlyDone).map(label),
    inProgress: withStatus('doing').map(label),
    blocked: withStatus('blocked').map((ticket) => label(ticket) + (ticket.reason ? ` (${ticket.reason})` : '')),
    notes: decisions.filter((decision) => decision.status === 'active' && newlyDecided(decision)).map(label),
  };
}
