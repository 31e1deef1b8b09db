import path from 'node:path';
import type { Steerable } from '../../core/briefing/changes';
import { keyOf, printOf, type PrintedKind, type Prints } from '../../core/briefing/prints';
import { FAILURES } from '../../core/documents/failures';
import type { FailureEntry } from '../../core/documents/failures/failure';
import { TICKETS } from '../../core/documents/tickets';
import { contentHash } from '../cache/hash';
import { loadDecisions, type Decision } from '../documents/decisions';
import { loadDocument, type Stored } from '../documents/load';
import { locateDocument } from '../documents/locate';
import { loadPlan, planFile } from '../documents/plan';
import { loadTicketDetail, type Ticket } from '../documents/tickets';
import { namesIn, readJson, writeJson } from '../files/disk';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';

/** All that a running conversation is told about when it changes. */
export interface SessionPrints extends Steerable {
  readonly tickets: readonly Ticket[];
  readonly decisions: readonly Decision[];
  readonly failures: readonly Stored<FailureEntry>[];
  readonly prints: Prints;
  readonly revision: string;
  /** Tickets whose description was lately edited by a command or on the dashboard. */
  readonly edited: readonly string[];
  /** Kinds that could not be read, whose records are not to be taken for removed. */
  readonly unreadable: readonly PrintedKind[];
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

export function watchDocument(
  session: Session,
  name: 'decisions' | 'failures' | 'evidence',
  watch: (file: string) => void,
): void {
  watch(planFile(session));
  const { file } = locateDocument(session, name);
  // An adopted document may itself be a folder.
  for (const place of name === 'decisions' ? [file, path.join(path.dirname(file), name)] : [file]) {
    watch(place);
    for (const child of namesIn(place)) if (/\.md$/i.test(child)) watch(place + path.sep + child);
  }
}

/** `watch` is told of each file before it is read. */
export function loadPrints(session: Session, watch?: (file: string) => void): SessionPrints {
  if (watch) {
    watchDocument(session, 'decisions', watch);
    watchDocument(session, 'failures', watch);
    watch(locateDocument(session, 'tickets').file);
    watch(statePath(session.workspace, ...editedFile(session)));
  }
  const { plan } = loadPlan(session);
  const documents = {
    ticket: loadDocument(session, TICKETS),
    decision: loadDecisions(session),
    failure: loadDocument(session, FAILURES),
  };
  const tickets = documents.ticket.records;
  const edited = readEdited(session);
  const watched = [
    ...tickets.filter(({ status }) => status === 'doing').slice(-WATCHED_DESCRIPTIONS),
    ...(edited.length > 0 ? tickets.filter(({ id }) => edited.includes(id)) : []),
  ];
  const descriptions = new Map(watched.map((ticket) => [ticket.id, descriptionOf(session, ticket, watch)]));

  const prints: Prints = { [keyOf('plan', '')]: printOf('plan', plan) };
  const kinds = ['decision', 'failure', 'ticket'] as const;
  for (const kind of kinds)
    for (const record of documents[kind].records) prints[keyOf(kind, record.id)] = printOf(kind, record);
  for (const [id, body] of descriptions) prints[keyOf('description', id)] = printOf('description', { body });
  return {
    plan,
    tickets,
    decisions: documents.decision.records,
    failures: documents.failure.records,
    descriptions,
    prints,
    revision: contentHash(Buffer.from(JSON.stringify(prints))),
    edited,
    unreadable: kinds.filter((kind) => documents[kind].unreadable),
  };
}

function descriptionOf(session: Session, ticket: Ticket, watch?: (file: string) => void): string {
  const { body, detailFile } = loadTicketDetail(session, ticket);
  if (!watch || detailFile === undefined) return body;
  watch(path.join(session.workspace.root, detailFile));
  return loadTicketDetail(session, ticket).body;
}
