import path from 'node:path';
import { composeBriefing, type Briefing } from '../core/briefing/briefing';
import { FAILURES } from '../core/documents/failures';
import { PROGRESS } from '../core/documents/progress';
import { REFERENCES } from '../core/documents/references';
import { TICKETS } from '../core/documents/tickets';
import { loadDecisions } from './documents/decisions';
import { loadDocument } from './documents/load';
import { loadPlan } from './documents/plan';
import { loadTicketDetail, type Ticket } from './documents/tickets';
import { relativePath } from './files/disk';
import type { Session } from './sessions';
import { holdings } from './state/claims';
import type { Caller } from './state/conversations';

export interface BriefingRequest {
  readonly caller: Caller;
  /** How the agent's shell calls Carryover. */
  readonly command: string;
  /** Where the agent runs, so that the session's folder is named as it can reach it. */
  readonly cwd: string;
  readonly maxBytes?: number | undefined;
}

/** Of the tickets' detail files it opens only that of the ticket in progress. */
export function briefSession(
  session: Session,
  { caller, command, cwd, maxBytes }: BriefingRequest,
): Briefing & { readonly ticket: Ticket | undefined } {
  const { root, settings } = session.workspace;
  const documents = {
    tickets: loadDocument(session, TICKETS),
    decisions: loadDecisions(session),
    failures: loadDocument(session, FAILURES),
    progress: loadDocument(session, PROGRESS),
    references: loadDocument(session, REFERENCES),
  };
  const { current, heldByOthers } = holdings(session, caller, documents.tickets.records);
  const state = {
    session: session.id,
    folder: path.relative(root, cwd) === '' ? relativePath(root, session.dir) : session.dir,
    command,
    plan: loadPlan(session).plan,
    tickets: documents.tickets.records,
    decisions: documents.decisions.records,
    failures: documents.failures.records,
    progress: documents.progress.records,
    references: documents.references.records,
    current: current && { ticket: current, paths: loadTicketDetail(session, current).paths },
    heldByOthers,
    unreadable: Object.entries(documents).flatMap(([name, { unreadable }]) => (unreadable ? [name] : [])),
  };
  return { ...composeBriefing(state, maxBytes ?? settings.briefingBytes), ticket: current };
}
