import * as v from 'valibot';
import { TICKETS } from '../../core/documents/tickets';
import { abridgeTickets } from '../../core/documents/tickets/abridged';
import { ticketDetailText } from '../../core/documents/tickets/detail';
import { shareStatusHeading } from '../../core/documents/tickets/headings';
import { Refusal } from '../../core/refusal';
import { claimTicket } from '../../session/conversations/claims';
import type { Ticket } from '../../session/reader/tickets';
import { ensureListed } from '../../session/records/change';
import { changeTicketBody } from '../../session/records/tickets';
import { noteMove } from '../../session/status/tickets';
import { addTo, moveIn } from '../../store/documents/edit';
import { defineAction } from '../action';
import { TICKET_REMARKS } from '../guesses';
import { choice, line, list, optionalLine, prose, recordId, toggle } from '../inputs';
import { knownIds } from '../links';
import { label } from '../present';
import { remarkInputs, remarksIn } from '../remarks';
import { defineRemoval } from '../removal';
import { check, edit } from './edit';
import { note } from './note';

const id = recordId('ticket');

/** It has several lines, a full stop, or more words than a title has. */
const isProse = (text: string): boolean => /\n|\s.*[.。]$/.test(text) || text.split(' ').length > 12;

function eachTitle(titles: readonly string[], input: Readonly<Record<string, unknown>>) {
  const [first = '', second = ''] = titles;
  // A title and then a sentence are one ticket with its description.
  if (titles.length === 2 && input.body === undefined && !isProse(first) && isProse(second))
    return [{ ...input, title: first, body: second }];
  const { start, ...rest } = input;
  if (rest.body !== undefined || rest.criterion !== undefined)
    throw new Refusal('usage', 'A description or a criterion belongs to one ticket, so give one title with it.');
  return titles.map((title, at) => ({ ...rest, title, ...(at === 0 && { start }) }));
}

export const addTicket = defineAction({
  name: 'ticket add',
  summary: 'Add a ticket.',
  details: 'Several quoted titles add a ticket each, of which --start starts the first.',
  effect: 'record',
  input: v.strictObject({
    title: line('TITLE', 'What is to be done.'),
    after: list('ID', 'A ticket that must be finished first.'),
    body: prose('Its description, in Markdown.'),
    criterion: list('TEXT', 'A check that it must pass.'),
    path: list('GLOB', 'Files that it is about. Records on these files rank higher in the briefing.'),
    start: toggle('Start it at once.'),
    status: v.optional(choice(['todo', 'doing', 'done'], 'Its first status.')),
    ...remarkInputs(TICKET_REMARKS),
  }),
  positional: ['title'],
  aliases: { names: ['ticket create', 'ticket new'], several: eachTitle, unlisted: ['status', ...TICKET_REMARKS] },
  examples: ['"Rotate refresh tokens" --after T-001', '"Logout everywhere" --criterion "Old tokens get 401" --start'],
  async run({ title, criterion: criteria = [], path: paths, start, ...input }, context) {
    const session = context.session();
    const body = [input.body, ...remarksIn(TICKET_REMARKS, input)].filter(Boolean).join('\n\n') || undefined;
    const date = context.minute;
    const status = start ? 'doing' : (input.status ?? 'todo');
    const entry = { title, status, after: knownIds(session, TICKETS, input.after) } as const;
    const inline = [body, paths?.map((path) => `\`${path}\``).join(', '), ...criteria.map((text) => `- [ ] ${text}`)];
    const ticket = await addTo(session, TICKETS, {
      whole: entry,
      needsBody: inline.some(Boolean),
      abridge: abridgeTickets,
      split: {
        entry,
        detail: (id, language) => ticketDetailText({ id, title, date, body, criteria, paths }, language),
      },
    });
    if (!ticket.detail && inline.some(Boolean))
      await changeTicketBody(session, ticket, { field: 'body', text: inline.filter(Boolean).join('\n') }, date);
    noteMove(session, ticket);
    if (status === 'doing') claimTicket(session, context.caller, ticket.id, Date.now());
    return context.wrote('ticket', ticket);
  },
  present: label,
});

const move = defineAction({
  name: 'ticket move',
  summary: 'Put a ticket right above or below another.',
  effect: 'record',
  input: v.strictObject({
    id,
    above: optionalLine('ID', 'The ticket that is to follow it.'),
    below: optionalLine('ID', 'The ticket that it is to follow.'),
    withinStatus: toggle('Only if both stand under one heading that names a status, such as Active.'),
  }),
  positional: ['id'],
  examples: ['T-004 --above T-002'],
  async run({ id, above, below, withinStatus }, { session }): Promise<Ticket & { stayed?: true }> {
    const neighbour = above ?? below;
    if (!neighbour || (above && below)) throw new Refusal('usage', 'Give either --above ID or --below ID.');
    for (const each of [id, neighbour]) await ensureListed(session(), TICKETS, each);
    const page = withinStatus && session().tickets().index.document?.page;
    const lines = [id, neighbour].map((each) => session().find(TICKETS, each).line);
    if (withinStatus && !(page && shareStatusHeading(page, lines)))
      return { ...session().find(TICKETS, id), stayed: true };
    return moveIn(session(), TICKETS, id, above ? 'before' : 'after', neighbour);
  },
  present: (ticket) => `${label(ticket)}: ${ticket.stayed ? 'left in its place' : 'moved'}`,
});

export const WRITE_ACTIONS = [addTicket, edit, note, check, move, defineRemoval('ticket remove', TICKETS)] as const;
