import path from 'node:path';
import { composeBriefing, type Briefing } from '../core/briefing/briefing';
import type { SessionState } from '../core/briefing/state';
import { FAILURES } from '../core/documents/failures';
import { PROGRESS } from '../core/documents/progress';
import { REFERENCES } from '../core/documents/references';
import { TICKETS } from '../core/documents/tickets';
import type { Audience } from './briefingAddition';
import { loadDecisions } from './documents/decisions';
import { loadDocument } from './documents/load';
import { loadPlan } from './documents/plan';
import { loadTicketDetail, type Ticket } from './documents/tickets';
import { relativePath } from './files/disk';
import { LEARNING_ADDITIONS } from './learning/briefing';
import { PACKET_ADDITIONS } from './packet/briefing';
import type { Session } from './sessions';
import { trailOf } from './state/attention';
import { holdings } from './state/claims';
import { readFact, type Caller } from './state/conversations';

export interface BriefingRequest {
  readonly caller: Caller;
  /** How the agent's shell calls Carryover. */
  readonly command: string;
  /** Where the agent runs, so that the session's folder is named as it can reach it. */
  readonly cwd: string;
  readonly maxBytes?: number | undefined;
  /** By default, the role in the caller's binding. A subagent gets the contract and the failed attempts. */
  readonly audience?: Audience | undefined;
  /** Lines on what others have changed. */
  readonly changes?: readonly string[] | undefined;
}

const ADDITIONS = [...PACKET_ADDITIONS, ...LEARNING_ADDITIONS];

const SUBAGENT_RULES = [
  'Keep to the scope and the decisions, and retry no failed attempt.',
  'Say in your report what you chose and what failed, so that it can be recorded.',
];

/** Of the tickets' detail files it opens only that of the ticket in progress. */
export function briefSession(
  session: Session,
  request: BriefingRequest,
): Briefing & { readonly ticket: Ticket | undefined } {
  const { caller, command, cwd, maxBytes, changes } = request;
  const { workspace } = session;
  const role = caller.kind === 'conversation' ? readFact(workspace, caller, 'binding')?.role : undefined;
  const audience = role === 'evaluator' ? role : (request.audience ?? 'implementer');
  const documents = {
    tickets: loadDocument(session, TICKETS),
    decisions: loadDecisions(session),
    failures: loadDocument(session, FAILURES),
    progress: loadDocument(session, PROGRESS),
    references: loadDocument(session, REFERENCES),
  };
  const { current, heldByOthers } = holdings(session, caller, documents.tickets.records);
  const contract: SessionState = {
    session: session.id,
    folder: path.relative(workspace.root, cwd) === '' ? relativePath(workspace.root, session.dir) : session.dir,
    command,
    plan: loadPlan(session).plan,
    current: current && { ticket: current, paths: loadTicketDetail(session, current).paths },
    decisions: documents.decisions.records,
    failures: documents.failures.records,
    tickets: [],
    progress: [],
    references: [],
    unreadable: Object.entries(documents).flatMap(([name, { unreadable }]) => (unreadable ? [name] : [])),
  };
  const views: Record<Audience, () => Partial<SessionState>> = {
    implementer: () => ({
      tickets: documents.tickets.records,
      progress: documents.progress.records,
      references: documents.references.records,
      heldByOthers,
      changes,
      trail: trailOf(session, caller),
    }),
    subagent: () => ({ rules: SUBAGENT_RULES }),
    // The agent's own choices and dead ends are the implementer's reasoning.
    evaluator: () => ({
      decisions: contract.decisions.filter(({ by }) => by !== 'agent'),
      failures: [],
      rules: ['You are the evaluator. Judge the files against the contract above, and change none of them.'],
    }),
  };
  const state = ADDITIONS.reduce((soFar, add) => add(soFar, { session, caller, audience }), {
    ...contract,
    ...views[audience](),
  });
  return { ...composeBriefing(state, maxBytes ?? workspace.settings.briefingBytes), ticket: current };
}
