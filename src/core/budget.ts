/** The plan's limits. */
export interface Budget {
  readonly actions?: number | undefined;
  readonly seconds?: number | undefined;
}

/** What the hooks saw, and when, in milliseconds. */
export interface Tick {
  readonly at: number;
  readonly kind: 'prompt' | 'action' | 'stop';
}

export interface Allowance {
  readonly limit: number;
  readonly used: number;
  readonly left: number;
}

export interface BudgetLeft {
  readonly actions?: Allowance | undefined;
  readonly seconds?: Allowance | undefined;
}

/** A longer silence is an agent that waits for approval, or was killed. */
const LONGEST_GAP_MS = 10 * 60 * 1000;
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(?:d|days?|일)$/, 86_400],
  [/^(?:h|hrs?|hours?|시간)$/, 3600],
  [/^(?:m|mins?|minutes?|분)$/, 60],
  [/^(?:s|secs?|seconds?|초)$/, 1],
];
const AMOUNT = /(\d+(?:\.\d+)?)\s*([a-z가-힣]+)\s*/g;

/** `90s`, `1h 30m` or `2시간`, in seconds. */
export function readDuration(source: string): number | undefined {
  const text = source.normalize('NFC').trim().toLowerCase();
  if (text.length > 60 || text.replace(AMOUNT, '') !== '') return undefined;
  const seconds = [...text.matchAll(AMOUNT)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS.find(([words]) => words.test(unit))?.[1] ?? NaN),
    0,
  );
  return seconds >= 1 ? Math.round(seconds) : undefined;
}

export function formatDuration(seconds: number): string {
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  const words = Object.entries(parts).flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []));
  return words.join(' ') || '0s';
}

/** Ticks, summed up. */
export interface Tally {
  readonly actions: number;
  readonly workedMs: number;
  readonly lastAt?: number | undefined;
}

const UNUSED: Tally = { actions: 0, workedMs: 0 };

/** Time runs while an agent works, and not while it waits for the next prompt. */
export const tallyOf = (ticks: readonly Tick[], before = UNUSED): Tally =>
  ticks.reduce<Tally>(
    ({ actions, workedMs, lastAt }, { at, kind }) => ({
      actions: actions + (kind === 'action' ? 1 : 0),
      workedMs: workedMs + (kind === 'prompt' ? 0 : Math.min(Math.max(at - (lastAt ?? at), 0), LONGEST_GAP_MS)),
      lastAt: at,
    }),
    before,
  );

export function budgetLeft(budget: Budget, { actions, workedMs } = UNUSED): BudgetLeft {
  const allowance = (limit: number | undefined, used: number): Allowance | undefined =>
    limit === undefined ? undefined : { limit, used, left: Math.max(0, limit - used) };
  return {
    actions: allowance(budget.actions, actions),
    seconds: allowance(budget.seconds, Math.floor(workedMs / 1000)),
  };
}

/** What is left, over the limit. */
export const budgetLines = ({ actions, seconds }: BudgetLeft): string[] => [
  ...(actions ? [`actions: ${actions.left}/${actions.limit}`] : []),
  ...(seconds ? [`time: ${formatDuration(seconds.left)}/${formatDuration(seconds.limit)}`] : []),
];

/** Of the limit that is nearest its end, from 0 to 1. */
export const shareLeft = ({ actions, seconds }: BudgetLeft): number =>
  Math.min(1, ...[actions, seconds].flatMap((allowance) => (allowance ? [allowance.left / allowance.limit] : [])));
