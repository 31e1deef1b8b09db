import fs from 'node:fs';
import path from 'node:path';
import { sameId } from '../../core/documents/ids';
import { isOpen } from '../../core/documents/tickets/ticket';
import { messageOf } from '../../core/refusal';
import { obstaclesIn } from '../../core/run/board';
import { nameFiles } from '../../core/run/prompts';
import { maskSecrets } from '../../core/secrets';
import type { Ticket } from '../../session/reader/tickets';
import type { TicketResult } from '../../session/run/state';
import { makeFolder, relativePath } from '../../store/files/disk';
import { wrap } from '../logs/wrap';
import { label, lines, paragraphs } from '../present';
import type { Run } from './run';

export interface RunSummary {
  readonly session: string;
  readonly agent: string;
  readonly gates: readonly string[];
  readonly tickets: readonly TicketResult[];
  /** The open tickets that it did not take. */
  readonly untaken: readonly { readonly id: string; readonly title: string; readonly reason: string }[];
  /** Why it ended early. */
  readonly halted?: string | undefined;
  /** Both relative to the project. A run that took no ticket writes no log. */
  readonly log?: string | undefined;
  readonly summary: string;
}

const SHOWN_UNTAKEN = 10;

export function resultLine({ id, title, outcome, reason, tries, commit, left }: TicketResult): string {
  const status = { done: `done on try ${tries}`, open: 'open again', blocked: 'blocked', dropped: 'dropped' }[outcome];
  const leftovers = left.length > 0 ? ` [its changes are still in ${nameFiles(left, 5)}]` : '';
  return `${id} ${title}: ${status}${commit ? `, commit ${commit}` : ''}${reason ? `: ${reason}` : ''}${leftovers}`;
}

function headline({ tickets, halted }: Pick<RunSummary, 'tickets' | 'halted'>): string {
  if (tickets.length === 0) return halted ? 'No ticket was taken' : 'No ticket is ready';
  return `${tickets.filter(({ outcome }) => outcome === 'done').length} of ${tickets.length} tickets done`;
}

/** Markdown that also reads well in a terminal. */
export function summaryText(summary: RunSummary): string {
  const { tickets, untaken, halted, gates, log } = summary;
  const more = untaken.length - SHOWN_UNTAKEN;
  return paragraphs(
    `${headline(summary)} in ${summary.session}.`,
    halted && `The run ended early. ${halted}`,
    lines(...tickets.map((result) => `- ${resultLine(result)}`)),
    untaken.length > 0 &&
      lines(
        'Not taken:',
        ...untaken.slice(0, SHOWN_UNTAKEN).map((ticket) => `- ${label(ticket)}: ${ticket.reason}`),
        more > 0 && `- and ${more} more`,
      ),
    tickets.length > 0 && gates.length === 0 && 'The plan has no gate, so no command checked this work.',
    tickets.length > 0 && lines(log && `Log: ${log}`, `The agent's output: ${path.posix.dirname(summary.summary)}/`),
  );
}

function untakenOf({ session, state, waiting }: Run): RunSummary['untaken'] {
  const { records } = session.tickets();
  const obstacleTo = obstaclesIn(records);
  const reasonOf = (ticket: Ticket): string =>
    waiting.has(ticket.id) ? 'an agent added it, so it waits for the next run' : (obstacleTo(ticket) ?? 'to do');
  return records
    .filter(({ id, status }) => isOpen(status) && !state.results.some((result) => sameId(result.id, id)))
    .map((ticket) => ({ id: ticket.id, title: ticket.title, reason: reasonOf(ticket) }));
}

/** Writes the log and the summary, and marks the run as ended. */
export async function sumUp(run: Run, halted: string | undefined): Promise<RunSummary> {
  const { session, worker, state, context } = run;
  const tickets = state.results;
  const told = {
    summary: `Run with ${worker.agent.title}: ${headline({ tickets, halted })}`,
    discovered: tickets.filter(({ outcome }) => outcome !== 'done').map(resultLine),
  };
  let log: string | undefined;
  try {
    if (tickets.length > 0) log = (await context.perform(wrap, told, session.id)).file;
  } catch (error) {
    run.say(`No log was written: ${messageOf(error)}`);
  }
  const file = path.join(run.folder, 'summary.md');
  const summary: RunSummary = {
    session: session.id,
    agent: worker.agent.name,
    gates: run.plan.gates.map(({ name }) => name),
    tickets,
    untaken: untakenOf(run),
    halted,
    log,
    summary: relativePath(session.workspace.root, file),
  };
  makeFolder(run.folder);
  fs.writeFileSync(file, maskSecrets(`# ${summaryText(summary)}\n`));
  run.update({ ended: { at: Date.now(), summary: summary.summary, halted } });
  return summary;
}
