import * as v from 'valibot';
import { isQuoteOf } from '../../core/capture/request';
import { isPersons } from '../../core/capture/ruling';
import { DECISIONS } from '../../core/documents/decisions';
import type { DecisionFields, DecisionStatus } from '../../core/documents/decisions/decision';
import { TICKETS } from '../../core/documents/tickets';
import { maskSecrets } from '../../core/secrets';
import { addDecision, editDecision, findDecision, type Decision } from '../../store/documents/decisions';
import { sessionJournal } from '../../store/state/activity';
import type { JournalEntry } from '../../store/state/journal';
import { defineAction } from '../action';
import type { Context } from '../context';
import { choice, line, list, optionalLine, prose, recordId, toggle } from '../inputs';
import { knownIds, ticketsOfNewRecord, withOptionalLinks } from '../links';
import { givenKeys, label, lines, requireChange } from '../present';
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

const quote = optionalLine('TEXT', "The user's own words, where an agent records their choice. It is checked.");

/** Whether the caller is the person, or quotes something that the person really said in this session. */
function speaksForPerson({ caller, session }: Context, quoted: string | undefined): boolean {
  if (caller.kind === 'person') return true;
  const isQuoted = (entry: JournalEntry): boolean =>
    (entry.type === 'request' || entry.type === 'answer') && isQuoteOf(maskSecrets(quoted ?? ''), entry.text);
  return quoted !== undefined && sessionJournal(session()).some(isQuoted);
}

const isLiveRuling = (decision: Decision): boolean => decision.status === 'active' && isPersons(decision);

const heldBack = (rulings: readonly Decision[]): string =>
  `It is only proposed: ${rulings.map(({ id }) => id).join(', ')} is the user's decision and stays in force. ` +
  'Ask the user. They can confirm it, or you can record it with --by user --quote "THEIR WORDS".';

const presentWithNote = (decision: Decision & { note?: string | undefined }): string =>
  lines(label(decision), decision.note);

async function record(
  context: Context,
  title: string,
  status: DecisionStatus,
  fields: DecisionFields,
  tied?: string[],
) {
  const session = context.session();
  const { id } = await withOptionalLinks((withLinks) =>
    addDecision(session, title, status, { ...(withLinks && { tickets: tied }), ...fields, date: context.minute }),
  );
  if (status === 'active')
    for (const old of fields.supersedes ?? []) context.wrote('decision', { id: old, status: 'superseded' }, ['status']);
  return context.wrote('decision', findDecision(session, id));
}

const add = defineAction({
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
  examples: [
    '"Use JWT, not server sessions" --by user --why "The API has no shared store" --avoid express-session',
    '"Tokens last 15 minutes" --supersedes D-001 --path "src/auth/**"',
  ],
  async run({ title, by, quote, path, link, ticket, proposed, ...rest }, context) {
    const session = context.session();
    const supersedes = knownIds(session, DECISIONS, rest.supersedes);
    const isPerson = context.caller.kind === 'person';
    const isBacked = speaksForPerson(context, quote) && (isPerson || by !== 'agent');
    const rulings = isBacked ? [] : (supersedes?.map((id) => findDecision(session, id)).filter(isLiveRuling) ?? []);
    const isMisquoted = !isBacked && !!quote && by !== 'agent';
    const decidedBy = isMisquoted || rulings.length > 0 ? 'agent' : (by ?? (isBacked ? 'user' : 'agent'));
    const tickets = ticketsOfNewRecord(context, ticket);
    const fields = { ...rest, by: decidedBy, paths: path, links: link, supersedes, ...(ticket && { tickets }) };
    const decision = await record(
      context,
      title,
      proposed || rulings.length > 0 ? 'proposed' : 'active',
      fields,
      tickets,
    );
    const misquoted = isMisquoted && 'The user is not known to have said that, so it is recorded as your own choice.';
    return { ...decision, note: lines(misquoted, rulings.length > 0 && heldBack(rulings)) || undefined };
  },
  present: presentWithNote,
});

/** They tie a decision to other things, and change nothing of what it says. */
const BOOKKEEPING = ['links', 'tickets', 'pinned'];

const edit = defineAction({
  name: 'decision edit',
  summary: "Change a decision's title or fields.",
  details:
    'A list that is given replaces the old one. An empty value removes the field. ' +
    "An agent that rewrites the user's decision without quoting them gets a proposed copy.",
  effect: 'record',
  input: v.strictObject({
    id: recordId('decision'),
    title: v.optional(line('TEXT', 'The new title.')),
    ...FIELDS,
    quote,
  }),
  positional: ['id'],
  examples: ['D-002 --impact "Logout needs a deny list"', 'D-002 --pinned'],
  async run({ id, quote, ...changes }, context): Promise<Decision & { note?: string }> {
    requireChange('decision edit', changes);
    const session = context.session();
    const { title, path, link, ticket, ...rest } = changes;
    const given = { ...rest, paths: path, links: link, tickets: knownIds(session, TICKETS, ticket) };
    const fields: DecisionFields = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const keys = givenKeys({ title, ...fields });
    const old = findDecision(session, id);
    if (isLiveRuling(old) && keys.some((key) => !BOOKKEEPING.includes(key)) && !speaksForPerson(context, quote)) {
      const { context: situation, alternatives, decision, why, impact, paths, avoid, tickets, links } = old;
      const kept = { context: situation, alternatives, decision, why, impact, paths, avoid, tickets, links };
      const copy = { ...kept, ...fields, by: 'agent', supersedes: [old.id] };
      return { ...(await record(context, title ?? old.title, 'proposed', copy)), note: heldBack([old]) };
    }
    return context.wrote('decision', findDecision(session, await editDecision(session, id, title, fields)), keys);
  },
  present: (decision) => (decision.note ? presentWithNote(decision) : `${label(decision)}: changed`),
});

export const WRITE_ACTIONS = [add, edit, defineRemoval('decision remove', DECISIONS)] as const;
