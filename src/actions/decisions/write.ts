import * as v from 'valibot';
import { DECISIONS } from '../../core/documents/decisions';
import { TICKETS } from '../../core/documents/tickets';
import { addDecision, editDecision, findDecision } from '../../store/documents/decisions';
import { defineAction } from '../action';
import { choice, line, list, prose, recordId, toggle } from '../inputs';
import { knownIds, ticketsOfNewRecord, withOptionalLinks } from '../links';
import { label, requireChange } from '../present';
import { defineRemoval } from '../removal';

const FIELDS = {
  why: prose('The rationale, and its trade-offs.'),
  path: list('GLOB', 'Files that it governs.'),
  avoid: list('TEXT', 'Literal text that would reverse it.'),
  context: prose('What made a choice necessary.'),
  alternatives: prose('What else was considered.'),
  decision: prose('The choice in full, where the title is not enough.'),
  impact: prose('What follows from it.'),
  link: list('URL', 'A related pull request, issue or document.'),
  ticket: list('ID', 'A ticket that it belongs to.'),
  pinned: toggle('Keep it ahead of the others in the briefing.'),
};

const add = defineAction({
  name: 'decision add',
  summary: 'Record a decision.',
  effect: 'record',
  input: v.strictObject({
    title: line('TITLE', 'The choice, in one line.'),
    by: v.optional(choice(['user', 'agent'], 'Who chose. By default, whoever runs the command.')),
    ...FIELDS,
    supersedes: list('ID', 'The decision that it replaces.'),
    proposed: toggle('It is not settled yet.'),
  }),
  positional: ['title'],
  examples: [
    '"Use JWT, not server sessions" --by user --why "The API has no shared store" --avoid express-session',
    '"Tokens last 15 minutes" --supersedes D-001 --path "src/auth/**"',
  ],
  run({ title, by, path, link, ticket, supersedes, proposed, ...rest }, context) {
    const session = context.session();
    const fields = {
      ...rest,
      by: by ?? (context.caller.kind === 'person' ? 'user' : 'agent'),
      date: context.minute,
      paths: path,
      links: link,
      supersedes: knownIds(session, DECISIONS, supersedes),
    };
    const tickets = ticketsOfNewRecord(context, ticket);
    return withOptionalLinks((withLinks) =>
      addDecision(session, title, proposed ? 'proposed' : 'active', {
        ...fields,
        tickets: withLinks || ticket ? tickets : undefined,
      }),
    );
  },
  present: label,
});

const edit = defineAction({
  name: 'decision edit',
  summary: "Change a decision's title or fields.",
  details: 'A list that is given replaces the old one. An empty value removes the field.',
  effect: 'record',
  input: v.strictObject({
    id: recordId('decision'),
    title: v.optional(line('TEXT', 'The new title.')),
    ...FIELDS,
  }),
  positional: ['id'],
  examples: ['D-002 --impact "Logout needs a deny list"', 'D-002 --pinned'],
  async run({ id, ...changes }, context) {
    requireChange('decision edit', changes);
    const session = context.session();
    const { title, path, link, ticket, ...rest } = changes;
    const given = { ...rest, paths: path, links: link, tickets: knownIds(session, TICKETS, ticket) };
    const fields = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    return findDecision(session, await editDecision(session, id, title, fields));
  },
  present: (decision) => `${label(decision)}: changed`,
});

export const WRITE_ACTIONS = [add, edit, defineRemoval('decision remove', DECISIONS)] as const;
