import { wordsFor } from '../../../core/evidence/staleness';
import { attemptNumber } from '../../../core/gateVerdict';
import { readBudget } from '../../../session/budget/meter';
import { loadEvidence, type Evidence } from '../../../session/evidence/freshness';
import { runningGates } from '../../../session/gates/running';
import { gateStatuses, readVerdicts } from '../../../session/gates/verdicts';
import { findReview } from '../../../session/handoff/files';
import type { SessionReader } from '../../../session/reader';
import { implementersOf } from '../../../store/state/conversations';
import type { SliceContext } from './slice';

/** Of each list, the newest. The file has them all. */
const SHOWN = 100;

const shown = <R>(newestFirst: readonly R[]) => ({ rows: newestFirst.slice(0, SHOWN), total: newestFirst.length });

export function evidence({ session, language }: SliceContext) {
  const { workingSet, facts, questions, hypothesis, stale, conflicts } = session.memo(loadEvidence);
  const rowOf = ({ causes, ...item }: Evidence) => ({
    ...item,
    overruledBy: conflicts.find(({ overruled }) => overruled.includes(item.id))?.winner,
  });
  return {
    workingSet: shown(workingSet.toReversed().map(rowOf)),
    facts: shown(facts.toReversed().map(rowOf)),
    questions: shown(questions.toReversed()),
    hypothesis: hypothesis?.title,
    stale: shown(stale.map((cause) => ({ ...cause, label: wordsFor(cause)[language] }))),
  };
}

export const gates = ({ session }: SliceContext) => ({
  statuses: gateStatuses(session),
  running: runningGates(session),
  attempt: attemptNumber(readVerdicts(session)),
  review: findReview(session),
});

export const budget = ({ session }: SliceContext) => readBudget(session, session.plan().plan.budget);

export function steps({ session }: SliceContext) {
  const { steps: trail, finishedAt } = session.steps();
  const isTaken = (at: number): boolean =>
    implementersOf(session).some(({ presence }) => (presence?.startedAt ?? 0) > at);
  return { ...shown(trail), offersReset: finishedAt !== undefined && !isTaken(finishedAt) };
}

/** Whether the session has anything that a change to the project's own files could make stale. */
export const dependsOnFiles = (session: SessionReader): boolean =>
  session.evidence().records.length > 0 || readVerdicts(session).length > 0;
