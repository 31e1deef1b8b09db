import type { Steerable } from '../../core/briefing/changes';
import { printLine, printsOf, type PrintedKind, type Prints } from '../../core/briefing/prints';
import { TICKETS } from '../../core/documents/tickets';
import type { Watch } from '../cache/derived';
import { glanceAt } from '../documents/load';
import { locateDocument } from '../documents/locate';
import { loadPlan, planFile } from '../documents/plan';
import { watchTicketDetail } from '../documents/sources';
import { loadTicketDetail, type Ticket } from '../documents/tickets';
import { readJson, writeJson } from '../files/disk';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';
import { hashOfPrints, revisionOf } from './digest';
import { loadPrintedRulings, type Rulings } from './rulings';

interface Work extends Pick<Steerable, 'plan' | 'descriptions'> {
  readonly tickets: readonly Ticket[];
  readonly prints: Pick<Prints, 'plan' | 'ticket' | 'description'>;
  readonly workRevision: string;
  /** Tickets whose description was lately edited by a command or on the dashboard. */
  readonly edited: readonly string[];
  /** Kinds that could not be read, whose records are not to be taken for removed. */
  readonly unreadable: readonly PrintedKind[];
}

/** All that a running conversation is told about when it changes. */
export interface SessionPrints extends Omit<Work, 'prints' | 'workRevision'>, Rulings {
  readonly prints: Prints;
  readonly revision: string;
}

/** A hook cannot look at every ticket's file. It follows those in progress and those edited last, this many of each. */
const WATCHED_DESCRIPTIONS = 20;

const editedFile = ({ id }: Session): string[] => ['sessions', id, 'edited.json'];
const readEdited = (session: Session): string[] =>
  (readJson(statePath(session.workspace, ...editedFile(session))) as string[] | undefined) ?? [];

export function noteEditedDescription(session: Session, ticket: string): void {
  const edited = [...readEdited(session).filter((id) => id !== ticket), ticket].slice(-WATCHED_DESCRIPTIONS);
  writeJson(writableStatePath(session.workspace, ...editedFile(session)), edited);
}

export function loadWork(session: Session, watch?: Watch): Work {
  watch?.(planFile(session));
  watch?.(locateDocument(session, 'tickets').file);
  watch?.(statePath(session.workspace, ...editedFile(session)));
  const { plan } = loadPlan(session);
  const { records: tickets, document, unreadable } = glanceAt(session, TICKETS);
  const edited = readEdited(session);
  const watched = [
    ...tickets.filter(({ status }) => status === 'doing').slice(-WATCHED_DESCRIPTIONS),
    ...(edited.length > 0 ? tickets.filter(({ id }) => edited.includes(id)) : []),
  ];
  const descriptions = new Map(watched.map((ticket) => [ticket.id, descriptionOf(session, ticket, watch)]));
  const prints = {
    plan: printLine('plan', Object.assign({ id: '' }, plan)),
    ticket: document?.table?.prints.join('') ?? printsOf('ticket', tickets),
    description: printsOf(
      'description',
      [...descriptions].map(([id, body]) => ({ id, body })),
    ),
  };
  const workRevision = hashOfPrints(...Object.values(prints));
  return { plan, tickets, descriptions, prints, workRevision, edited, unreadable: unreadable ? ['ticket'] : [] };
}

function descriptionOf(session: Session, ticket: Ticket, watch?: Watch): string {
  if (watch) watchTicketDetail(session, ticket, watch);
  return loadTicketDetail(session, ticket).body;
}

export function loadPrints(session: Session): SessionPrints {
  const { decisions, failures, decisionPrints, failurePrints, rulesRevision, unreadable } = loadPrintedRulings(session);
  const work = loadWork(session);
  return {
    ...work,
    decisions,
    failures,
    prints: { ...work.prints, decision: decisionPrints, failure: failurePrints },
    revision: revisionOf({ ...work, rulesRevision }),
    unreadable: [...work.unreadable, ...unreadable],
  };
}
