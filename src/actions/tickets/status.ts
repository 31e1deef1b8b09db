import * as v from 'valibot';
import { TICKETS } from '../../core/documents/tickets';
import type { TicketStatus } from '../../core/documents/tickets/ticket';
import { claimTicket, releaseTicket } from '../../session/conversations/claims';
import type { Ticket } from '../../session/reader/tickets';
import { changeById } from '../../session/records/change';
import { noteMove } from '../../session/status/tickets';
import { defineAction } from '../action';
import type { Context } from '../context';
import { line, optionalLine, recordId } from '../inputs';
import { label } from '../present';
import { addNote } from './note';

const id = recordId('ticket');

export const statusText = ({ status, reason }: Pick<Ticket, 'status' | 'reason'>): string =>
  reason ? `${status} (${reason})` : status;

export const statusLine = (ticket: Ticket): string => `${label(ticket)}: ${statusText(ticket)}`;

export async function setStatus(context: Context, id: string, status: TicketStatus, reason = ''): Promise<Ticket> {
  const session = context.session();
  const ticket = await changeById(session, TICKETS, id, (was) =>
    was.status === status && !reason ? {} : { status, reason },
  );
  noteMove(session, ticket);
  if (status === 'doing') claimTicket(session, context.caller, ticket.id, Date.now());
  else releaseTicket(session, ticket.id);
  return context.wrote('ticket', ticket, ['status', 'reason']);
}

export async function setStatusWithNote(context: Context, id: string, status: TicketStatus, note?: string) {
  if (note) await addNote(context, id, note);
  return setStatus(context, id, status);
}

const note = optionalLine('NOTE', 'A note on it.');

export const otherNames = (verbs: string) => ({ names: verbs.split(' ').map((verb) => `ticket ${verb}`) });

export const start = defineAction({
  name: 'ticket start',
  summary: 'Start a ticket, and claim it for this conversation.',
  effect: 'record',
  input: v.strictObject({ id, note }),
  positional: ['id'],
  aliases: { ...otherNames('begin claim'), unlisted: ['note'] },
  examples: ['T-002'],
  run: ({ id, note }, context) => setStatusWithNote(context, id, 'doing', note),
  present: statusLine,
});

export const reopen = defineAction({
  name: 'ticket reopen',
  summary: 'Put a ticket back among those to do.',
  effect: 'record',
  input: v.strictObject({ id, note }),
  positional: ['id'],
  aliases: { ...otherNames('unblock'), unlisted: ['note'] },
  examples: ['T-002'],
  run: ({ id, note }, context) => setStatusWithNote(context, id, 'todo', note),
  present: statusLine,
});

export const block = defineAction({
  name: 'ticket block',
  summary: 'Mark a ticket as blocked, and say by what.',
  effect: 'record',
  input: v.strictObject({ id, reason: line('REASON', 'Why.') }),
  positional: ['id', 'reason'],
  aliases: { keys: { on: 'reason' } },
  examples: ['T-003 "error codes not agreed"'],
  run: ({ id, reason }, context) => setStatus(context, id, 'blocked', reason),
  present: statusLine,
});

const drop = defineAction({
  name: 'ticket drop',
  summary: 'Give a ticket up, and say why.',
  effect: 'record',
  input: v.strictObject({ id, reason: optionalLine('REASON', 'Why.') }),
  positional: ['id', 'reason'],
  aliases: otherNames('cancel skip abandon'),
  examples: ['T-003 "not this quarter"'],
  run: ({ id, reason }, context) => setStatus(context, id, 'dropped', reason),
  present: statusLine,
});

export const STATUS_ACTIONS = [start, reopen, block, drop] as const;
