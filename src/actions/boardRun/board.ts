import { sameId } from '../../core/documents/ids';
import { readyTickets } from '../../core/documents/tickets/ready';
import { isOpen } from '../../core/documents/tickets/ticket';
import { messageOf, Refusal } from '../../core/refusal';
import { nameFiles } from '../../core/run/prompts';
import { maskSecrets } from '../../core/secrets';
import { gateStatuses } from '../../session/gates/verdicts';
import { readerOf } from '../../session/reader';
import type { Ticket } from '../../session/reader/tickets';
import { commitWork } from '../../session/run/commit';
import type { RunState, TicketResult } from '../../session/run/state';
import { TicketWork } from '../../session/run/work';
import { findSession, type Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import { endProcesses } from '../../store/state/runProcesses';
import type { Context } from '../context';
import { reopen } from '../tickets/status';
import { isStale, runGates } from './checks';
import { Halt, type Run } from './run';
import { resultLine } from './summary';
import { ticketIn, workOn, type Outcome } from './ticket';

/** Takes the ready tickets one at a time. Gives why it halted, if it did. */
export async function runBoard(run: Run): Promise<string | undefined> {
  try {
    for (let ticket = nextTicket(run); ticket; ticket = nextTicket(run)) await take(run, ticket);
    return undefined;
  } catch (error) {
    if (error instanceof Halt || error instanceof Refusal) return messageOf(error);
    throw error;
  }
}

/** In the board's order, but first the one that a run left halfway, whose changes are in the tree. */
function nextTicket({ session, state, options, waiting }: Run): Ticket | undefined {
  if (state.results.length >= options.tickets) return undefined;
  const { records, problems, unreadable } = session.tickets();
  if (unreadable) throw new Halt(`The board cannot be read: ${problems[0]?.message ?? ''}`);
  const passedOver = [...waiting, ...state.results.map(({ id }) => id)];
  const ready = readyTickets(records).filter(({ id }) => !passedOver.some((other) => sameId(id, other)));
  const interrupted = STATE.ticketWork(session)
    .read()
    .filter(({ isInterrupted }) => isInterrupted);
  return ready.find(({ id }) => interrupted.some(({ ticket }) => sameId(ticket, id))) ?? ready[0];
}

async function take(run: Run, { id, title }: Ticket): Promise<void> {
  run.throwIfSpent();
  const work = new TicketWork(run.session, id);
  work.update({ isInterrupted: undefined, passedBefore: work.state.passedBefore ?? (await passingGates(run, id)) });
  const record = (outcome: Outcome, commit?: string): void => {
    const tries = Math.max(work.state.spent, run.state.current?.try ?? 0);
    const left = outcome.outcome === 'done' ? [] : work.files;
    const result: TicketResult = { id, title, ...outcome, tries, commit, left };
    run.update({ current: undefined, results: [...run.state.results, result] });
    run.say(resultLine(result));
  };
  const outcome = await workOn(run, id, work).catch(async (error: unknown) => {
    await putBack(run.context, run.session, id, work);
    record({ outcome: 'open' });
    throw error;
  });

  if (outcome.outcome !== 'done') {
    record(outcome);
    const { passedBefore = [] } = work.state;
    // Whoever opens it again gives it new tries.
    work.update({ spent: 0, passedBefore: undefined });
    if (work.files.length > 0 && nextTicket(run)) await throwIfSpoiling(run, id, work, passedBefore);
    return;
  }
  try {
    const message = maskSecrets(`${title}\n\nTicket: ${run.session.id}/${id}`);
    record(outcome, run.options.commit ? commitWork(run.session.workspace, work, message) : undefined);
  } catch (error) {
    record(outcome);
    throw new Halt(
      `${id} is done but not committed: ${messageOf(error)}. Commit ${nameFiles(work.files)} yourself, then run again.`,
    );
  } finally {
    work.forget();
  }
}

/** To tell later what a ticket's leftovers broke from what was broken already. That matters only if another may follow. */
async function passingGates(run: Run, id: string): Promise<string[]> {
  const { session, options, state, plan } = run;
  const mayFollow = session.tickets().records.some((other) => isOpen(other.status) && !sameId(other.id, id));
  if (mayFollow && state.results.length + 1 < options.tickets && isStale(run)) {
    run.say('The gates, before any work');
    const failed = await runGates(run);
    return plan.gates.map(({ name }) => name).filter((name) => !failed.some(({ gate }) => gate === name));
  }
  return gateStatuses(session, plan.gates).flatMap(({ name, status }) => (status === 'passed' ? name : []));
}

async function throwIfSpoiling(run: Run, id: string, work: TicketWork, passedBefore: readonly string[]): Promise<void> {
  if (passedBefore.length === 0) return;
  const failing = isStale(run)
    ? (await runGates(run)).map(({ gate }) => gate)
    : gateStatuses(run.session, run.plan.gates).flatMap(({ name, status }) => (status === 'failed' ? name : []));
  const broken = failing.find((name) => passedBefore.includes(name));
  if (broken !== undefined)
    throw new Halt(
      `What ${id} left in ${nameFiles(work.files)} breaks the gate ${broken}, so no other ticket could pass. ` +
        'Mend, stash or discard it, then run again.',
    );
}

/** An interrupted ticket is to do again, also where the agent had called it done, and keeps its tries. */
async function putBack(context: Context, session: Session, id: string, work: TicketWork): Promise<void> {
  work.endTry();
  const status = ticketIn(readerOf(session), id)?.status;
  if (status !== 'doing' && status !== 'done') return;
  work.update({ isInterrupted: true });
  await context.perform(reopen, { id }, session.id);
}

/** Does for a killed run what it would have done if it had been stopped. */
export async function clearUpAfter(killed: RunState, context: Context): Promise<void> {
  await endProcesses(killed.id);
  const session = findSession(context.workspace, killed.session);
  const id = killed.current?.ticket;
  if (session && id !== undefined) await putBack(context, session, id, new TicketWork(session, id));
}
