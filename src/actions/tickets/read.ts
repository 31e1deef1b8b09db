import * as v from 'valibot';
import { parentsFirst } from '../../core/documents/family';
import { sameId } from '../../core/documents/ids';
import { TICKETS } from '../../core/documents/tickets';
import { readyTickets, waitingOn } from '../../core/documents/tickets/ready';
import { TICKET_STATUSES } from '../../core/documents/tickets/ticket';
import { oneLine } from '../../core/text';
import { formatMinute } from '../../core/time';
import type { Ticket } from '../../session/reader/tickets';
import { recordsTiedTo, workOn } from '../../session/status/tickets';
import { commitLabel } from '../../store/git/commits';
import { describeProblem } from '../../store/problem';
import { defineAction } from '../action';
import { choice, recordId, toggle } from '../inputs';
import { bullets, fields, label, lines, listing, paragraphs } from '../present';
import { statusText } from './status';

export function ticketRow({ id, status, title, reason, after }: Ticket): string[] {
  const note = reason ?? (status === 'todo' && after?.length ? `after ${after.join(', ')}` : '');
  return [id, status, oneLine(note ? `${title} (${note})` : title)];
}

const indented = ([id = '', ...rest]: readonly string[], depth: number): string[] => ['  '.repeat(depth) + id, ...rest];

const list = defineAction({
  name: 'ticket list',
  summary: 'List the tickets.',
  effect: 'read',
  input: v.strictObject({
    ready: toggle('Only those to do that wait for no other.'),
    status: v.optional(choice(TICKET_STATUSES, 'Only those with this status.')),
  }),
  examples: ['--ready', '--status blocked'],
  run({ ready, status }, { session }) {
    const { records, problems } = session().tickets();
    const tickets = ready ? readyTickets(records) : records;
    return { tickets: status ? tickets.filter((ticket) => ticket.status === status) : tickets, problems };
  },
  present: ({ tickets, problems }) =>
    listing(
      parentsFirst(tickets).map(({ record, ancestors }) => indented(ticketRow(record), ancestors.length)),
      'No tickets.',
      problems,
    ),
});

const show = defineAction({
  name: 'ticket show',
  summary: 'Show a ticket with its description and notes, the records tied to it, and what changed for it.',
  effect: 'read',
  input: v.strictObject({ id: recordId('ticket') }),
  positional: ['id'],
  examples: ['T-002'],
  run({ id }, { session }) {
    const { records } = session().tickets();
    const ticket = session().find(TICKETS, id);
    const { started, finished, files, commits } = workOn(session(), ticket);
    const minuteOf = (time?: number) => (time === undefined ? undefined : formatMinute(new Date(time)));
    return {
      ...ticket,
      ...session().ticketDetail(ticket),
      subtasks: records.filter(({ parent }) => parent !== undefined && sameId(parent, ticket.id)),
      waitingOn: waitingOn(records)(ticket),
      ...recordsTiedTo(session(), ticket),
      started: minuteOf(started),
      finished: minuteOf(finished),
      changedFiles: files.map(({ path }) => path),
      commits,
    };
  },
  present: (ticket) =>
    paragraphs(
      lines(
        label(ticket),
        fields({
          Status: statusText(ticket),
          Phase: ticket.phase,
          'Sub-task of': ticket.parent,
          'Waits for': ticket.waitingOn,
          Date: ticket.date,
          Started: ticket.started,
          Finished: ticket.finished,
          File: ticket.detailFile ?? `${ticket.file}:${ticket.line}`,
        }),
      ),
      ticket.body,
      ticket.inList?.body,
      bullets(
        'Sub-tasks',
        ticket.subtasks.map((part) => `${label(part)} (${part.status})`),
      ),
      bullets(
        'Decisions',
        ticket.decisions.map((decision) => `${label(decision)} (${decision.status})`),
      ),
      bullets('Failed attempts', ticket.failures.map(label)),
      bullets('Changed files', ticket.changedFiles.map(oneLine)),
      bullets('Commits', ticket.commits.map(commitLabel)),
      bullets('Problems', ticket.problems.map(describeProblem)),
    ),
});

export const READ_ACTIONS = [list, show] as const;
