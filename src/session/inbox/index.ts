import { MOVED_FILES } from '../adopt/moved';
import type { SessionReader } from '../reader';
import { AGENT_CHOICES, PROPOSALS } from './decisions';
import { markOf, readDismissals } from './dismissals';
import { STALE_EVIDENCE } from './evidence';
import type { InboxKind, Waiting } from './kind';
import { PROPOSED_LESSONS, STALE_LESSONS } from './lessons';
import { LOSSES } from './losses';
import { APPROVED_PLANS, REPEATED_FAILURES } from './offers';
import { OVERRIDES } from './overrides';
import { CAUGHT_QUESTIONS } from './questions';

/** The most pressing first. */
const INBOX_KINDS: readonly InboxKind[] = [
  LOSSES,
  OVERRIDES,
  MOVED_FILES,
  APPROVED_PLANS,
  PROPOSALS,
  STALE_EVIDENCE,
  REPEATED_FAILURES,
  PROPOSED_LESSONS,
  STALE_LESSONS,
  AGENT_CHOICES,
  CAUGHT_QUESTIONS,
];

export interface InboxItem extends Waiting {
  readonly kind: InboxKind;
}

/** Dismissed items too. Newest first within each kind. */
export function findWaiting(session: SessionReader, find = (kind: InboxKind) => kind.find(session)): InboxItem[] {
  return INBOX_KINDS.flatMap((kind) =>
    find(kind)
      .toReversed()
      .sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''))
      .map((item) => ({ ...item, kind })),
  );
}

export function readInbox(
  session: SessionReader,
  waiting = findWaiting(session),
): (InboxItem & { dismissed: boolean })[] {
  const marks = waiting.length > 0 ? readDismissals(session) : new Set<string>();
  return waiting.map((item) => ({ ...item, dismissed: marks.has(markOf(item)) }));
}

/** The person's questions that are neither in the retrospective nor dismissed. */
export function unrecordedQuestions(session: SessionReader): Waiting[] {
  const caught = CAUGHT_QUESTIONS.find(session).map((item) => ({ ...item, kind: CAUGHT_QUESTIONS }));
  return readInbox(session, caught).filter(({ dismissed }) => !dismissed);
}
