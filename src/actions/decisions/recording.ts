import { DECISIONS } from '../../core/documents/decisions';
import type { DecisionStatus } from '../../core/documents/decisions/decision';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import { isPersons } from '../../core/documents/decisions/owner';
import { keepsLimits, type Limits } from '../../core/guards/limits';
import { realWords } from '../../core/said/quotes';
import { maskSecrets } from '../../core/secrets';
import { oneLine } from '../../core/text';
import { sessionJournal } from '../../session/conversations/journal';
import type { Decision } from '../../session/reader/decisions';
import { addDecision, displacedBy } from '../../session/records/decisions';
import { statementsOf } from '../../session/said/statements';
import type { Context } from '../context';
import { optionalLine } from '../inputs';
import { knownIds, withOptionalLinks } from '../links';
import { label, lines } from '../present';
import { forceLines, withForce, type Forced } from './force';

export const quote = optionalLine(
  'TEXT',
  "The user's own words, where an agent records their choice. They are checked, and stored.",
);

/** What the person really typed in this session, or answered to a question, for a quote of it. */
function personsWords({ session, caller }: Context, quoted: string): string | undefined {
  const answers = sessionJournal(session()).flatMap((entry) => (entry.type === 'answer' ? [entry] : []));
  return realWords(maskSecrets(quoted), [...answers, ...statementsOf(session(), caller)])?.words;
}

/** Whether the caller is the person or quotes them, and the words to store. */
export function backingOf(context: Context, quoted: string | undefined): { isBacked: boolean; words?: string } {
  const isPerson = context.caller.kind === 'person';
  const words = quoted ? (personsWords(context, quoted) ?? (isPerson ? quoted : undefined)) : undefined;
  return { isBacked: isPerson || words !== undefined, ...(words && { words: oneLine(words) }) };
}

export const isPersonsAndLive = (decision: Decision): boolean => decision.status === 'active' && isPersons(decision);

/** An agent may add to its limits. Only the person lifts one, whoever set it and whatever is quoted. */
export const liftsLimit = ({ caller }: Context, old: Decision, next: Limits): boolean =>
  caller.kind === 'conversation' && old.status === 'active' && !keepsLimits(next, old);

const idsOf = (decisions: readonly Decision[]): string => decisions.map(({ id }) => id).join(', ');

export const heldBack = (standing: readonly Decision[]): string =>
  `It is only proposed: ${idsOf(standing)} is the user's decision and stays in force. ` +
  'Ask the user. They can confirm it, or you can record it with --by user --quote "THEIR WORDS".';

export const limitStays = (standing: readonly Decision[]): string =>
  `It is only proposed: ${idsOf(standing)} sets a limit that only the user can lift, and stays in force. ` +
  'They can confirm the change in the dashboard.';

export const UNCONFIRMED = 'It counts as your own choice until the user confirms it, or you --quote their own words.';

export type Noted = Decision & Forced & { readonly note?: string | undefined };

export const presentWithNote = (decision: Noted): string =>
  lines(label(decision), ...forceLines(decision), decision.note);

export type Choice = { readonly [Key in keyof DecisionFields]?: DecisionFields[Key] | undefined } & {
  readonly title: string;
  readonly proposed?: boolean | undefined;
};

/** Records a new decision. It is the person's only on their word, and is held back if it would undo what is theirs. */
export async function decide(context: Context, choice: Choice, tied?: string[]): Promise<Noted> {
  const { title, by, quote: quoted, proposed, ...rest } = choice;
  const session = context.session();
  const supersedes = knownIds(session, DECISIONS, rest.supersedes);
  const replaced = displacedBy(session, supersedes);
  const { isBacked, words } = backingOf(context, by === 'agent' ? undefined : quoted);
  const persons = isBacked ? [] : replaced.filter(isPersonsAndLive);
  const limiting = replaced.filter((old) => liftsLimit(context, old, rest));
  const held = limiting.length > 0 ? limitStays(limiting) : persons.length > 0 && heldBack(persons);
  const fields = { ...rest, by: isBacked ? (by ?? 'user') : 'agent', quote: words, supersedes };
  const decision = await record(context, title, proposed || held ? 'proposed' : 'active', fields, tied);
  const isMisquoted = !isBacked && !!quoted && by !== 'agent';
  const note = lines(
    isMisquoted && 'The user is not known to have said that.',
    held || ((isMisquoted || (!isBacked && by === 'user')) && UNCONFIRMED),
  );
  return { ...decision, note: note || undefined };
}

export function record(
  context: Context,
  title: string,
  status: DecisionStatus,
  fields: DecisionFields,
  tied?: string[],
) {
  const session = context.session();
  return withForce(context, async () => {
    const { id } = await withOptionalLinks((withLinks) =>
      addDecision(session, title, status, { ...(withLinks && { tickets: tied }), ...fields, date: context.minute }),
    );
    return context.wrote('decision', session.find(DECISIONS, id));
  });
}
