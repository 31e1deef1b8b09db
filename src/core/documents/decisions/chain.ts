import type { Named } from '../dialect';
import { idKey } from '../ids';
import type { DecisionEntry } from './decision';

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
