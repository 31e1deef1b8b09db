import { budgetLeft, budgetLines } from '../budget';
import type { DecisionEntry } from '../documents/decisions/decision';
import type { Named } from '../documents/dialect';
import type { FailureEntry } from '../documents/failures/failure';
import type { Plan } from '../documents/plan/plan';
import type { TicketEntry } from '../documents/tickets/ticket';
import { count } from '../limits';
import type { Change } from './hashes';
import { splitKey } from './keys';
import { decisionLine, failureLine } from './kinds';
import { quote, quoteEnds, quoteWithDetails } from './quote';

export interface Steerable {
  readonly plan: Plan;
  readonly tickets: readonly Named<TicketEntry>[];
  readonly decisions: readonly (Named<DecisionEntry> & { readonly supersededBy?: string })[];
  readonly failures: readonly Named<FailureEntry>[];
  /** By ticket id: those that are watched. */
  readonly descriptions: ReadonlyMap<string, string>;
}

const LINE_BYTES = 600;

const NAMED = 40;

const PLAN_PARTS: Readonly<Record<string, (plan: Plan) => [string, readonly string[]]>> = {
  goal: (plan) => ['goal', [plan.goal]],
  doneWhen: (plan) => ['done criteria', plan.doneWhen],
  scope: ({ scope }) => ['scope', [...scope.paths, ...scope.notes]],
  forbidden: ({ forbidden }) => ['forbidden list', [...forbidden.paths, ...forbidden.notes]],
  gates: ({ gates }) => ['gates', gates.map(({ name, command }) => `${name}: ${command}`)],
  budget: ({ budget = {} }) => ['budget', budgetLines(budgetLeft(budget))],
  other: ({ other }) => ['notes', other.flatMap(({ entries }) => entries)],
};

const TEXT_BYTES = 500;

/** What changed may be in the part that is cut, so the reader is told where the whole is. */
function shown(text: string | undefined, command: string): string {
  const ends = quoteEnds(text ?? '', TEXT_BYTES);
  return ends === quote(text ?? '', TEXT_BYTES + 1) ? ends || '(none)' : `${ends} (cut: read it with ${command})`;
}

function fieldTexts(record: object, fields: readonly string[], command: string): string[] {
  return fields.flatMap((field) => {
    const value = (record as Record<string, string | boolean | readonly string[] | undefined>)[field];
    const text = typeof value === 'object' ? value.join(', ') : value === true ? 'yes' : value;
    return field === 'title' ? [] : [`${field}: ${shown(text || '', command)}`];
  });
}

export function changeLines({ key, type, fields }: Change, state: Steerable): string[] {
  const [kind, id] = splitKey(key);
  const find = <R extends { id: string }>(records: readonly R[]): R | undefined => records.find((r) => r.id === id);
  const changed = (lead: string, record: object): string[] => [
    quoteWithDetails(lead, fieldTexts(record, fields, `${kind} show ${id}`), LINE_BYTES * 2),
  ];
  if (kind === 'plan')
    return fields.map((field) => {
      const [name, entries] = PLAN_PARTS[field]?.(state.plan) ?? ['', []];
      return quote(`The plan's ${name}, now: ${shown(entries.join('; '), 'plan show')}`, LINE_BYTES * 2);
    });
  if (kind === 'description')
    return [
      quote(
        `Ticket ${id}'s description, now: ${shown(state.descriptions.get(id), `ticket show ${id}`)}`,
        LINE_BYTES * 2,
      ),
    ];

  const decision = kind === 'decision' ? find(state.decisions) : undefined;
  if (decision?.status === 'superseded') {
    const successor = decision.supersededBy ? `, superseded by ${decision.supersededBy}` : '';
    return [quote(`Decision no longer holds${successor}: ${id} ${decision.title}`, LINE_BYTES)];
  }
  if (decision && (type === 'added' || fields.includes('status'))) {
    const lead = decision.status === 'proposed' ? 'Proposed, not settled' : 'Decision in force';
    return [`${lead}: ${decisionLine(decision, LINE_BYTES)}`];
  }
  if (decision) return changed(`Decision changed: ${id} ${decision.title}`, decision);

  const failure = kind === 'failure' ? find(state.failures) : undefined;
  if (failure?.resolved)
    return [quote(`Failed attempt resolved, so it may be tried again: ${id} ${failure.title}`, LINE_BYTES)];
  if (failure && (type === 'added' || fields.includes('resolved')))
    return [`Failed attempt, do not retry: ${failureLine(failure, LINE_BYTES)}`];
  if (failure) return changed(`Failed attempt changed: ${id} ${failure.title}`, failure);

  const ticket = kind === 'ticket' ? find(state.tickets) : undefined;
  if (!ticket) return [quote(`Removed: ${kind} ${id}`, LINE_BYTES)];
  const lead = `${type === 'added' ? 'New ticket' : 'Ticket changed'}: ${id} ${ticket.title}`;
  const after = fields.includes('after') ? fieldTexts(ticket, ['after'], `ticket show ${id}`) : [];
  return [quoteWithDetails(lead, [`status: ${ticket.status}`, ticket.reason, ...after], LINE_BYTES)];
}

/** A few in full, then ids, then a count: a switch of branch may change thousands. */
export function describeChanges(changes: readonly Change[], state: Steerable, inFull = 10): string[] {
  const rest = changes.slice(inFull).map(({ key }) => splitKey(key)[1]);
  const more = rest.length > NAMED ? `, and ${count(rest.length - NAMED)} more` : '';
  return [
    ...changes.slice(0, inFull).flatMap((change) => changeLines(change, state)),
    ...(rest.length > 0
      ? [`Also changed, so read them with show: ${quote(rest.slice(0, NAMED).join(', '), 500)}${more}`]
      : []),
  ];
}
