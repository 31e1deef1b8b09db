import { wordsFor } from '../../../core/packet/staleness';
import { attemptNumber } from '../../../core/packet/verdict';
import { loadPlan } from '../../../store/documents/plan';
import { loadEvidence, type Evidence } from '../../../store/packet/evidence';
import { findReview } from '../../../store/packet/files';
import { readBudget } from '../../../store/packet/meter';
import { loadSteps } from '../../../store/packet/steps';
import { gateStatuses, readVerdicts } from '../../../store/packet/verdicts';
import { implementersOf } from '../../../store/state/conversations';
import { loaded } from './documents';
import type { SessionContext, SliceContext } from './slice';

/** Of each list, the newest. The file has them all. */
const SHOWN = 100;

const shown = <R>(newestFirst: readonly R[]) => ({ rows: newestFirst.slice(0, SHOWN), total: newestFirst.length });

export function evidence({ session, readings, language }: SliceContext) {
  const { workingSet, facts, questions, hypothesis, stale, conflicts } = readings.of(session, loadEvidence);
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
  attempt: attemptNumber(readVerdicts(session)),
  review: findReview(session),
});

export const budget = ({ session, readings }: SliceContext) =>
  readBudget(session, readings.of(session, loadPlan).plan.budget);

export function steps({ session, readings }: SliceContext) {
  const { steps: trail, finishedAt } = readings.of(session, loadSteps);
  const isTaken = (at: number): boolean =>
    implementersOf(session).some(({ presence }) => (presence?.startedAt ?? 0) > at);
  return { ...shown(trail), offersReset: finishedAt !== undefined && !isTaken(finishedAt) };
}

/** Whether the session has anything that a change to the project's own files could make stale. */
export const restsOnFiles = (context: SessionContext): boolean =>
  loaded(context, 'evidence').records.length > 0 || readVerdicts(context.session).length > 0;

export function usesPacket(context: SessionContext): boolean {
  const { plan } = context.readings.of(context.session, loadPlan);
  const holdsText = (['evidence', 'steps'] as const).map((kind) => loaded(context, kind));
  return (
    plan.gates.length > 0 ||
    plan.budget !== undefined ||
    holdsText.some(({ records, unreadable }) => records.length > 0 || unreadable)
  );
}
