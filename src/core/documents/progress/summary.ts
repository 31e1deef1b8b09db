import type { DecisionEntry } from '../decisions/decision';
import type { Named } from '../dialect';
import { idKey, mentionedIds } from '../ids';
import type { TicketEntry, TicketStatus } from '../tickets/ticket';
import type { ProgressEntry } from './progress';

type Summary = Required<Pick<ProgressEntry, 'done' | 'inProgress' | 'blocked' | 'notes'>>;

const label = (record: Named<TicketEntry | DecisionEntry>): string =>
  record.derived ? record.title : `${record.id} ${record.title}`;

const TITLED = 50;

/** The first entry of a long list would repeat all of it, so the earlier records are given by id alone. */
function listed(records: readonly Named<TicketEntry | DecisionEntry>[]): string[] {
  const isBare = (record: Named<TicketEntry | DecisionEntry>, at: number): boolean =>
    at < records.length - TITLED && mentionedIds(record.id).length > 0;
  const ids = records.filter(isBare).map(({ id }) => id);
  const rows = Array.from({ length: Math.ceil(ids.length / TITLED) }, (_, row) =>
    ids.slice(row * TITLED, (row + 1) * TITLED).join(', '),
  );
  return [...rows, ...records.filter((record, at) => !isBare(record, at)).map(label)];
}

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
    done: listed(withStatus('done').filter(newlyDone)),
    inProgress: withStatus('doing').map(label),
    blocked: withStatus('blocked').map((ticket) => label(ticket) + (ticket.reason ? ` (${ticket.reason})` : '')),
    notes: listed(decisions.filter((decision) => decision.status === 'active' && newlyDecided(decision))),
  };
}
