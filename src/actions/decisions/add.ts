import * as v from 'valibot';
import { DECISIONS } from '../../core/documents/decisions';
import { defineAction } from '../action';
import { guardNotes } from '../guardNotes';
import { choice, line, list, toggle } from '../inputs';
import { knownIds, ticketsOfNewRecord } from '../links';
import { lines } from '../present';
import { FIELDS } from './fields';
import { heldBack, isPersonsAndLive, presentWithNote, quote, record, speaksForPerson } from './recording';

export const add = defineAction({
  name: 'decision add',
  summary: 'Record a decision.',
  details: "An agent that supersedes the user's decision without quoting them only proposes it.",
  effect: 'record',
  input: v.strictObject({
    title: line('TITLE', 'The choice, in one line.'),
    by: v.optional(choice(['user', 'agent'], 'Who chose. By default, whoever runs the command.')),
    quote,
    ...FIELDS,
    supersedes: list('ID', 'The decision that it replaces.'),
    proposed: toggle('It is not settled yet.'),
  }),
  positional: ['title'],
  aliases: { names: ['decision create'], arguments: ['why'] },
  examples: [
    '"Use JWT, not server sessions" --by user --why "The API has no shared store" --avoid express-session',
    '"Tokens last 15 minutes" --supersedes D-001 --path "src/auth/**"',
  ],
  async run({ title, by, quote, path, link, ticket, proposed, ...rest }, context) {
    const session = context.session();
    const supersedes = knownIds(session, DECISIONS, rest.supersedes);
    const isPerson = context.caller.kind === 'person';
    const isBacked = speaksForPerson(context, quote) && (isPerson || by !== 'agent');
    const standing = isBacked
      ? []
      : (supersedes?.map((id) => session.find(DECISIONS, id)).filter(isPersonsAndLive) ?? []);
    const isMisquoted = !isBacked && !!quote && by !== 'agent';
    const decidedBy = isMisquoted || standing.length > 0 ? 'agent' : (by ?? (isBacked ? 'user' : 'agent'));
    const tickets = ticketsOfNewRecord(context, ticket);
    const fields = { ...rest, by: decidedBy, paths: path, links: link, supersedes, ...(ticket && { tickets }) };
    const decision = await record(
      context,
      title,
      proposed || standing.length > 0 ? 'proposed' : 'active',
      fields,
      tickets,
    );
    const misquoted = isMisquoted && 'The user is not known to have said that, so it is recorded as your own choice.';
    return { ...decision, note: lines(misquoted, standing.length > 0 && heldBack(standing)) || undefined };
  },
  present: (decision) => lines(presentWithNote(decision), ...guardNotes(decision)),
});
