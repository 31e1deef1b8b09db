import type { Problem } from '../../store/problem';
import type { SessionReader } from '../reader';
import { logAndQuestionProblems } from './otherFiles';

/** What could not be understood in a session's documents. No ticket's detail file is opened: `check` reads those. */
export const readingProblems = (session: SessionReader): Problem[] => [
  ...[
    session.plan(),
    session.tickets(),
    session.decisions(),
    session.failures(),
    session.progress(),
    session.references(),
    session.steps(),
    session.evidence(),
  ].flatMap(({ problems }) => problems),
  ...logAndQuestionProblems(session),
];
