import type { Ending } from '../../agents/unattended/converse';
import { formatDuration } from '../../core/budget';
import { closingQuestion } from '../../core/closingQuestion';
import { sameId } from '../../core/documents/ids';
import { tryPrompt, type Assignment } from '../../core/run/prompts';
import { maskSecrets } from '../../core/secrets';
import { oneLine, shorten } from '../../core/text';
import type { SessionReader } from '../../session/reader';
import type { Ticket } from '../../session/reader/tickets';
import { doingsOf, type Doings } from '../../session/run/doings';
import type { TicketResult } from '../../session/run/state';
import type { TicketWork } from '../../session/run/work';
import { label } from '../present';
import { done } from '../tickets/done';
import { block, reopen, start } from '../tickets/status';
import { checkByReview, checkGates, isStale, type Objection } from './checks';
import { holdConversation, throwIfUnable } from './conversation';
import { Halt, type Run } from './run';

export type Outcome = Pick<TicketResult, 'outcome' | 'reason'>;

const REASON_BYTES = 500;

export const ticketIn = (session: SessionReader, id: string): Ticket | undefined =>
  session.tickets().records.find((ticket) => sameId(ticket.id, id));

const assignmentOf = (session: SessionReader, ticket: Ticket): Assignment => ({
  ...ticket,
  ...session.ticketDetail(ticket),
});

/** Tries a ticket until it is done or cannot be. Throws a `Halt` where the run must end, with the ticket in progress. */
export async function workOn(run: Run, id: string, work: TicketWork): Promise<Outcome> {
  for (;;) {
    const result = await tryOnce(run, id, work);
    if ('outcome' in result) return result;
    const spent = work.state.spent + 1;
    work.update({ spent, failures: [...work.state.failures, result] });
    if (spent >= run.options.tries)
      return setBlocked(run, id, `after ${spent === 1 ? '1 try' : `${spent} tries`}, ${result.cause}`);
  }
}

async function tryOnce(run: Run, id: string, work: TicketWork): Promise<Outcome | (Objection & { files: string[] })> {
  run.throwIfSpent();
  const { session, context, worker, options } = run;
  const ticket = ticketIn(session, id);
  if (!ticket || isSettled(ticket)) return settledAs(ticket);
  const number = work.state.spent + 1;
  const name = `${id.replace(/[^\p{L}\p{N}._-]+/gu, '_')}-try-${number}`;
  run.say(`${label(ticket)}: try ${number} of ${Math.max(number, options.tries)}`);
  run.update({ current: { ticket: id, try: number, phase: 'work', failedGate: work.state.failures.at(-1)?.gate } });
  await context.perform(start, { id }, session.id);

  const [before, since, given] = [
    run.session.tickets().records,
    new Date().toISOString(),
    assignmentOf(session, ticket),
  ];
  work.beginTry();
  const { failures } = work.state;
  const gates = run.plan.gates.map(({ command }) => `\`${command}\``);
  const prompt = tryPrompt({ ticket: given, command: worker.command, gates, failures, leftovers: work.files });
  const ending = await holdConversation(run, 'implementer', prompt, name);
  const files = work.endTry();
  const doings = doingsOf(run.session, before, since);
  await keepToOneTicket(run, id, doings);

  const after = ticketIn(run.session, id);
  run.throwIfHalted();
  if (ending.report.hasWorked && !doings.hasHooks)
    throw new Halt(
      `${worker.agent.title} worked with no hook firing, and so unbriefed. Check your flags, and run "carryover doctor".`,
    );
  if (!after || isSettled(after)) return settledAs(after, refusalText(run, ending));
  if (after.status !== 'done') {
    const unfinished = await explainUnfinished(run, id, ending);
    return 'outcome' in unfinished ? unfinished : { ...unfinished, files };
  }

  // It is not done until it has been checked.
  await context.perform(start, { id }, session.id);
  // The person may change the criteria meanwhile, but the agent may not.
  const objection = await check(
    run,
    doings.mayHaveEdited(after) ? given : assignmentOf(run.session, after),
    work,
    name,
  );
  const checked = ticketIn(run.session, id);
  if (!checked || isSettled(checked)) return settledAs(checked);
  if (objection) return { ...objection, files };
  await context.perform(done, { id }, session.id);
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
async function keepToOneTicket(run: Run, id: string, { added, taken }: Doings): Promise<void> {
  for (const ticket of added) run.waiting.add(ticket.id);
  for (const ticket of taken.filter((other) => !sameId(other.id, id))) {
    await run.context.perform(reopen, { id: ticket.id }, run.session.id);
    run.say(`${label(ticket)} is open again: it was not this try's.`, 1);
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
