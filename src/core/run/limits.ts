import type { Plan } from '../documents/plan/plan';

const LIMITS = { gates: 'gates', scope: 'scope', forbidden: 'forbidden paths', budget: 'budget' } as const;

/** The parts of a plan that bound a run, where they differ. */
export const changedLimits = (before: Plan, now: Plan): string[] =>
  (Object.keys(LIMITS) as (keyof typeof LIMITS)[])
    .filter((part) => JSON.stringify(before[part]) !== JSON.stringify(now[part]))
    .map((part) => LIMITS[part]);
