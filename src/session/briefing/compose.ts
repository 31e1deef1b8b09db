import path from 'node:path';
import { composeBriefing, type Briefing } from '../../core/briefing/briefing';
import { ticketUpNext } from '../../core/briefing/repeats';
import type { SessionState } from '../../core/briefing/state';
import { latestEntry } from '../../core/documents/progress/progress';
import { STARTING_TYPES } from '../../core/documents/types';
import { relativePath } from '../../store/files/disk';
import { readAttention } from '../../store/state/attention';
import { isReader, type Caller } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { adoptedKinds } from '../adopt/moved';
import { budgetKinds } from '../budget/briefing';
import { holdings } from '../conversations/claims';
import { gitStateOf } from '../conversations/commits';
import { lagOf } from '../conversations/lag';
import { trailOf } from '../conversations/trail';
import { evidenceKinds } from '../evidence/briefing';
import { gateKinds } from '../gates/briefing';
import { handoffKinds } from '../handoff/briefing';
import { REVIEW_FILE } from '../handoff/files';
import { lossKinds } from '../history/accidents';
import { logKinds } from '../logs/briefing';
import { lessonKinds } from '../memory/briefing';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';
import { runKinds } from '../run/briefing';
import type { Audience, BriefingAddition } from './addition';

export interface Composition {
  readonly caller: Caller;
  /** How the agent's shell calls Carryover. */
  readonly command: string;
  /** Where the agent runs, so that the session's folder is named as it can reach it. */
  readonly cwd: string;
  readonly maxBytes?: number | undefined;
  /** By default, the role in the caller's binding. A subagent gets the contract and the failed attempts. */
  readonly audience?: Audience | undefined;
  readonly isInRun?: boolean | undefined;
  /** Lines on what others have changed. */
  readonly changes?: readonly string[] | undefined;
}

/** In the order in which their lines are shown. */
const ADDITIONS: readonly BriefingAddition[] = [
  runKinds,
  adoptedKinds,
  lossKinds,
  budgetKinds,
  gateKinds,
  handoffKinds,
  evidenceKinds,
  logKinds,
  lessonKinds,
];

const SUBAGENT_RULES = [
  'Keep to the scope and the decisions, and retry no failed attempt.',
  'Say in your report what you chose and what failed, so that it can be recorded.',
];

function upNextIn(session: SessionReader): SessionState['upNext'] {
  const ticket = ticketUpNext(latestEntry(session.progress().records)?.next ?? [], session.tickets().records);
  return ticket && { id: ticket.id, note: session.ticketDetail(ticket).notes.at(-1) };
}

/** Of the tickets' detail files it opens only that of the ticket in progress, or else of the next. */
export function composeFor(
  session: SessionReader,
  request: Composition,
): Briefing & { readonly ticket: Ticket | undefined } {
  const { caller, command, cwd, maxBytes, changes } = request;
  const { workspace } = session;
  const role = caller.kind === 'conversation' ? STATE.binding(workspace, caller).read()?.role : undefined;
  const audience = role === 'evaluator' ? role : (request.audience ?? 'implementer');
  const tickets = session.tickets();
  const { current, heldByOthers } = holdings(session, caller, tickets.records);
  const detail = current && session.ticketDetail(current);
  const isNew = caller.kind === 'person' || readAttention(workspace, caller).session !== session.id;
  const contract: SessionState = {
    session: session.id,
    folder: path.relative(workspace.root, cwd) === '' ? relativePath(workspace.root, session.dir) : session.dir,
    command,
    plan: session.plan().plan,
    current: current && { ticket: current, paths: detail?.paths ?? [] },
    decisions: session.decisions().records,
    failures: session.failures().records,
    tickets: [],
    progress: [],
    references: [],
    doubtful: STARTING_TYPES.flatMap(({ kind }) => (session.records(kind).doubtful ? [kind] : [])),
    unreadable: STARTING_TYPES.flatMap(({ kind }) => (session.records(kind).unreadable ? [kind] : [])),
  };
  const views: Record<Audience, () => Partial<SessionState>> = {
    implementer: () => ({
      tickets: tickets.records,
      progress: session.progress().records,
      references: session.references().records,
      heldByOthers,
      isReader: isReader({ workspace, caller }),
      changes,
      detail,
      upNext: current ? undefined : upNextIn(session),
      isInRun: request.isInRun,
      work: { lag: lagOf(session, caller, isNew), git: gitStateOf(session, caller) },
      trail: trailOf(session, caller),
    }),
    subagent: () => ({ detail, rules: SUBAGENT_RULES }),
    // The agent's own choices and dead ends are the implementer's reasoning.
    evaluator: () => ({
      decisions: contract.decisions.flatMap(({ quote: _, ...decision }) => (decision.by === 'agent' ? [] : [decision])),
      failures: [],
      rules: [
        'You are the evaluator. Judge the files against the contract above, and change none of them.',
        'Write your verdict, PASS or FAIL, and each finding with its file and line, to this one file:',
        path.posix.join(contract.folder, REVIEW_FILE),
        "Do not read the implementer's records in that folder.",
      ],
    }),
  };
  const state = { ...contract, ...views[audience]() };
  const more = ADDITIONS.flatMap((add) => add({ session, caller, audience, state }));
  return { ...composeBriefing({ ...state, more }, maxBytes ?? workspace.settings.briefingBytes), ticket: current };
}
