import { isQuoteOf } from '../../core/capture/request';
import { DECISIONS } from '../../core/documents/decisions';
import type { DecisionStatus } from '../../core/documents/decisions/decision';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import { isPersons } from '../../core/documents/decisions/owner';
import { maskSecrets } from '../../core/secrets';
import { sessionJournal } from '../../session/conversations/journal';
import type { Decision } from '../../session/reader/decisions';
import { addDecision } from '../../session/records/decisions';
import type { JournalEntry } from '../../store/state/journal';
import type { Context } from '../context';
import { optionalLine } from '../inputs';
import { withOptionalLinks } from '../links';
import { label, lines } from '../present';

export const quote = optionalLine('TEXT', "The user's own words, where an agent records their choice. It is checked.");

/** Whether the caller is the person, or quotes something that the person really said in this session. */
export function speaksForPerson({ caller, session }: Context, quoted: string | undefined): boolean {
  if (caller.kind === 'person') return true;
  const isQuoted = (entry: JournalEntry): boolean =>
    (entry.type === 'request' || entry.type === 'answer') && isQuoteOf(maskSecrets(quoted ?? ''), entry.text);
  return quoted !== undefined && sessionJournal(session()).some(isQuoted);
}

export const isPersonsAndLive = (decision: Decision): boolean => decision.status === 'active' && isPersons(decision);

export const heldBack = (standing: readonly Decision[]): string =>
  `It is only proposed: ${standing.map(({ id }) => id).join(', ')} is the user's decision and stays in force. ` +
  'Ask the user. They can confirm it, or you can record it with --by user --quote "THEIR WORDS".';

export const presentWithNote = (decision: Decision & { note?: string | undefined }): string =>
  lines(label(decision), decision.note);

export async function record(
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
  return context.wrote('decision', session.find(DECISIONS, id));
}
