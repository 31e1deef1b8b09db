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

export function guardedNamed(word: string): Guarded | undefined {
  const name = word.trim().toLowerCase();
  return GUARDED.find((guarded) => guarded === name || guarded === OTHER_NAMES[name]);
}

export const guardedBy = ({ guard = [] }: Limits): Guarded[] => guard.flatMap((word) => guardedNamed(word) ?? []);

export const hasLimits = (limits: Limits): boolean => Boolean(limits.forbid?.length) || guardedBy(limits).length > 0;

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

/** `stops: new dependencies, changes to db/**` */
export function limitsText(limits: Limits): string | undefined {
  const stopped = guardedBy(limits).map((guarded) => STOPS[guarded]);
  if (limits.forbid?.length) stopped.push(`changes to ${limits.forbid.join(', ')}`);
  return stopped.length > 0 ? `stops: ${stopped.join(', ')}` : undefined;
}
