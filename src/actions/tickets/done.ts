import * as v from 'valibot';
import { TICKETS } from '../../core/documents/tickets';
import type { Ticket } from '../../session/reader/tickets';
import { defineAction } from '../action';
import type { Context } from '../context';
import { optionalLine, recordId } from '../inputs';
import { lines } from '../present';
import { remarkInputs, remarksIn } from '../remarks';
import { otherNames, setStatus, setStatusWithNote, statusLine } from './status';
import { addTicket } from './write';

const REMARKS = ['commit', 'evidence'] as const;

const isTitle = (text: string): boolean => /\s/.test(text);

/** A title starts the open ticket that has it, or a new one. */
async function startNext(context: Context, next: string): Promise<Ticket> {
  if (!isTitle(next)) return setStatus(context, next, 'doing');
  const { records } = context.session().tickets();
  const known = records.find(({ id, title, status }) => status !== 'done' && [title, `${id} ${title}`].includes(next));
  return setStatus(context, (known ?? (await addTicket.run({ title: next }, context))).id, 'doing');
}

export const done = defineAction({
  name: 'ticket done',
  summary: 'Finish a ticket.',
  details: 'Several ids finish several tickets.',
  effect: 'record',
  input: v.strictObject({
    id: recordId('ticket'),
    note: optionalLine('NOTE', 'What came of it.'),
    next: optionalLine('ID', 'The ticket to start now, or the title of a new one.'),
    ...remarkInputs(REMARKS),
  }),
  positional: ['id', 'note'],
  aliases: {
    ...otherNames('close complete finish resolve'),
    keys: { start: 'next', then: 'next', startNext: 'next' },
    unlisted: REMARKS,
    several: (ids, { next, ...rest }) => ids.map((id, at) => ({ ...rest, id, ...(at === ids.length - 1 && { next }) })),
  },
  examples: ['T-002', 'T-002 "Reuse of an old token gives 401" --next T-003'],
  async run({ id, note, next, ...rest }, context): Promise<Ticket & { next?: Ticket }> {
    // A wrong id is refused before anything changes, so that the same call can be mended and sent again.
    if (next && !isTitle(next)) context.session().find(TICKETS, next);
    const text = [note, ...remarksIn(REMARKS, rest)].filter(Boolean).join('; ');
    const ticket = await setStatusWithNote(context, id, 'done', text);
    return next ? { ...ticket, next: await startNext(context, next) } : ticket;
  },
  present: (ticket) => lines(statusLine(ticket), ticket.next && statusLine(ticket.next)),
});
