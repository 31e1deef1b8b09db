import { forceChange, type ForceChange } from '../../core/documents/decisions/chain';
import type { Decision } from '../../session/reader/decisions';
import type { Context } from '../context';
import { label } from '../present';
import { aftermathLines, aftermathOf, type Aftermath } from './aftermath';

export type Forced = Partial<ForceChange<Decision>> & {
  readonly id: string;
  readonly aftermath?: readonly Aftermath[];
};

/** Makes a change to one decision, and adds to its output all that came into force or left it. */
export async function withForce<Output extends { readonly id: string }>(
  { session, wrote }: Context,
  change: () => Promise<Output>,
): Promise<Output & ForceChange<Decision> & Forced> {
  const before = session().decisions().records;
  const output = await change();
  const force = forceChange(before, session().decisions().records);
  for (const [decisions, status] of [
    [force.cameIntoForce, 'active'],
    [force.leftForce, 'superseded'],
  ] as const)
    for (const { id } of decisions) if (id !== output.id) wrote('decision', { id, status }, ['status']);
  return { ...output, ...force, aftermath: force.leftForce.map((gone) => aftermathOf(session(), gone)) };
}

/** A change of the decision itself alone is said by the reply's first line. */
export function forceLines({ id, cameIntoForce = [], leftForce = [], aftermath = [] }: Forced): string[] {
  const after = aftermath.flatMap(aftermathLines);
  if ([...cameIntoForce, ...leftForce].every((other) => other.id === id)) return after;
  return [
    ...cameIntoForce.map((decision) => `Now in force: ${label(decision)}`),
    ...leftForce.map((decision) => `No longer in force: ${label(decision)}`),
    ...after,
  ];
}
