/** The common ancestor, and what each branch made of it. */
export interface Versions<T> {
  readonly base: T;
  readonly ours: T;
  readonly theirs: T;
}

export const SIDES = ['ours', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours');

export function mapVersions<T, U>(versions: Versions<T>, map: (value: T, name: keyof Versions<T>) => U): Versions<U> {
  return { base: map(versions.base, 'base'), ours: map(versions.ours, 'ours'), theirs: map(versions.theirs, 'theirs') };
}

/** The side whose value stands, or `undefined` where both changed it, each in its own way. */
export function winner<T>({ base, ours, theirs }: Versions<T>): Side | undefined {
  if (theirs === base || theirs === ours) return 'ours';
  return ours === base ? 'theirs' : undefined;
}

/** For matters of form, which are not worth a conflict. */
export const pick = <T>(versions: Versions<T>): T => versions[winner(versions) ?? 'ours'];
