import { mentions, sameId } from '../../core/documents/ids';
import { stoppedBy, type Limits } from '../../core/guards/limits';
import { loadMemory } from '../../session/memory/file';
import type { SessionReader } from '../../session/reader';
import type { Decision } from '../../session/reader/decisions';

/** What went with a decision that is no longer in force, and what still rests on it. */
export interface Aftermath {
  readonly id: string;
  /** What it stopped, and no decision in force or lesson does. */
  readonly unguarded: Limits & Pick<Decision, 'avoid'>;
  /** Ids of the tickets, failed attempts and decisions that cite it. */
  readonly citedBy: readonly string[];
}

const NAMED = 12;

export function aftermathOf(session: SessionReader, gone: Decision): Aftermath {
  const live = session.decisions().records.filter(({ status }) => status === 'active');
  const lessons = loadMemory(session.workspace).records.filter(({ status }) => status === 'approved');
  const guarding: readonly Aftermath['unguarded'][] = [...live, ...lessons];
  const lost = (key: keyof Aftermath['unguarded']): string[] =>
    (gone[key] ?? []).filter((text) => !guarding.some((other) => other[key]?.includes(text)));
  const cites = (...texts: (string | undefined)[]): boolean => texts.some((text) => mentions(text ?? '', gone.id));
  const tickets = session.tickets().records.filter(({ status }) => status !== 'dropped');
  const citing = [
    ...tickets.filter(
      (ticket) =>
        gone.tickets?.some((id) => sameId(id, ticket.id)) === true ||
        cites(ticket.title, ticket.reason, session.ticketDetail(ticket).body),
    ),
    ...session
      .failures()
      .records.filter(({ resolved, title, why, instead }) => !resolved && cites(title, why, instead)),
    ...live.filter(
      ({ supersedes = [], title, why, context, decision, impact }) =>
        !supersedes.some((id) => sameId(id, gone.id)) && cites(title, why, context, decision, impact),
    ),
  ];
  return {
    id: gone.id,
    unguarded: { avoid: lost('avoid'), forbid: lost('forbid'), guard: lost('guard') },
    citedBy: citing.map(({ id }) => id),
  };
}

export function aftermathLines({ id, unguarded, citedBy }: Aftermath): string[] {
  const stopped = [...(unguarded.avoid ?? []).map((text) => `"${text}"`), ...stoppedBy(unguarded)];
  const more = citedBy.length > NAMED ? ` and ${citedBy.length - NAMED} more` : '';
  return [
    ...(stopped.length > 0 ? [`The guard of ${id} went with it. No longer stopped: ${stopped.join(', ')}.`] : []),
    ...(citedBy.length > 0
      ? [`These cite ${id}, so check whether they still hold: ${citedBy.slice(0, NAMED).join(', ')}${more}.`]
      : []),
  ];
}
