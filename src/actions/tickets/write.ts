import * as v from 'valibot';
import { TICKETS } from '../../core/documents/tickets';
import { abridgeTickets } from '../../core/documents/tickets/abridged';
import { ticketDetailText } from '../../core/documents/tickets/detail';
import { makesCycle } from '../../core/documents/tickets/ready';
import { Refusal } from '../../core/refusal';
import { claimTicket, releaseTicket } from '../../session/conversations/claims';
import { changeById, ensureListed } from '../../session/records/change';
import { retitleTicketDetail, setTicketBody, setTicketCriterion } from '../../session/records/tickets';
import { noteMove } from '../../session/status/tickets';
import { addTo, moveIn } from '../../store/documents/edit';
import { defineAction } from '../action';
import { line, list, optionalLine, prose, recordId, toggle, wholeNumber } from '../inputs';
import { knownIds } from '../links';
import { givenKeys, label, requireChange } from '../present';
import { defineRemoval } from '../removal';
import { guessedStatus } from './guessedStatus';
import { note, noteDescription } from './note';
import { setStatus } from './status';

const id = recordId('ticket');
const after = list('ID', 'A ticket that must be finished first.');
const body = prose('Its description, in Markdown.');

function eachTitle(titles: readonly string[], { start, ...rest }: Readonly<Record<string, unknown>>) {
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
    after,
    body,
    criterion: list('TEXT', 'A check that it must pass.'),
    path: list('GLOB', 'Files that it is about. Records on these files rank higher in the briefing.'),
    start: toggle('Start it at once.'),
  }),
  positional: ['title'],
  aliases: { names: ['ticket create', 'ticket new'], several: eachTitle },
  examples: ['"Rotate refresh tokens" --after T-001', '"Logout everywhere" --criterion "Old tokens get 401" --start'],
  async run({ title, body, criterion: criteria = [], path: paths, start, ...input }, context) {
    const session = context.session();
    const date = context.minute;
    const entry = { title, status: start ? 'doing' : 'todo', after: knownIds(session, TICKETS, input.after) } as const;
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
      await setTicketBody(session, ticket, inline.filter(Boolean).join('\n'), date);
    noteMove(session, ticket);
    if (start) claimTicket(session, context.caller, ticket.id, Date.now());
    return context.wrote('ticket', ticket);
  },
  present: label,
});

const edit = defineAction({
  name: 'ticket edit',
  summary: "Change a ticket's title, description or dependencies.",
  details: '--after replaces the list, and --after "" clears it.',
  effect: 'record',
  input: v.strictObject({
    id,
    title: v.optional(line('TEXT', 'The new title.')),
    body,
    after,
    status: guessedStatus,
    reason: optionalLine('REASON', 'Why.'),
  }),
  positional: ['id'],
  aliases: { names: ['ticket update', 'ticket status'], arguments: ['status'], unlisted: ['status', 'reason'] },
  examples: ['T-002 --title "Rotate refresh tokens weekly"'],
  async run({ id, status, reason, ...changes }, context) {
    requireChange('ticket edit', { ...changes, status });
    if (reason !== undefined && status === undefined)
      throw new Refusal('usage', '--reason goes with a change of status.');
    const session = context.session();
    const before = session.find(TICKETS, id);
    const after = knownIds(session, TICKETS, changes.after);
    const ticket = await changeById(session, TICKETS, id, (record, { document }) => {
      if (after && makesCycle(document.records, record.id, after))
        throw new Refusal('invalid', `${record.id} would wait for itself.`, 'Remove one of the dependencies.');
      return { title: changes.title, after };
    });
    if (ticket.id !== before.id) releaseTicket(session, before.id, ticket.id);
    if (ticket.title !== before.title) await retitleTicketDetail(session, ticket, before.title);
    if (changes.body !== undefined) {
      await setTicketBody(session, ticket, changes.body, context.minute);
      noteDescription(context, ticket.id);
    }
    context.wrote('ticket', ticket, givenKeys(changes));
    return status ? setStatus(context, ticket.id, status, reason) : ticket;
  },
  present: (ticket) => `${label(ticket)}: changed`,
});

const check = defineAction({
  name: 'ticket check',
  summary: "Tick off one of a ticket's criteria.",
  effect: 'record',
  input: v.strictObject({
    id,
    number: wholeNumber('Which criterion, counted from 1.', 1),
    undo: toggle('Clear the tick.'),
  }),
  positional: ['id', 'number'],
  examples: ['T-002 1'],
  async run({ id, number, undo }, context) {
    const { session } = context;
    const ticket = session().find(TICKETS, id);
    await setTicketCriterion(session(), ticket, number, !undo);
    return { ...ticket, criteria: noteDescription(context, ticket.id).criteria };
  },
  present: ({ criteria, ...ticket }) =>
    `${label(ticket)}: ${criteria.filter(({ checked }) => checked).length} of ${criteria.length} criteria met`,
});

const move = defineAction({
  name: 'ticket move',
  summary: 'Put a ticket right above or below another.',
  effect: 'record',
  input: v.strictObject({
    id,
    above: optionalLine('ID', 'The ticket that is to follow it.'),
    below: optionalLine('ID', 'The ticket that it is to follow.'),
  }),
  positional: ['id'],
  examples: ['T-004 --above T-002'],
  async run({ id, above, below }, { session }) {
    const neighbour = above ?? below;
    if (!neighbour || (above && below)) throw new Refusal('usage', 'Give either --above ID or --below ID.');
    for (const each of [id, neighbour]) await ensureListed(session(), TICKETS, each);
    return moveIn(session(), TICKETS, id, above ? 'before' : 'after', neighbour);
  },
  present: (ticket) => `${label(ticket)}: moved`,
});

export const WRITE_ACTIONS = [addTicket, edit, note, check, move, defineRemoval('ticket remove', TICKETS)] as const;
