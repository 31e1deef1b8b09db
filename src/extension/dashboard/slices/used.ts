import { unrecordedQuestions } from '../../../session/inbox';
import { implementersOf } from '../../../store/state/conversations';
import { documentNamed } from './documents';
import type { SliceContext } from './slice';

/** By the name of a view: whether the session has used it. Until then the view takes no tab. */
export function used({ session }: SliceContext): Readonly<Record<string, boolean>> {
  const { plan } = session.plan();
  const holds = (document: string): boolean => {
    const { records = [], unreadable = false } = documentNamed(session, document) ?? {};
    return records.length > 0 || unreadable;
  };
  return {
    journal: holds('logs'),
    memory: holds('memory'),
    retrospective: holds('questions') || unrecordedQuestions(session).length > 0,
    progress: holds('progress'),
    references: holds('references'),
    evidence: plan.gates.length > 0 || plan.budget !== undefined || holds('evidence') || holds('steps'),
    activity: implementersOf(session).some(({ presence }) => presence),
  };
}
