import { isQuoteOf } from '../../core/capture/request';
import { isPersons } from '../../core/capture/ruling';
import type { DecisionFields, DecisionStatus } from '../../core/documents/decisions/decision';
import { maskSecrets } from '../../core/secrets';
import { addDecision, findDecision, type Decision } from '../../store/documents/decisions';
import { sessionJournal } from '../../store/state/activity';
import type { JournalEntry } from '../../store/state/journal';
import type { Context } from '../context';
import { list, optionalLine, prose, toggle } from '../inputs';
import { withOptionalLinks } from '../links';
import { label, lines } from '../present';

export const FIELDS = {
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

export const quote = optionalLine('TEXT', "The user's own words, where an agent records their choice. It is checked.");

/** Whether the caller is the person, or quotes something that the person really said in this session. */
export function speaksForPerson({ caller, session }: Context, quoted: string | undefined): boolean {
  if (caller.kind === 'person') return true;
  const isQuoted = (entry: JournalEntry): boolean =>
    (entry.type === 'request' || entry.type === 'answer') && isQuoteOf(maskSecrets(quoted ?? ''), entry.text);
  return quoted !== undefined && sessionJournal(session()).some(isQuoted);
}

export const isLiveRuling = (decision: Decision): boolean => decision.status === 'active' && isPersons(decision);

export const heldBack = (rulings: readonly Decision[]): string =>
  `It is only proposed: ${rulings.map(({ id }) => id).join(', ')} is the user's decision and stays in force. ` +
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
  return context.wrote('decision', findDecision(session, id));
}
