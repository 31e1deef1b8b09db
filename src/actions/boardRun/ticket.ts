import type { Ending } from '../../agents/unattended/converse';
import { formatDuration } from '../../core/budget';
import { closingQuestion } from '../../core/closingQuestion';
import { sameId } from '../../core/documents/ids';
import { Refusal } from '../../core/refusal';
import { retitled } from '../../core/run/board';
import { tryPrompt, type Assignment, type FailedTry } from '../../core/run/prompts';
import { maskSecrets } from '../../core/secrets';
import { oneLine, shorten } from '../../core/text';
import type { SessionReader } from '../../session/reader';
import type { Ticket } from '../../session/reader/tickets';
import { doingsOf, type Doings } from '../../session/run/doings';
import type { TicketResult } from '../../session/run/state';
import type { TicketWork } from '../../session/run/work';
import { describeProblem } from '../../store/problem';
import { label } from '../present';
import { done } from '../tickets/done';
import { block, reopen, start } from '../tickets/status';
import { checkByReview, checkGates, isStale, type Objection } from './checks';
import { holdConversation, throwIfUnable } from './conversation';
import { Halt, type Run } from './run';

export type Outcome = Pick<TicketResult, 'outcome' | 'reason'>;

const REASON_BYTES = 500;

/** A board that cannot be read has not lost its tickets. */
export function ticketsIn(session: SessionReader): readonly Ticket[] {
  const { records, problems, unreadable } = session.tickets();
  if (!unreadable) return records;
  const cause = problems[0] ? describeProblem(problems[0]) : '';
  throw new Refusal('unreadable', `The board cannot be read. ${cause}`, 'Mend it, then run again.');
}

export const ticketIn = (session: SessionReader, id: string): Ticket | undefined =>
  ticketsIn(session).find((ticket) => sameId(ticket.id, id));

function assignmentOf(session: SessionReader, ticket: Ticket): Assignment {
  const whole = ticket.parent === undefined ? undefined : ticketIn(session, ticket.parent);
  const parts = ticketsIn(session).filter(({ parent = '', status }) => status === 'done' && sameId(parent, ticket.id));
  return { ...ticket, ...session.ticketDetail(ticket), partOf: whole && label(whole), doneParts: parts.map(label) };
}

/** The ticket in hand as it is now, also under a new title. */
function follow(run: Run, work: TicketWork, before: readonly Ticket[]): Ticket | undefined {
  const { session, state } = run;
  const id = retitled(before, ticketsIn(session), work.ticket)?.id;
  if (id !== undefined) {
    work.moveTo(id);
    run.update({ current: state.current && { ...state.current, ticket: id } });
  }
  return ticketIn(session, work.ticket);
}

/** The person may change what a review goes by, but an agent may not, in this try or an earlier one. */
interface Standard {
  beforeAgentsEdit?: Assignment;
}

/** Tries a ticket until it is done or cannot be. Throws a `Halt` where the run must end, with the ticket in progress. */
export async function workOn(run: Run, work: TicketWork): Promise<Outcome> {
  const standard: Standard = {};
  for (;;) {
    const result = await tryOnce(run, work, standard);
    if ('outcome' in result) return result;
    const spent = work.state.spent + 1;
    work.update({ spent, failures: [...work.state.failures, result] });
    if (spent >= run.options.tries)
      return setBlocked(run, work.ticket, `after ${spent === 1 ? '1 try' : `${spent} tries`}, ${result.cause}`);
  }
}

