import * as v from 'valibot';
import { defineAction } from '../action';
import { guardNotes } from '../guardNotes';
import { choice, line, list, toggle } from '../inputs';
import { forbiddenGlobs } from '../limits';
import { ticketsOfNewRecord } from '../links';
import { lines } from '../present';
import { FIELDS } from './fields';
import { decide, presentWithNote, quote } from './recording';

export const add = defineAction({
  name: 'decision add',
  summary: 'Record a decision.',
  details: "An agent that supersedes the user's decision without quoting them only proposes it.",
  effect: 'record',
  input: v.strictObject({
    title: line('TITLE', 'The choice, in one line.'),
    by: v.optional(choice(['user', 'agent'], 'Who chose. An agent can name the user only with --quote.')),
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
  run({ path, link, ticket, forbid, ...rest }, context) {
    const tickets = ticketsOfNewRecord(context, ticket);
    const fields = { paths: path, links: link, forbid: forbiddenGlobs(context, forbid), ...(ticket && { tickets }) };
    return decide(context, { ...rest, ...fields }, tickets);
  },
  present: (decision) => lines(presentWithNote(decision), ...guardNotes(decision)),
});
