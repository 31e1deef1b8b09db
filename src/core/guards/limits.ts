/** What a rule can be enforced on, besides files. */
export const GUARDED = ['dependencies', 'commit', 'push'] as const;
export type Guarded = (typeof GUARDED)[number];

const OTHER_NAMES: Readonly<Record<string, Guarded>> = {
  dependency: 'dependencies',
  deps: 'dependencies',
  commits: 'commit',
  pushes: 'push',
  의존성: 'dependencies',
  커밋: 'commit',
  푸시: 'push',
};

/** The enforced part of a decision or a lesson. */
export interface Limits {
  /** Globs of files that are not to be changed. */
  readonly forbid?: readonly string[] | undefined;
  /** As written: `guardedBy` reads them. */
  readonly guard?: readonly string[] | undefined;
}

/** A decision or a lesson that has limits, as the guard needs it. */
export interface EnforcedRule {
  readonly kind: 'decision' | 'lesson';
  readonly id: string;
  readonly forbid: readonly string[];
  readonly guarded: readonly Guarded[];
}

export function guardedNamed(word: string): Guarded | undefined {
  const name = word.trim().toLowerCase();
  return GUARDED.find((guarded) => guarded === name || guarded === OTHER_NAMES[name]);
}

const guardedBy = ({ guard = [] }: Limits): Guarded[] => guard.flatMap((word) => guardedNamed(word) ?? []);

export const hasLimits = (limits: Limits): boolean => Boolean(limits.forbid?.length) || guardedBy(limits).length > 0;

export const enforcedRules = (
  kind: EnforcedRule['kind'],
  records: readonly (Limits & { readonly id: string })[],
): EnforcedRule[] =>
  records
    .filter(hasLimits)
    .map((record) => ({ kind, id: record.id, forbid: record.forbid ?? [], guarded: guardedBy(record) }));

/** Whether `next` still stops all that `before` does. */
export const keepsLimits = (next: Limits, before: Limits): boolean =>
  (before.forbid ?? []).every((glob) => next.forbid?.includes(glob)) &&
  guardedBy(before).every((guarded) => guardedBy(next).includes(guarded));

/** The limits of both. A kind that neither has is left out. */
export function joinLimits(a: Limits, b: Limits): { forbid?: string[]; guard?: string[] } {
  const forbid = [...new Set([...(a.forbid ?? []), ...(b.forbid ?? [])])];
  const guard = [...new Set([...(a.guard ?? []), ...(b.guard ?? [])])];
  return { ...(forbid.length > 0 && { forbid }), ...(guard.length > 0 && { guard }) };
}

const STOPS: Readonly<Record<Guarded, string>> = {
  dependencies: 'new dependencies',
  commit: 'unasked commits',
  push: 'unasked pushes',
};

export const stoppedBy = (limits: Limits): string[] => [
  ...guardedBy(limits).map((guarded) => STOPS[guarded]),
  ...(limits.forbid?.length ? [`changes to ${limits.forbid.join(', ')}`] : []),
];

/** `stops: new dependencies, changes to db/**` */
export const limitsText = (limits: Limits): string | undefined =>
  hasLimits(limits) ? `stops: ${stoppedBy(limits).join(', ')}` : undefined;
