import * as v from 'valibot';
import { ifAsSeen } from '../../core/documents/seen';
import { TICKETS } from '../../core/documents/tickets';
import type { BodyChange } from '../../core/documents/tickets/bodyEdits';
import { makesCycle } from '../../core/documents/tickets/ready';
import { Refusal } from '../../core/refusal';
import { releaseTicket } from '../../session/conversations/claims';
import { changeById } from '../../session/records/change';
import { retitleTicketDetail } from '../../session/records/tickets';
import { defineAction } from '../action';
import { requireEdit, was } from '../edits';
import { TICKET_REMARKS } from '../guesses';
import { choice, line, list, optionalLine, prose, recordId, toggle, wholeNumber } from '../inputs';
import { knownIds } from '../links';
import { givenKeys, label } from '../present';
import { remarkInputs, remarksIn, withRemarks } from '../remarks';
import { changeBody } from './note';
import { setStatus } from './status';

const id = recordId('ticket');

const input = v.strictObject({
  id,
  title: v.optional(line('TEXT', 'The new title.')),
  description: prose('Its description, in Markdown. Criteria, sub-tasks and notes stay.'),
  body: prose('The same, but criteria, sub-tasks or notes in it replace those that there are.'),
  criterion: list('TEXT', 'A criterion to add.'),
  note: optionalLine('TEXT', 'A note to add.'),
  after: list('ID', 'A ticket that must be finished first.'),
  was,
  status: v.optional(choice(['todo', 'doing', 'blocked', 'done', 'dropped'], 'Its new status.')),
  reason: optionalLine('REASON', 'Why.'),
  ...remarkInputs(TICKET_REMARKS),
});

function bodyChanges({ body, description, criterion, note, was }: v.InferOutput<typeof input>): BodyChange[] {
  const items = [
    ...(criterion?.length === 0 ? [''] : (criterion ?? [])).map((text) => ({ field: 'criterion', text }) as const),
    ...(note === undefined ? [] : [{ field: 'note', text: note } as const]),
  ];
  if (was === undefined ? items.some(({ text }) => !text) : items.length > 1)
    throw new Refusal('usage', 'To reword or remove a criterion or note, give one, and its old text with --was.');
  return [
    ...(body === undefined ? [] : [{ field: 'body', text: body } as const]),
    ...(description === undefined ? [] : [{ field: 'description', text: description } as const]),
    ...items,
  ].map((change) => ({ ...change, was }));
}

export const edit = defineAction({
  name: 'ticket edit',
  summary: "Change a ticket's title, description, criteria or dependencies.",
  details:
    'With --was, --criterion and --note reword that item, and an empty one removes it. ' +
    '--after replaces the list, and --after "" clears it.',
  effect: 'record',
  input,
  positional: ['id'],
  aliases: {
    names: ['ticket update', 'ticket status'],
    arguments: ['status'],
    unlisted: ['status', 'reason', ...TICKET_REMARKS],
  },
  examples: [
    'T-002 --title "Rotate refresh tokens weekly"',
    'T-002 --criterion "Old tokens get 401" --was "They fail"',
  ],
  async run(given, context) {
    const { id, was, ...changes } = given;
    requireEdit('ticket edit', changes, was);
    const { title, status, reason } = changes;
    const session = context.session();
    const before = session.find(TICKETS, id);
    const after = knownIds(session, TICKETS, changes.after);
    const { index } = session.tickets();
    const inBody = bodyChanges(given);
    const remarks = remarksIn(TICKET_REMARKS, changes);
    if (TICKET_REMARKS.some((key) => changes[key] && (changes[key].length === 0 || was !== undefined)))
      throw new Refusal('usage', 'That is a line of the description. Reword or remove it with --description.');
    const patch = { title, after, reason: status ? undefined : reason };
    const ticket = await changeById(session, TICKETS, id, (record, { document }) => {
      // In a folder of tickets, the document is this one's file alone.
      if (after && makesCycle(index.location.folder ? index.records : document.records, record.id, after))
        throw new Refusal('invalid', `${record.id} would wait for itself.`, 'Remove one of the dependencies.');
      ifAsSeen(was, record, { ...patch, status });
      if (patch.reason !== undefined && record.status !== 'blocked' && record.status !== 'dropped')
        throw new Refusal('usage', '--reason goes with a change of status.');
      return patch;
    });
    if (ticket.id !== before.id) releaseTicket(session, before.id, ticket.id);
    if (ticket.title !== before.title) await retitleTicketDetail(session, ticket, before.title);
    for (const change of inBody) await changeBody(context, ticket.id, change);
    if (remarks.length > 0) {
      const { description } = session.ticketDetail(session.find(TICKETS, ticket.id));
      await changeBody(context, ticket.id, {
        field: 'description',
        text: withRemarks(description, remarks),
        was: description,
      });
    }
    context.wrote('ticket', ticket, givenKeys(patch));
    return status ? setStatus(context, ticket.id, status, reason) : ticket;
  },
  present: (ticket) => `${label(ticket)}: changed`,
});

export const check = defineAction({
  name: 'ticket check',
  summary: "Tick off one of a ticket's criteria.",
  details: 'With --was, the criterion with that text is ticked, wherever it now stands.',
  effect: 'record',
  input: v.strictObject({
    id,
    number: wholeNumber('Which criterion, counted from 1.', 1),
    undo: toggle('Clear the tick.'),
    was,
  }),
  positional: ['id', 'number'],
  examples: ['T-002 1'],
  async run({ id, number, undo, was }, context) {
    const { criteria } = await changeBody(context, id, { field: 'tick', number, checked: !undo, was });
    return { ...context.session().find(TICKETS, id), criteria };
  },
  present: ({ criteria, ...ticket }) =>
    `${label(ticket)}: ${criteria.filter(({ checked }) => checked).length} of ${criteria.length} criteria met`,
});
