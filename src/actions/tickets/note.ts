import * as v from 'valibot';
import { TICKETS } from '../../core/documents/tickets';
import type { BodyChange } from '../../core/documents/tickets/bodyEdits';
import type { TicketDetail } from '../../session/reader/tickets';
import { ensureListed } from '../../session/records/change';
import { changeTicketBody } from '../../session/records/tickets';
import { noteEditedDescription } from '../../session/steering/hashes';
import { defineAction } from '../action';
import type { Context } from '../context';
import { line, recordId } from '../inputs';
import { label } from '../present';

/** Gives the ticket's text as it then reads. */
export async function changeBody(
  { session, wrote, minute }: Context,
  given: string,
  change: BodyChange,
): Promise<TicketDetail> {
  const id = await ensureListed(session(), TICKETS, given);
  await changeTicketBody(session(), session().find(TICKETS, id), change, minute);
  const detail = session().ticketDetail(session().find(TICKETS, id));
  // A hook follows only some tickets' files, so it is pointed to this one.
  noteEditedDescription(session(), id);
  wrote('description', { id, body: detail.body });
  return detail;
}

export async function addNote(context: Context, id: string, text: string) {
  const { notes } = await changeBody(context, id, { field: 'note', text });
  return { ...context.session().find(TICKETS, id), notes };
}

export const note = defineAction({
  name: 'ticket note',
  summary: 'Note how far a ticket has come.',
  details: 'The briefing gives the last note of the ticket in progress.',
  effect: 'record',
  input: v.strictObject({ id: recordId('ticket'), text: line('TEXT', 'What is done, and what is left.') }),
  positional: ['id', 'text'],
  aliases: { names: ['ticket comment'], keys: { note: 'text', comment: 'text', body: 'text' } },
  examples: ['T-002 "Rotation works; the reuse check is left"'],
  run: ({ id, text }, context) => addNote(context, id, text),
  present: (ticket) => `${label(ticket)}: noted`,
});
