import * as v from 'valibot';
import { DECISIONS } from '../../core/documents/decisions';
import { successorsOf } from '../../core/documents/decisions/chain';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import { TICKETS } from '../../core/documents/tickets';
import { Refusal } from '../../core/refusal';
import { findRealDate } from '../../core/time';
import { displacedBy, editDecision, settleDecision } from '../../session/records/decisions';
import { defineAction } from '../action';
import { requireEdit, was } from '../edits';
import { choice, line, list, recordId } from '../inputs';
import { forbiddenGlobs } from '../limits';
import { knownIds } from '../links';
import { givenKeys, label, lines } from '../present';
import { contentOfDecision, FIELDS } from './fields';
import { forceLines, withForce } from './force';
import {
  backingOf,
  heldBack,
  isPersonsAndLive,
  liftsLimit,
  limitStays,
  presentWithNote,
  quote,
  record,
  type Noted,
} from './recording';

/** They tie a decision to other things or enforce it, and change nothing of what it says. */
const BOOKKEEPING = ['links', 'tickets', 'pinned', 'forbid', 'guard'];

export const edit = defineAction({
  name: 'decision edit',
  summary: "Change a decision's title or fields.",
  details:
    'A list that is given replaces the old one. An empty value removes the field. ' +
    "An agent that rewrites the user's decision without quoting them, or lifts a limit, gets a proposed copy.",
  effect: 'record',
  input: v.strictObject({
    id: recordId('decision'),
    title: v.optional(line('TEXT', 'The new title.')),
    ...FIELDS,
    by: v.optional(choice(['user', 'agent'], 'Who chose.')),
    date: v.optional(
      v.pipe(
        line('DATE', 'When, as YYYY-MM-DD or YYYY-MM-DD HH:MM.'),
        v.check((text) => findRealDate(text) === text, 'must be a day that exists, as YYYY-MM-DD or YYYY-MM-DD HH:MM'),
      ),
    ),
    supersedes: list('ID', 'The decision that it replaces.'),
    quote,
    was,
  }),
  positional: ['id'],
  examples: ['D-002 --impact "Logout needs a deny list"', 'D-002 --pinned'],
  async run({ id, quote, was, ...changes }, context): Promise<Noted> {
    requireEdit('decision edit', givenKeys(changes).length > 0 ? changes : { quote }, was);
    const session = context.session();
    const { title, path, link, ticket, ...rest } = changes;
    const supersedes = knownIds(session, DECISIONS, rest.supersedes);
    const { isBacked, words } = backingOf(context, quote);
    const given = {
      ...{ ...rest, supersedes, paths: path, links: link, tickets: knownIds(session, TICKETS, ticket) },
      forbid: forbiddenGlobs(context, rest.forbid),
      quote: quote === '' && isBacked ? quote : words,
    };
    const fields: DecisionFields = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const keys = givenKeys({ title, ...fields });
    const old = session.find(DECISIONS, id);
    const replaced = supersedes ? displacedBy(session, supersedes, old) : [];
    const later = [old, ...successorsOf(session.decisions().records, old.id)];
    if (later.some((other) => supersedes?.includes(other.id)))
      throw new Refusal(
        'invalid',
        `${old.id} would supersede itself.`,
        'To go back to an earlier decision, restore it.',
      );
    if ((rest.by === 'user' || replaced.some(isPersonsAndLive)) && !isBacked)
      throw new Refusal('invalid', 'Only the user can rule that.', 'Ask them, then pass --quote "THEIR WORDS".');
    const content = { ...contentOfDecision(old), ...fields };
    const limiting = replaced.find((other) => liftsLimit(context, other, content));
    if (limiting) throw new Refusal('invalid', `${limiting.id} sets a limit that only the user can lift.`, 'Ask them.');
    const lifts = liftsLimit(context, old, content);
    if (lifts || (isPersonsAndLive(old) && keys.some((key) => !BOOKKEEPING.includes(key)) && !isBacked)) {
      const copy = { ...content, by: 'agent', supersedes: [old.id] };
      const note = (lifts ? limitStays : heldBack)([old]);
      return { ...(await record(context, title ?? old.title, 'proposed', copy)), note };
    }
    async function write(): Promise<Noted> {
      const editedId = await editDecision(session, id, title, fields, was);
      if (supersedes && old.status === 'active')
        await settleDecision(session, old, { ...old, id: editedId, supersedes });
      return context.wrote('decision', session.find(DECISIONS, editedId), keys);
    }
    return supersedes ? withForce(context, write) : write();
  },
  present: (decision) =>
    decision.note ? presentWithNote(decision) : lines(`${label(decision)}: changed`, ...forceLines(decision)),
});
