import path from 'node:path';
import { idKey, leadingId, mentions, partsOf } from '../../core/documents/ids';
import type { Loaded } from '../../store/documents/load';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import type { Problem } from '../../store/problem';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';

interface Referrer {
  readonly id: string;
  readonly file: string;
  readonly line: number;
  readonly lastLine: number;
  readonly detailFile?: string;
}

/** Fields that name a record which is not there. Prose is left alone: it may well speak of a removed one. */
export function referenceProblems(session: SessionReader): Problem[] {
  const [tickets, decisions] = [session.tickets(), session.decisions()];
  const [noTicket, noDecision] = [absentFrom(tickets), absentFrom(decisions)];
  const dangling = (record: Referrer, ids: readonly string[] | undefined, noun: string): Problem[] =>
    (ids ?? []).map((id) => ({
      ...placeOf(session, record, id),
      message: `${record.id} refers to ${id}, and there is no such ${noun}.`,
    }));
  return [
    ...tickets.records.flatMap((ticket) => dangling(ticket, ticket.after?.filter(noTicket), 'ticket')),
    ...decisions.records.flatMap((decision) => [
      ...dangling(decision, decision.tickets?.filter(noTicket), 'ticket'),
      ...dangling(decision, decision.supersedes?.filter(noDecision), 'decision'),
    ]),
    ...session.failures().records.flatMap((failure) => dangling(failure, failure.tickets?.filter(noTicket), 'ticket')),
    ...session
      .references()
      .records.flatMap((reference) => dangling(reference, reference.decisions?.filter(noDecision), 'decision')),
    ...inCircles(tickets.records).map(({ id, file, line }) => ({
      file,
      line,
      message: `${id} is in a circle of tickets that wait for each other.`,
    })),
  ];
}

/** An id of a family that the document does not use, such as a tracker's `#12`, belongs to something else. */
function absentFrom({ records, unreadable }: Loaded<{ readonly id: string }>): (id: string) => boolean {
  const familyOf = (id: string): string => partsOf(id).family.toUpperCase();
  const ids = new Set(records.map((record) => idKey(record.id)));
  const families = new Set(records.length > 0 ? records.map((record) => familyOf(record.id)) : ['T-', 'D-']);
  return (id) => !unreadable && leadingId(id)?.id === id && families.has(familyOf(id)) && !ids.has(idKey(id));
}

function placeOf({ workspace }: SessionReader, record: Referrer, id: string): Pick<Problem, 'file' | 'line'> {
  const lineIn = (file: string, from?: number, to?: number) => {
    const lines = readStoreFile(workspace, path.join(workspace.root, file), PAGES).value?.lines.slice(from, to);
    const found = lines?.find(({ text }) => mentions(text, id));
    return found && { file, line: found.index + 1 };
  };
  const inDetail = record.detailFile === undefined ? undefined : lineIn(record.detailFile);
  return inDetail ?? lineIn(record.file, record.line, record.lastLine) ?? { file: record.file, line: record.line };
}

/** Peels off the tickets that wait for nothing, then those that nothing waits for. What is left goes round. */
function inCircles(tickets: readonly Ticket[]): Ticket[] {
  const edges = tickets.flatMap(({ id, after = [] }) => after.map((other): Edge => [idKey(id), idKey(other)]));
  const reversed = (list: readonly Edge[]): Edge[] => list.map(([from, to]) => [to, from]);
  const circling = new Set(peeled(reversed(peeled(edges))).map(([from]) => from));
  return tickets.filter((ticket) => circling.has(idKey(ticket.id)));
}

type Edge = readonly [string, string];

/** The edges that are left once every start that nothing leads to has been removed, again and again. */
function peeled(edges: readonly Edge[]): Edge[] {
  const [leadingTo, targets] = [new Map<string, number>(), new Map<string, string[]>()];
  for (const [from, to] of edges) {
    leadingTo.set(to, (leadingTo.get(to) ?? 0) + 1);
    targets.set(from, (targets.get(from) ?? []).concat(to));
  }
  const removed = new Set([...targets.keys()].filter((node) => !leadingTo.has(node)));
  for (const node of removed) {
    for (const to of targets.get(node) ?? []) {
      leadingTo.set(to, (leadingTo.get(to) ?? 0) - 1);
      if (leadingTo.get(to) === 0) removed.add(to);
    }
  }
  return edges.filter(([from]) => !removed.has(from));
}
