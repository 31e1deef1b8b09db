/** A subagent with such a type or name judges the work, and is isolated as an evaluator is. */
export const REVIEWER = /(?<!p)review|evaluat|critic(?!al)|audit/i;

/** All that an evaluator may run. Any other action, present or future, could show the implementer's reasoning. */
export const EVALUATOR_ACTIONS: readonly string[] = ['brief', 'plan show', 'gate run', 'gate check', 'step', 'use'];

/** A reviewing subagent calls under the implementer's id, so it would get the implementer's briefing. */
export const REVIEWER_ACTIONS = EVALUATOR_ACTIONS.filter((name) => name !== 'brief' && name !== 'use');

export const ISOLATION_REASON =
  "An evaluator judges from the contract and the files, without the implementer's records.";
