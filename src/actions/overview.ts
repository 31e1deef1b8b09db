import * as v from 'valibot';
import { commandFor } from '../agents/agents';
import { BRIEFING_BYTES } from '../core/briefing/size';
import { latestEntry } from '../core/documents/progress/progress';
import { briefSession } from '../session/briefing';
import { buildPacket } from '../session/briefing/packet';
import { readingProblems } from '../session/check/unread';
import { ifPossible } from '../store/files/disk';
import { describeProblem } from '../store/problem';
import { bind, type Caller } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { defineAction } from './action';
import { blockAfter } from './block';
import { resolutionOf, type Context } from './context';
import { findConversation } from './conversations';
import { decisionRow } from './decisions/read';
import { failureRow } from './failures';
import { optionalLine, toggle, wholeNumber } from './inputs';
import { roleOf } from './isolation';
import { planText } from './plan';
import { bullets, lines, paragraphs, table } from './present';
import { ticketRow } from './tickets/read';

const section = (heading: string, rows: readonly (readonly string[])[]): string =>
  rows.length > 0 ? `${heading}:\n${table(rows)}` : '';

const show = defineAction({
  name: 'show',
  summary: 'Show the whole session.',
  effect: 'read',
  input: v.strictObject({}),
  examples: ['', '--session login --json'],
  run(_, context) {
    const session = context.session();
    return {
      id: session.id,
      plan: session.plan().plan,
      tickets: session.tickets().records,
      decisions: session.decisions().records,
      failures: session.failures().records,
      progress: session.progress().records,
      references: session.references().records,
      steps: session.steps().steps,
      evidence: session.evidence().records,
      problems: [...session.workspace.problems, ...readingProblems(session)],
    };
  },
  present: ({ id, plan, tickets, decisions, failures, progress, steps, problems }) =>
    paragraphs(
      lines(`Session: ${id}`, planText(plan)),
      section('Tickets', tickets.map(ticketRow)),
      section('Decisions', decisions.map(decisionRow)),
      section('Failed attempts', failures.map(failureRow)),
      section(
        'Steps',
        steps.map(({ title }) => [title]),
      ),
      bullets('Next', latestEntry(progress)?.next),
      bullets('Problems', problems.map(describeProblem)),
    ),
});

/** A conversation that no hook has seen is a reader too, and its briefing must say how to leave. */
function noteReader(context: Context): void {
  const { workspace, caller } = context;
  if (caller.kind === 'person' || STATE.binding(workspace, caller).exists()) return;
  const found = resolutionOf(context);
  if (found.kind === 'found' && found.asReader)
    ifPossible(() => bind(workspace, caller, found.session.id, undefined, true));
}

const brief = defineAction({
  name: 'brief',
  summary: 'Print the briefing that an agent gets after a compaction.',
  details: 'With --json it is the context packet too. What was read from files stands only in "retrieved".',
  effect: 'read',
  input: v.strictObject({
    maxBytes: v.optional(wholeNumber('Its size limit, in UTF-8 bytes.', BRIEFING_BYTES.min, BRIEFING_BYTES.max)),
    conversation: optionalLine('ID', 'As this conversation would get it.'),
    all: toggle("Add the block of the user's own words that follows it."),
  }),
  examples: ['', '--all', '--max-bytes 2000'],
  run({ maxBytes, conversation, all }, context) {
    const session = context.session();
    noteReader(context);
    const chosen = conversation ? findConversation(context.workspace, conversation) : undefined;
    const caller: Caller = chosen ? { kind: 'conversation', agent: chosen.agent, id: chosen.id } : context.caller;
    const command = commandFor(caller.kind === 'conversation' ? caller.agent : undefined, context.env);
    const cwd = chosen?.presence?.cwd ?? context.cwd;
    const isEvaluator = [context.caller, caller].some((who) => roleOf({ ...context, caller: who }) === 'evaluator');
    const audience = isEvaluator ? 'evaluator' : 'implementer';
    const { heardBefore, ...briefing } = briefSession(session, { caller, command, cwd, maxBytes, audience });
    const said = all ? blockAfter(briefing, { caller, audience, command }, context) : undefined;
    const packet = buildPacket(session, audience, briefing.maxBytes);
    return { session: session.id, ...briefing, ...packet, ...(said && { said }) };
  },
  present: ({ text, said }) => paragraphs(text, said?.text),
});

export const OVERVIEW_ACTIONS = [show, brief] as const;
