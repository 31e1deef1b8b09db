import { sameId } from '../../core/documents/ids';
import { isOpen } from '../../core/documents/tickets/ticket';
import { messageOf } from '../../core/refusal';
import { obstaclesIn } from '../../core/run/board';
import { nameFiles } from '../../core/run/prompts';
import { maskSecrets } from '../../core/secrets';
import { gateStatuses } from '../../session/gates/verdicts';
import type { Ticket } from '../../session/reader/tickets';
import { commitWork } from '../../session/run/commit';
import { markAlive, type TicketResult } from '../../session/run/state';
import { TicketWork } from '../../session/run/work';
import { STATE } from '../../store/state/files';
import { isStale, runGates } from './checks';
import { putBack } from './interrupted';
import { Halt, type Run } from './run';
import { resultLine } from './summary';
import { ticketsIn, workOn, type Outcome } from './ticket';

/** Takes the ready tickets one at a time. Gives why it halted, if it did: any fault still ends in a summary. */
export async function runBoard(run: Run): Promise<string | undefined> {
  try {
    for (let ticket = nextTicket(run); ticket; ticket = nextTicket(run)) await take(run, ticket);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** In the board's order, but first the one that a run left halfway, whose changes are in the tree. */
function nextTicket({ session, state, options, waiting }: Run): Ticket | undefined {
  if (state.results.length >= options.tickets) return undefined;
  const records = ticketsIn(session);
  const obstacleTo = obstaclesIn(records);
  const passedOver = [...waiting, ...state.results.map(({ id }) => id)];
  const ready = records.filter(
    (ticket) => !obstacleTo(ticket) && !passedOver.some((other) => sameId(ticket.id, other)),
  );
  const interrupted = STATE.ticketWork(session)
    .read()
    .filter(({ isInterrupted }) => isInterrupted);
  return ready.find(({ id }) => interrupted.some(({ ticket }) => sameId(ticket, id))) ?? ready[0];
}

async function take(run: Run, ticket: Ticket): Promise<void> {
  run.throwIfSpent();
  const work = new TicketWork(run.session, ticket.id);
  const passedBefore = work.state.passedBefore ?? (await passingGates(run, ticket.id));
  // While the gates ran, the person or a run in another worktree may have changed the board.
  if (nextTicket(run)?.id !== ticket.id) return;
  work.update({ isInterrupted: undefined, passedBefore });
  const { title } = ticket;
  const record = (outcome: Outcome, commit?: string): void => {
    const tries = Math.max(work.state.spent, run.state.current?.try ?? 0);
    const left = outcome.outcome === 'done' ? [] : work.files;
    const result: TicketResult = { id: work.ticket, title, ...outcome, tries, commit, left };
    run.update({ current: undefined, results: [...run.state.results, result] });
    run.say(resultLine(result));
  };
  const outcome = await workOn(run, work).catch(async (error: unknown) => {
    // If this fails too, the ticket stays the current one, and the next run puts it back.
    await putBack(run.context, run.session, work);
    record({ outcome: 'open' });
    throw error;
  });

  const id = work.ticket;
  if (outcome.outcome !== 'done') {
    record(outcome);
    // Whoever opens it again gives it new tries.
    work.update({ spent: 0, passedBefore: undefined });
    if (work.files.length > 0 && nextTicket(run)) await throwIfSpoiling(run, id, work, passedBefore);
    return;
  }
  // Nothing else runs during the commit, and a kill in it must not make our own `ticket done` seem the person's.
  markAlive(run.folder);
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
