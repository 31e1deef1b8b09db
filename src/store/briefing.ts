import path from 'node:path';
import { composeBriefing, type Briefing } from '../core/briefing/briefing';
import type { SessionState } from '../core/briefing/state';
import { PROGRESS } from '../core/documents/progress';
import { REFERENCES } from '../core/documents/references';
import { TICKETS } from '../core/documents/tickets';
import type { Audience } from './briefingAddition';
import { glanceAt, loadDocument } from './documents/load';
import { loadPlan } from './documents/plan';
import { loadTicketDetail, type Ticket } from './documents/tickets';
import { relativePath } from './files/disk';
import { LEARNING_ADDITIONS } from './learning/briefing';
import { PACKET_ADDITIONS } from './packet/briefing';
import type { Session } from './sessions';
import { trailOf } from './state/attention';
import { holdings } from './state/claims';
import { readFact, type Caller } from './state/conversations';
import { loadRulings } from './steering/rulings';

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
  const { decisions, failures, unreadable } = loadRulings(session);
  const tickets = glanceAt(session, TICKETS);
  const progress = loadDocument(session, PROGRESS);
  const references = loadDocument(session, REFERENCES);
  const isUnreadable = {
    tickets: tickets.unreadable,
    decisions: unreadable.includes('decision'),
    failures: unreadable.includes('failure'),
    progress: progress.unreadable,
    references: references.unreadable,
  };
  const { current, heldByOthers } = holdings(session, caller, tickets.records);
  const contract: SessionState = {
    session: session.id,
    folder: path.relative(workspace.root, cwd) === '' ? relativePath(workspace.root, session.dir) : session.dir,
    command,
    plan: loadPlan(session).plan,
    current: current && { ticket: current, paths: loadTicketDetail(session, current).paths },
    decisions,
    failures,
    tickets: [],
    progress: [],
    references: [],
    unreadable: Object.entries(isUnreadable).flatMap(([name, isSo]) => (isSo ? [name] : [])),
  };
  const views: Record<Audience, () => Partial<SessionState>> = {
    implementer: () => ({
      tickets: tickets.records,
      progress: progress.records,
      references: references.records,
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
