import type { Named } from '../dialect';
import { idKey, sameId } from '../ids';
import type { DecisionEntry, DecisionStatus } from './decision';

type Decision = Named<DecisionEntry>;

/** What an active decision supersedes is never live, even where a hand edit left it under Active. */
export function applySuperseding<D extends Decision>(
  decisions: readonly D[],
): (D & { readonly supersededBy?: string })[] {
  const successors = new Map<string, D>();
  for (const decision of decisions) {
    if (decision.status === 'proposed') continue;
    for (const key of decision.supersedes?.map(idKey) ?? []) {
      if (key !== idKey(decision.id) && successors.get(key)?.status !== 'active') successors.set(key, decision);
    }
  }
  return decisions.map((decision) => {
    const successor = successors.get(idKey(decision.id));
    const replaced = successor && (successor.status === 'active' || decision.status === 'superseded');
    return replaced ? { ...decision, status: 'superseded', supersededBy: successor.id } : decision;
  });
}

/** Every decision that replaced this one, directly or further down the chain. */
export function successorsOf<D extends Decision>(decisions: readonly D[], id: string): D[] {
  const chain = new Set([idKey(id)]);
  for (const key of chain) {
    for (const decision of decisions)
      if (decision.supersedes?.some((old) => idKey(old) === key)) chain.add(idKey(decision.id));
  }
  chain.delete(idKey(id));
  return decisions.filter((decision) => chain.has(idKey(decision.id)));
}

/** For each decision, its own key and those of all that it replaces, directly or further up its chain. */
function lineages(decisions: readonly Decision[]): (decision: Decision) => ReadonlySet<string> {
  const byKey = new Map(decisions.map((decision) => [idKey(decision.id), decision]));
  return ({ id }) => {
    const lineage = new Set([idKey(id)]);
    for (const key of lineage) for (const old of byKey.get(key)?.supersedes ?? []) lineage.add(idKey(old));
    return lineage;
  };
}

/** Two decisions are rivals if one replaces the other, or both replace a third. Only one of them can be in force. */
function rivalsOf<D extends Decision>(decisions: readonly D[], decision: Decision): D[] {
  const lineageOf = lineages([...decisions, decision]);
  const own = lineageOf(decision);
  return decisions.filter(
    (other) => !sameId(other.id, decision.id) && [...lineageOf(other)].some((key) => own.has(key)),
  );
}

/** Rivals that are both in force, as a merge or a hand edit can leave them. */
export function liveRivals<D extends Decision>(decisions: readonly D[]): [D, D][] {
  if (!decisions.some(({ supersedes }) => supersedes)) return [];
  const lineageOf = lineages(decisions);
  const holders = new Map<string, D>();
  return decisions.flatMap((decision): [D, D][] => {
    if (decision.status !== 'active') return [];
    const lineage = [...lineageOf(decision)];
    const rival = lineage.map((key) => holders.get(key)).find(Boolean);
    for (const key of lineage) if (!holders.has(key)) holders.set(key, decision);
    return rival && !sameId(rival.id, decision.id) ? [[rival, decision]] : [];
  });
}

/**
 * The one rule for chains. A decision in force retires its rivals. One that leaves force, or no longer replaces
 * another, brings that one back, unless a rival of it is in force.
 *
 * `was` is the decision as it is among `decisions`, and `now` as it is to be. A new one has no `was`, and one that is
 * deleted no `now`. The result gives the status of each other decision that this touches, changed or not: one that a
 * hand edit left under Active would otherwise come into force when its successor retires.
 */
export function statusesAfter(
  decisions: readonly Decision[],
  was: Decision | undefined,
  now: Decision | undefined,
): Map<string, DecisionStatus> {
  const others = decisions.filter(({ id }) => !was || !sameId(id, was.id));
  const subject = now ?? (was && { ...was, status: 'superseded' as const });
  const all = subject ? [...others, subject] : others;
  const statuses = new Map<string, DecisionStatus>();
  const isLive = ({ id, status }: Decision): boolean => (statuses.get(id) ?? status) === 'active';
  const replacedBy = ({ supersedes = [] }: Decision): Decision[] =>
    others.filter(({ id }) => supersedes.some((old) => sameId(old, id)));

  for (const { id, status } of was ? rivalsOf(others, was) : []) statuses.set(id, status);
  const retired = now?.status === 'active' ? rivalsOf(others, now).filter(({ status }) => status !== 'proposed') : [];
  const leaving = [...(was?.status === 'active' ? [was] : []), ...retired.filter(isLive)];
  for (const { id } of now?.status === 'active' ? [...retired, ...replacedBy(now)] : []) statuses.set(id, 'superseded');
  for (const old of leaving.flatMap(replacedBy))
    if (old.status === 'superseded' && !rivalsOf(all, old).some(isLive)) statuses.set(old.id, 'active');
  return statuses;
}

export interface ForceChange<D> {
  readonly cameIntoForce: readonly D[];
  readonly leftForce: readonly D[];
}

/** What a reply must name, whatever it was that changed the decisions. */
export function forceChange<D extends Decision>(before: readonly D[], after: readonly D[]): ForceChange<D> {
  const onlyLiveIn = (these: readonly D[], those: readonly D[]): D[] => {
    const live = new Set(those.flatMap(({ id, status }) => (status === 'active' ? [idKey(id)] : [])));
    return these.filter(({ id, status }) => status === 'active' && !live.has(idKey(id)));
  };
  return { cameIntoForce: onlyLiveIn(after, before), leftForce: onlyLiveIn(before, after) };
}
