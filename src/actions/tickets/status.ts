import * as v from 'valibot';
import { TICKETS } from '../../core/documents/tickets';
import type { TicketStatus } from '../../core/documents/tickets/ticket';
import { claimTicket, releaseTicket } from '../../session/conversations/claims';
import type { Ticket } from '../../session/reader/tickets';
import { changeById } from '../../session/records/change';
import { defineAction } from '../action';
import type { Context } from '../context';
import { line, recordId } from '../inputs';
import { label } from '../present';

const id = recordId('ticket');

export const statusText = ({ status, reason }: Pick<Ticket, 'status' | 'reason'>): string =>
  reason ? `${status} (${reason})` : status;

const present = (ticket: Ticket): string => `${label(ticket)}: ${statusText(ticket)}`;

async function setStatus(context: Context, id: string, status: TicketStatus, reason = ''): Promise<Ticket> {
  const session = context.session();
  const ticket = await changeById(session, TICKETS, id, (was) =>
    was.status === status && !reason ? {} : { status, reason },
  );
  if (status === 'doing') claimTicket(session, context.caller, ticket.id, Date.now());
  else releaseTicket(session, ticket.id);
  return context.wrote('ticket', ticket, ['status', 'reason']);
}

const plainChange = <const Name extends string>(name: Name, status: TicketStatus, summary: string) =>
  defineAction({
    name,
    summary,
    effect: 'record',
    input: v.strictObject({ id }),
    positional: ['id'],
    examples: ['T-002'],
    run: (input, context) => setStatus(context, input.id, status),
    present,
  });

const changeWithReason = <const Name extends string>(
  name: Name,
  status: TicketStatus,
  summary: string,
  example: string,
) =>
  defineAction({
    name,
    summary,
    effect: 'record',
    input: v.strictObject({ id, reason: line('REASON', 'Why.') }),
    positional: ['id', 'reason'],
    examples: [`T-003 "${example}"`],
    run: (input, context) => setStatus(context, input.id, status, input.reason),
    present,
  });

export const STATUS_ACTIONS = [
  plainChange('ticket start', 'doing', 'Start a ticket, and claim it for this conversation.'),
  plainChange('ticket done', 'done', 'Finish a ticket.'),
  plainChange('ticket reopen', 'todo', 'Put a ticket back among those to do.'),
  changeWithReason('ticket block', 'blocked', 'Mark a ticket as blocked, and say by what.', 'error codes not agreed'),
  changeWithReason('ticket drop', 'dropped', 'Give a ticket up, and say why.', 'not this quarter'),
] as const;