async function tryOnce(run: Run, work: TicketWork, standard: Standard): Promise<Outcome | FailedTry> {
  run.throwIfSpent();
  const { session, context, worker, options } = run;
  const id = work.ticket;
  const ticket = ticketIn(session, id);
  if (!ticket || isSettled(ticket)) return settledAs(ticket);
  const number = work.state.spent + 1;
  const name = `${id.replace(/[^\p{L}\p{N}._-]+/gu, '_')}-try-${number}`;
  run.say(`${label(ticket)}: try ${number} of ${Math.max(number, options.tries)}`);
  run.update({ current: { ticket: id, try: number, phase: 'work', failedGate: work.state.failures.at(-1)?.gate } });
  await context.perform(start, { id }, session.id);

  const [before, since, given] = [ticketsIn(run.session), new Date().toISOString(), assignmentOf(session, ticket)];
  work.beginTry();
  const { failures } = work.state;
  const gates = run.plan.gates.map(({ command }) => `\`${command}\``);
  const prompt = tryPrompt({ ticket: given, command: worker.command, gates, failures, leftovers: work.files });
  const ending = await holdConversation(run, 'implementer', prompt, name);
  const files = work.endTry();
  const after = follow(run, work, before);
  const doings = doingsOf(run.session, before, since);
  await keepToOneTicket(run, work.ticket, doings);
  if (after && doings.mayHaveEdited(after)) standard.beforeAgentsEdit ??= given;

  run.throwIfHalted();
  if (ending.report.hasWorked && !doings.hasHooks)
    throw new Halt(
      `${worker.agent.title} worked with no hook firing, and so unbriefed. Check your flags, and run "carryover doctor".`,
    );
  if (!after || isSettled(after)) return settledAs(after, refusalText(run, ending));
  if (after.status !== 'done') {
    const unfinished = await explainUnfinished(run, after.id, ending);
    return 'outcome' in unfinished ? unfinished : { ...unfinished, files };
  }

  // It is not done until it has been checked.
  await context.perform(start, { id: after.id }, session.id);
  const beforeCheck = ticketsIn(run.session);
  const objection = await check(run, standard.beforeAgentsEdit ?? assignmentOf(run.session, after), work, name);
  const checked = follow(run, work, beforeCheck);
  if (!checked || isSettled(checked)) return settledAs(checked);
  if (objection) return { ...objection, files };
  await context.perform(done, { id: checked.id }, session.id);
  return { outcome: 'done' };
}

async function check(run: Run, ticket: Assignment, work: TicketWork, name: string): Promise<Objection | undefined> {
  try {
    const objection = await checkGates(run);
    if (objection ?? !run.options.review) return objection;
    // The evaluator is told to change nothing, but it could.
    return (await checkByReview(run, ticket, work.files, name)) ?? (isStale(run) ? await checkGates(run) : undefined);
  } finally {
    work.rehash();
  }
}

/** What an agent adds waits for the next run, and what it takes on besides its own ticket has not been checked. */
async function keepToOneTicket(run: Run, own: string, { added, taken }: Doings): Promise<void> {
  const { context, session } = run;
  for (const { id } of added) if (!sameId(id, own)) run.waiting.add(id);
  for (const was of taken.filter(({ id }) => !sameId(id, own))) {
    const { id, status, reason } = was;
    if (status === 'blocked') await context.perform(block, { id, reason: reason ?? 'as before the run' }, session.id);
    else await context.perform(status === 'doing' ? start : reopen, { id }, session.id);
    run.say(`${label(was)} is ${status === 'blocked' ? status : 'open'} again: it was not this try's.`, 1);
  }
}

async function explainUnfinished(run: Run, id: string, ending: Ending): Promise<Outcome | Objection> {
  run.throwIfSpent();
  throwIfUnable(run, ending);
  const { report, timedOut } = ending;
  // Another try would be refused the same.
  const need = timedOut ? undefined : (refusalText(run, ending) ?? closingQuestion(report.message));
  if (need !== undefined) return setBlocked(run, id, need);
  const cause = timedOut
    ? `it did not end within ${formatDuration(run.options.seconds)}`
    : report.error === undefined
      ? 'the agent ended without finishing the ticket'
      : `the agent ended with an error: ${maskSecrets(shorten(oneLine(report.error), 200))}`;
  run.say(`Not done: ${cause}`, 1);
  return { cause };
}

function refusalText({ worker }: Run, { report }: Ending): string | undefined {
  const refused = report.refused.at(-1);
  if (refused === undefined) return undefined;
  return `permission was refused for: ${shorten(refused, 200)}. To allow it, add after "--": ${worker.unattended.allowFlag}`;
}

async function setBlocked(run: Run, id: string, why: string): Promise<Outcome> {
  const reason = shorten(maskSecrets(oneLine(why)), REASON_BYTES);
  await run.context.perform(block, { id, reason }, run.session.id);
  return { outcome: 'blocked', reason };
}

/** By the agent, or by the person meanwhile. */
const isSettled = ({ status }: Ticket): boolean => status === 'blocked' || status === 'dropped';

function settledAs(ticket: Ticket | undefined, refusal?: string): Outcome {
  if (!ticket) return { outcome: 'dropped', reason: 'it is no longer on the board' };
  const reason = [ticket.reason, refusal && `(${refusal})`].filter(Boolean).join(' ') || undefined;
  return { outcome: ticket.status === 'blocked' ? 'blocked' : 'dropped', reason };
}
